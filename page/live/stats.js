import { request } from "./api.js";
import { Board } from "./board.js";
import { chartWithLegend } from "./chart.js";
import { fill, h } from "./dom.js";
import { handoverButton, UNKNOWN_PLAYER } from "./handover.js";
import { linkTo } from "./platform.js";
import { askAsPlayer, keyToPlay, playerKey } from "./player.js";
import { onChangeElsewhere, recall } from "./store.js";
import { capitalised, card, forgetButton, setText, setTitle, showScreen, table, toast } from "./widgets.js";

// As in the server's sentences, fewer matches than this show no habit.
const ENOUGH_MATCHES = 5;

/** @param {string} heading @param {RecordAgainst[]} records */
const recordTable = (heading, records) =>
  records.length > 0 &&
  table(
    [heading, "Won", "Lost"],
    records.map(({ name, wins, losses }) => [name, `${wins}`, `${losses}`]),
  );

/** @param {string | undefined} svg @param {Statistics["history"]} history */
function accuracyChart(svg, history) {
  const day = (/** @type {number} */ match) =>
    new Date(history[match].started).toLocaleDateString([], { dateStyle: "medium" });
  return svg && chartWithLegend(svg, ["Shots that hit"], `${day(0)} to ${day(history.length - 1)}`);
}

/** @param {string} title @param {string} finding @param {CellShares} shares */
function mapCard(title, finding, { matches, cells }) {
  if (matches < ENOUGH_MATCHES) return card(title, h("p", {}, finding));
  const board = new Board({ rows: cells.length, columns: cells[0].length }, title);
  board.draw(
    [],
    cells.flat().map((chance) => ({ chance })),
  );
  return card(title, h("p", {}, finding), board.element, h("small", {}, "In percent of your matches."));
}

/** @param {Statistics} stats */
const statsCards = ({ findings, levels, opponents, history, chart, hides, fires, habits }) => [
  card("Record", h("p", {}, findings.record), recordTable("Level", levels), recordTable("Opponent", opponents)),
  card("Accuracy", h("p", {}, findings.accuracy), accuracyChart(chart, history)),
  mapCard("Where you hide", findings.hides, hides),
  mapCard("Where you fire", findings.fires, fires),
  habits.length > 0 &&
    card(
      "Habits",
      table(
        ["Habit", "Shots a match"],
        habits.map(({ words, shots, stderr }) => [capitalised(words), `${shots.toFixed(1)} ± ${stderr.toFixed(1)}`]),
      ),
    ),
];

/** With no server, a browser's player has no other device to go to, and no operator to show an ID. */
const memoryCard = () =>
  card("The adaptive level", h("p", {}, "It learns from your matches in this browser."), forgetButton(forgetPlayer));

/** @param {Player} player */
const playerCard = ({ player }) =>
  card(
    "Your player",
    h("p", {}, "Your player ID is ", h("kbd", { class: "player-id" }, player), "."),
    h(
      "small",
      {},
      "It is no secret. With it, whoever runs this server can give you your matches from before it had players.",
    ),
    h("div", { class: "row wrap fill" }, handoverButton(), forgetButton(forgetPlayer)),
  );

async function forgetPlayer() {
  await request("forget", {}, { key: playerKey() });
  toast("The adaptive level has forgotten you. Your statistics stay.");
}

/** What the matches on this server say about this browser's player. @param {ServerInfo} server */
export async function showStats(server) {
  const title = h("h1", {}, recall("name") || "Nothing yet");
  const lead = h("p", { role: "status" }, "Play a match, and come back.");
  const cards = h("div", { class: "figures" });
  setTitle("Statistics");
  showScreen(
    "stats",
    h(
      "div",
      { class: "page" },
      h("header", { class: "hero" }, h("small", {}, "Statistics"), title, lead),
      cards,
      h("p", {}, h("a", { class: "button", href: linkTo("/") }, "To the lobby")),
    ),
  );
  if (!playerKey() && !recall("name")) return;
  lead.textContent = "Reviewing your matches…";
  // Someone who played here before there were players needs an ID, to be given those matches.
  if (!playerKey()) await keyToPlay(server, recall("name"));
  onChangeElsewhere("player", () => location.reload());
  /** @type {Player | null} */
  const player = await askAsPlayer("player");
  if (!player) return setText(lead, UNKNOWN_PLAYER);
  title.textContent = player.name;
  cards.after(server.standalone ? memoryCard() : playerCard(player));
  /** @type {Statistics} */
  const stats = await request("stats", undefined, { key: playerKey() });
  lead.textContent = stats.matches > 0 ? stats.findings.habit : stats.findings.record;
  if (stats.matches > 0) fill(cards, ...statsCards(stats));
}
