import { h } from "./dom.js";
import { roundName } from "./evening_words.js";
import { icon } from "./icons.js";
import { linkTo } from "./platform.js";

const STATES = {
  pending: "To come",
  playing: "Live: watch",
  played: "Review",
  bye: "Bye",
  walkover: "Walkover",
  cancelled: "Not played",
};

/** The figures of the standings, each with its heading. @param {Evening} evening @returns {[string, (row: Standing) => number][]} */
export const figuresOf = ({ format }) =>
  format === "swiss"
    ? [
        ["Points", (row) => row.points],
        ["Opp.", (row) => row.opponents_points],
      ]
    : [
        ["Won", (row) => row.wins],
        ["Lost", (row) => row.losses],
      ];

/** @param {Evening} evening @param {Standing} row @param {(player: number) => HTMLElement | null} control */
function standingRows(evening, row, control) {
  const { name, dropped, left } = evening.players[row.player];
  const isYou = row.player === evening.you;
  const figures = figuresOf(evening);
  const note = left ? " left" : dropped ? " dropped" : row.out ? " out" : isYou ? " you" : "";
  return [
    h(
      "tr",
      { class: isYou ? "you" : null },
      h("td", {}, `${row.rank}`),
      h("th", { scope: "row" }, h("bdi", {}, name), h("small", {}, note)),
      ...figures.map(([, figure]) => h("td", {}, `${figure(row)}`)),
      h("td", {}, evening.winners.includes(row.player) ? icon("trophy") : null, control(row.player)),
    ),
    row.tie &&
      h(
        "tr",
        { class: isYou ? "tie you" : "tie" },
        h("td"),
        h("td", { colspan: figures.length + 2 }, h("small", {}, row.tie)),
      ),
  ];
}

/** @param {Evening} evening @param {(player: number) => HTMLElement | null} control what stands at the end of a row */
export function standingsOf(evening, control) {
  const labels = ["#", "Player", ...figuresOf(evening).map(([label]) => label)];
  return h(
    "table",
    { class: "standings" },
    h("thead", {}, h("tr", {}, ...labels.map((label) => h("th", { scope: "col" }, label)), h("td"))),
    h("tbody", {}, ...evening.standings.flatMap((row) => standingRows(evening, row, control))),
  );
}

/** @typedef {(pairing: Pairing, round: number) => HTMLElement | null} PairingControl `round` counts from 0 */

/** @param {Evening} evening @param {Pairing} pairing @param {HTMLElement | null} control */
function pairingCard(evening, { players, state, match, winner, corrected }, control) {
  const sides = players.map((player) => {
    if (player === null)
      return state !== "bye" && h("span", { class: "muted" }, state === "pending" ? "To be decided" : "Nobody");
    const hasWon = player === winner && state !== "bye";
    return h(
      "span",
      { class: hasWon ? "winner" : null },
      h("bdi", {}, evening.players[player].name),
      hasWon && icon("check"),
      hasWon && h("span", { class: "spoken" }, " won"),
    );
  });
  const isYours = evening.you !== null && players.includes(evening.you);
  const link = match ? { href: linkTo(`/m/${match}`), "data-key": match } : undefined;
  const label = corrected ? "Corrected" : isYours && state === "playing" ? "Live: play" : STATES[state];
  return h(
    "li",
    {},
    h(
      match ? "a" : "div",
      { class: `pairing is-${state} ${isYours ? "you" : ""}`, ...link },
      ...sides,
      h("small", {}, label),
    ),
    control,
  );
}

/**
 * A knockout's rounds make a bracket.
 * @param {Evening} evening @param {PairingControl} control @param {number} [only] the one round to show
 */
export function roundsOf(evening, control, only) {
  return h(
    "div",
    { class: `rounds ${evening.format}` },
    ...evening.rounds.map(
      (pairings, round) =>
        (only ?? round) === round &&
        h(
          "section",
          {},
          h("h3", {}, roundName(evening, round)),
          h("ul", {}, ...pairings.map((pairing) => pairingCard(evening, pairing, control(pairing, round)))),
        ),
    ),
  );
}
