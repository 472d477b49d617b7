// What the ladder's pages have in common.

import { h } from "./dom.js";
import { linkTo } from "./platform.js";
import { pluralised } from "./widgets.js";

/** A provisional rating has a question mark. @param {LadderStanding} standing */
export const ratingText = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/** @param {LadderStanding} standing */
export const errorText = ({ level, error }) => (level ? "fixed" : `± ${error}`);

/** @param {number} change */
export const changeText = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

/** @param {Contender} contender */
export const playerLink = ({ player, name }) =>
  h("a", { href: linkTo(`/ladder/${player}`), "data-key": player }, h("bdi", {}, name));

/** @param {LadderEntry} entry @param {boolean} isOwn */
function rankingRow(entry, isOwn) {
  const notes = [entry.tag && `#${entry.tag}`, entry.bot && !entry.level && "bot", entry.version, isOwn && "you"];
  return h(
    "tr",
    { class: entry.level ? "level" : isOwn ? "own" : "" },
    h("td", { class: "rank" }, `${entry.rank ?? ""}`),
    h("th", { scope: "row" }, playerLink(entry), " ", h("small", {}, h("bdi", {}, notes.filter(Boolean).join(" · ")))),
    h("td", { class: "rating" }, h("b", {}, ratingText(entry)), " ", h("small", {}, errorText(entry))),
    h("td", {}, `${entry.games}`),
  );
}

/** The caller's own row is added if it is not among these. @param {LadderEntry[]} entries @param {LadderEntry | null} own */
export const rankingTable = (entries, own) =>
  h(
    "table",
    { class: "ranking" },
    h("thead", {}, h("tr", {}, ...["#", "Player", "Rating", "Games"].map((text) => h("th", { scope: "col" }, text)))),
    h(
      "tbody",
      {},
      ...entries.map((entry) => rankingRow(entry, entry.player === own?.player)),
      own && !entries.some(({ player }) => player === own.player) && rankingRow(own, true),
    ),
  );

/** @param {Ladder["matches"][0]} match */
function liveEntry({ match, players, phase, moves, ships, afloat }) {
  const sides = players.map((name, seat) =>
    h(
      "span",
      { class: "side" },
      h("bdi", {}, name),
      h("meter", { max: ships, value: afloat[seat], "aria-label": `${afloat[seat]} of ${ships} ships afloat` }),
      h("span", { "aria-hidden": "true" }, `${afloat[seat]}`),
    ),
  );
  const progress = phase === "placing" ? "Placing ships" : `Ships afloat after ${pluralised(moves, "shot")}`;
  return h("li", {}, h("a", { href: linkTo(`/m/${match}`), "data-key": match }, ...sides, h("small", {}, progress)));
}

/** @param {Ladder} ladder @param {number} most */
export function liveList({ matches, playing }, most) {
  if (playing === 0) return [h("p", { class: "muted" }, "No rated match is in play.")];
  const shown = matches.slice(0, most);
  return [
    h("ul", { class: "list duels" }, ...shown.map(liveEntry)),
    playing > shown.length && h("small", {}, `And ${playing - shown.length} more.`),
  ];
}

/** @param {RatedGame} game @param {import("./dom.js").Child[]} title @param {string} detail */
export const gameEntry = (game, title, detail, showsChange = true) =>
  h(
    "li",
    {},
    h(
      "a",
      { href: linkTo(`/m/${game.match}`), "data-key": game.match },
      h("span", {}, h("span", {}, ...title), h("small", {}, detail)),
      showsChange && h("b", { class: game.won ? "gain" : "drop" }, changeText(game.change)),
    ),
  );

/** How it ended, unless that was by sinking. @param {RatedGame} game */
export const endingText = ({ reason, won, name, opponent, loss }) =>
  reason === "sunk" ? "" : `${won ? opponent.name : name} ${loss}`;

/** @param {RatedGame[]} games as their winners had them */
export const resultList = (games) =>
  h(
    "ul",
    { class: "list" },
    ...games.map((game) =>
      gameEntry(
        game,
        [h("b", {}, h("bdi", {}, game.name)), " beat ", h("bdi", {}, game.opponent.name)],
        endingText(game),
        // A level's rating is fixed, and its +0 would say that the match moved nobody's.
        game.change !== 0,
      ),
    ),
  );
