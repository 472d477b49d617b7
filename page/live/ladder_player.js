// One player's rating, chart and games.

import { isRefusal, request } from "./api.js";
import { chartWithLegend } from "./chart.js";
import { fill, h } from "./dom.js";
import { changeText, endingText, errorText, gameEntry, ratingText } from "./ladder_parts.js";
import { linkTo } from "./platform.js";
import { askAsPlayer, playerKey } from "./player.js";
import { button, card, pluralised, setTitle, showScreen } from "./widgets.js";

/** @param {RatedGame} game */
function historyEntry(game) {
  const when = new Date(game.ended).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const title = [h("b", {}, game.won ? "Won" : "Lost"), " against ", h("bdi", {}, game.opponent.name)];
  return gameEntry(game, title, [when, endingText(game), `rating ${game.rating}`].filter(Boolean).join(" · "));
}

/** @param {Record<string, string>} query @returns {Promise<RatingHistory>} */
const askHistory = (query) => request(`rating?${new URLSearchParams(query)}`);

/** @param {RatingHistory} shown */
function gamesCard({ player, version, history }) {
  const list = h("ul", { class: "list" });
  let oldest = Infinity;
  const add = (/** @type {RatedGame[]} */ games) => {
    // A second tap on the button asks for the same games again.
    const older = games.filter(({ number }) => number < oldest);
    list.append(...older.map(historyEntry));
    oldest = older.at(-1)?.number ?? oldest;
    more.hidden = oldest === 1 || games.length === 0;
  };
  const more = button(null, "Earlier matches", async () =>
    add((await askHistory({ player, version, last: `${oldest - 1}` })).history),
  );
  add(history);
  return card("Matches", history.length > 0 ? list : h("p", { class: "muted" }, "None yet."), more);
}

/** @param {RatingHistory} shown */
const versionsCard = ({ player, version, versions }) =>
  versions.length > 1 &&
  card(
    "Versions",
    ...versions.map((each) => {
      const label = `${each.version || "First version"}: ${ratingText(each)} ${errorText(each)}`;
      const choose = async () => draw(await askHistory({ player, version: each.version }));
      return button(null, label, choose, each.version === version ? "primary" : "");
    }),
  );

/** @param {LadderStanding} standing */
function summary(standing) {
  const { level, rating, error, provisional, games, wins } = standing;
  const record = `${pluralised(wins, "win")} in ${games} rated ${games === 1 ? "match" : "matches"}.`;
  if (level) return `A fixed mark at ${rating}. ${record}`;
  const range = `probably between ${rating - error} and ${rating + error}`;
  return `${provisional ? "Provisional rating" : "Rating"} ${rating}, ${range}. ${record}`;
}

/** @param {string} kind @param {string} title @param {string} lead @param {...import("./dom.js").Child} children */
function showPage(kind, title, lead, ...children) {
  setTitle(title);
  showScreen(
    "ladder",
    h(
      "div",
      { class: "page" },
      h("header", { class: "hero" }, h("small", {}, kind), h("h1", {}, h("bdi", {}, title)), h("p", {}, lead)),
      ...children,
      h("p", {}, h("a", { class: "button", href: linkTo("/ladder") }, "To the ladder")),
    ),
  );
}

/** @param {RatingHistory} shown */
function draw(shown) {
  const { chart, mark, name, bot, level, version } = shown;
  const figure = chart && chartWithLegend(chart, ["Rating", mark, "95% range"], "After each rated match");
  showPage(
    [level ? "Level" : bot ? "Bot" : "Player", version].filter(Boolean).join(" · "),
    name,
    summary(shown),
    h(
      "div",
      { class: "columns" },
      figure && h("div", { class: "stack" }, card("Rating", figure), versionsCard(shown)),
      gamesCard(shown),
    ),
  );
}

/** @param {string} player */
export async function showRating(player) {
  try {
    draw(await askHistory({ player }));
  } catch (error) {
    if (!isRefusal(error, 404)) throw error;
    showPage("The ladder", "No rating yet", "Nobody with this link has finished a rated match here.");
  }
}

/** A line that comes to say what a finished match did to this browser's rating. @param {string} match */
export function ratingChange(match) {
  const line = h("p", { class: "rating-change", role: "status" });
  const show = (/** @type {RatingHistory | null} */ own) => {
    const game = own?.history.find((each) => each.match === match);
    if (!own || !game) return;
    const change = h("b", { class: game.won ? "gain" : "drop" }, changeText(game.change));
    fill(line, change, game === own.history[0] && ` Your rating is ${ratingText(own)} ${errorText(own)}.`);
  };
  if (playerKey()) {
    askAsPlayer("rating").then(show, (error) => isRefusal(error, 404) || Promise.reject(error));
  }
  return line;
}
