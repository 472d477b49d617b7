// An evening for a whole room to read. Nobody scrolls a projector, so all fits, and a long list of matches turns its own pages.

import { Resource } from "./api.js";
import { h, setVariables } from "./dom.js";
import { followMatchesInPlay } from "./evening_live.js";
import { figuresOf, roundsOf } from "./evening_tables.js";
import { outcomeText, present, progressText } from "./evening_words.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { refill, setTitle, showScreen } from "./widgets.js";

const MOST_ROWS = 22;
const MATCHES_A_PAGE = 8;
const PAGE_MILLISECONDS = 8000;

/** The organiser's own laptop may drive the projector, and the room is to see only what a spectator does. */
class Spectated extends Resource {
  get token() {
    return "";
  }

  set token(_) {}
}

/** Splits a list into columns of about the same length. @template T @param {T[]} items */
function inColumns(items) {
  const count = Math.ceil(items.length / MOST_ROWS);
  const rows = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, column) => items.slice(column * rows, (column + 1) * rows));
}

/** @param {Evening} evening @param {Standing[]} rows */
function standingsColumn(evening, rows) {
  const figures = figuresOf(evening);
  const headings = ["#", "Player", ...figures.map(([label]) => label)];
  const line = (/** @type {Standing} */ row) =>
    h(
      "tr",
      { class: evening.winners.includes(row.player) ? "winner" : row.out ? "muted" : null },
      h("td", {}, `${row.rank}`),
      h("th", { scope: "row" }, h("bdi", {}, evening.players[row.player].name)),
      ...figures.map(([, figure]) => h("td", {}, `${figure(row)}`)),
    );
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...headings.map((label) => h("th", { scope: "col" }, label)))),
    h("tbody", {}, ...rows.map(line)),
  );
}

/** @param {Evening} evening */
function mainPart(evening) {
  if (evening.rounds.length === 0) {
    const name = (/** @type {number} */ player) => h("li", {}, h("bdi", {}, evening.players[player].name));
    return inColumns(present(evening)).map((column) => h("ul", { class: "names" }, ...column.map(name)));
  }
  if (evening.format === "knockout") return [roundsOf(evening, () => null)];
  return inColumns(evening.standings).map((rows) => standingsColumn(evening, rows));
}

/** @param {Evening} evening @param {MatchInPlay[]} matches */
function liveMatches(evening, matches) {
  const pages = Math.max(1, Math.ceil(matches.length / MATCHES_A_PAGE));
  const page = Math.floor(Date.now() / PAGE_MILLISECONDS) % pages;
  const side = (
    /** @type {MatchInPlay} */ match,
    /** @type {MatchInPlay["seats"][0]} */ { player, afloat, due, away },
  ) =>
    h(
      "span",
      { class: due ? "due" : null },
      h("bdi", {}, evening.players[player]?.name),
      away || match.phase === "placing"
        ? h("small", {}, away ? "away" : due ? "placing" : "ready")
        : h("b", {}, `${afloat}`),
    );
  return [
    h(
      "h2",
      {},
      `${matches.length} in play`,
      h("small", {}, `ships afloat${pages > 1 ? ` · ${page + 1}/${pages}` : ""}`),
    ),
    ...matches
      .slice(page * MATCHES_A_PAGE, (page + 1) * MATCHES_A_PAGE)
      .map((match) => h("div", { class: "pairing" }, ...match.seats.map((seat) => side(match, seat)))),
  ];
}

/** @param {string} id */
export async function showEveningProjector(id) {
  const resource = new Spectated("evenings", id);
  const [heading, main, live] = [h("header"), h("section", { class: "shown" }), h("section", { class: "in-play" })];
  const code = h("section", { class: "scan" }, h("h2", {}, "Scan to join"), invitation(resource.link));
  const footer = h("footer", { class: "muted" });
  const screen = h("div", { class: "big-screen" }, heading, main, h("aside", {}, live, code), footer);
  /** @type {Evening | undefined} */
  let latest;
  for await (const evening of resource.changes(() => true)) {
    if (!evening) continue;
    const isFirst = !latest;
    latest = evening;
    const { phase, title, format } = evening;
    const rows = Math.max(
      ...inColumns(evening.rounds.length > 0 ? evening.standings : present(evening)).map((column) => column.length),
      1,
    );
    setTitle(title);
    setVariables(screen, { rows, columns: Math.ceil(Math.max(evening.standings.length, 1) / MOST_ROWS) });
    screen.dataset.phase = phase;
    refill(
      heading,
      h("h1", {}, title),
      h("p", {}, phase === "over" && icon("trophy"), phase === "over" ? outcomeText(evening) : progressText(evening)),
    );
    refill(main, ...mainPart(evening));
    refill(footer, phase !== "gathering" && format !== "knockout" && evening.ranking);
    live.hidden = phase !== "playing";
    code.hidden = phase === "over" || (phase === "playing" && format !== "swiss");
    if (!isFirst) continue;
    showScreen("evening-projector", screen);
    followMatchesInPlay(
      resource,
      () => latest?.phase === "playing",
      (matches) => latest && refill(live, ...liveMatches(latest, matches)),
    );
  }
}
