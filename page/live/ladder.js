// The ladder's live page, at a desk and on a projector.

import { request, sleep } from "./api.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { errorText, liveList, rankingTable, ratingText, resultList } from "./ladder_parts.js";
import { showRating } from "./ladder_player.js";
import { playRated } from "./ladder_queue.js";
import { linkTo } from "./platform.js";
import { askAsPlayer, playerKey } from "./player.js";
import { button, card, refill, setLabel, setText, setTitle, showScreen } from "./widgets.js";

const POLL_MILLISECONDS = 2000;
const ROWS_AT_FIRST = 100;
const PROJECTOR_ROWS = 16;
const PROJECTOR_MATCHES = 4;
const PROJECTOR_PAGE_MILLISECONDS = 10_000;

/** @param {number} most @returns {Promise<Ladder>} */
async function askLadder(most) {
  const path = `ladder?most=${most}`;
  return (playerKey() && (await askAsPlayer(path))) || request(path);
}

/** @param {() => Promise<unknown>} draw */
async function keepDrawing(draw) {
  for (;;) {
    await sleep(POLL_MILLISECONDS);
    if (!document.hidden) await draw();
  }
}

/** @param {Ladder} ladder */
function leadText({ you, waiting, your_match: own }) {
  if (own) return "Your rated match is under way, and its clock is running.";
  if (waiting && !document.querySelector(".seeking")) return `${waiting} is waiting for an opponent.`;
  if (!you) return "People and bots, on one scale.";
  const place = you.rank ? `You are number ${you.rank}, at` : "Your rating is provisional:";
  return `${place} ${ratingText(you)} ${errorText(you)}.`;
}

function botCard() {
  const command = h("kbd", { class: "command" });
  request("invitation?path=/").then(({ link }) =>
    setText(command, `python3 connect.py ${link} --name NAME -- python3 mine.py`),
  );
  return card(
    "Bring your bot",
    h("p", {}, "It plays from your own computer, and needs only Python and this one file."),
    h("a", { class: "button", href: linkTo("/connect.py"), download: "connect.py" }, icon("download"), "connect.py"),
    command,
  );
}

/** @param {ServerInfo} server */
async function showRanking(server) {
  let rows = ROWS_AT_FIRST;
  let ladder = await askLadder(rows);
  const lead = h("p", {});
  const play = button("target", "Play a rated match", () => playRated(server, ladder), "primary");
  const [ranking, live] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const showMore = button(null, "Show more", () => {
    rows += 4 * ROWS_AT_FIRST;
    return update();
  });
  const draw = () => {
    setText(lead, leadText(ladder));
    setLabel(play, ladder.your_match ? "Back to your match" : "Play a rated match");
    refill(ranking, rankingTable(ladder.players, ladder.you));
    showMore.hidden = ladder.players.length === ladder.count;
    const results = ladder.games.length > 0 && card("Latest results", resultList(ladder.games));
    refill(live, card("In play", ...liveList(ladder, ladder.matches.length)), results);
  };
  const update = async () => {
    ladder = await askLadder(rows);
    draw();
  };
  const projector = h("a", { class: "button", href: linkTo("/ladder/projector") }, "Projector view");
  const key = "The ± after a rating is its margin of error, at 95%. One with a ? is provisional, and has no rank yet.";
  showScreen(
    "ladder",
    h(
      "div",
      { class: "page" },
      h(
        "header",
        { class: "hero ladder" },
        h("h1", {}, "The ladder"),
        lead,
        h("div", { class: "row wrap" }, play, projector),
      ),
      h(
        "div",
        { class: "with-aside" },
        card("Ranking", ranking, showMore, h("small", {}, key)),
        h("div", { class: "stack" }, live, botCard()),
      ),
    ),
  );
  draw();
  if (location.hash === "#play") {
    // Otherwise Back, from the match, would ask for another.
    history.replaceState(null, "", location.pathname);
    playRated(server, ladder);
  }
  return keepDrawing(update);
}

/** Nobody scrolls a projector, so a long ranking turns its own pages. */
async function showProjector() {
  const [ranking, live] = [h("div", { class: "card" }), h("div", { class: "stack" })];
  const join = card("Play here", invitation("/"));
  const began = Date.now();
  const update = async () => {
    /** @type {Ladder} */
    const ladder = await request(`ladder?most=${4 * PROJECTOR_ROWS}`);
    const pages = Math.ceil(ladder.players.length / PROJECTOR_ROWS);
    const first = (Math.floor((Date.now() - began) / PROJECTOR_PAGE_MILLISECONDS) % pages) * PROJECTOR_ROWS;
    refill(ranking, h("h1", {}, "The ladder"), rankingTable(ladder.players.slice(first, first + PROJECTOR_ROWS), null));
    const results = ladder.games.slice(0, 2 * (PROJECTOR_MATCHES - Math.min(ladder.playing, PROJECTOR_MATCHES)));
    refill(
      live,
      card("In play", ...liveList(ladder, PROJECTOR_MATCHES)),
      results.length > 0 && card("Latest results", resultList(results)),
    );
  };
  await update();
  showScreen("ladder", h("div", { class: "ladder-wall" }, ranking, live, join));
  return keepDrawing(update);
}

/** @param {ServerInfo} server @param {string} [part] what follows `/ladder/` in the address */
export function showLadder(server, part) {
  setTitle("The ladder");
  if (part === "projector") return showProjector();
  return part ? showRating(part) : showRanking(server);
}
