import { request } from "./api.js";
import { Board } from "./board.js";
import { lineChart } from "./chart.js";
import { fill, h } from "./dom.js";
import { recall } from "./store.js";
import { capitalised, card, setTitle, showScreen, table } from "./widgets.js";

// As in the server's sentences, fewer matches than this show no habit.
const ENOUGH_MATCHES = 5;
const MOST_POINTS = 40;

/** @param {string} heading @param {RecordAgainst[]} records */
const recordTable = (heading, records) =>
  records.length > 0 &&
  table(
    [heading, "Won", "Lost"],
    records.map(({ name, wins, losses }) => [name, `${wins}`, `${losses}`]),
  );

/** With many matches, a point pools several. @param {Statistics["history"]} history */
function accuracyChart(history) {
  if (history.length < 2) return null;
  const runs = history.slice(0, MOST_POINTS).map(() => ({ hits: 0, shots: 0 }));
  history.forEach(({ hits, shots }, index) => {
    const run = runs[Math.floor((index * runs.length) / history.length)];
    run.hits += hits;
    run.shots += shots;
  });
  const values = runs.map(({ hits, shots }) => (100 * hits) / shots);
  const [from, to] = [history[0], history[history.length - 1]].map(({ started }) =>
    new Date(started).toLocaleDateString([], { dateStyle: "medium" }),
  );
  const most = 20 * Math.ceil(Math.max(1, ...values) / 20);
  return lineChart([{ name: "Shots that hit", values }], { most, unit: "%", from, to });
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
const statsCards = ({ findings, levels, opponents, history, hides, fires, habits }) => [
  card("Record", h("p", {}, findings.record), recordTable("Level", levels), recordTable("Opponent", opponents)),
  card("Accuracy", h("p", {}, findings.accuracy), accuracyChart(history)),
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

/** What the matches on this server say about this browser's player. */
export async function showStats() {
  const name = recall("name");
  const lead = h("p", { role: "status" }, name ? "Reviewing your matches…" : "Play a match, and come back.");
  const cards = h("div", { class: "figures" });
  setTitle("Statistics");
  showScreen(
    "stats",
    h(
      "div",
      { class: "page" },
      h("header", { class: "hero" }, h("small", {}, "Statistics"), h("h1", {}, name || "Nothing yet"), lead),
      cards,
      h("p", {}, h("a", { class: "button", href: "/" }, "To the lobby")),
    ),
  );
  if (!name) return;
  /** @type {Statistics} */
  const stats = await request(`stats?name=${encodeURIComponent(name)}`);
  lead.textContent = stats.matches > 0 ? stats.findings.habit : stats.findings.record;
  if (stats.matches > 0) fill(cards, ...statsCards(stats));
}
