import { lineChart } from "./chart.js";
import { h } from "./dom.js";
import { button, card, table } from "./widgets.js";

/** The running total, from 0, of what each shot was worth. @param {ReviewedShot[]} moves @param {(move: ReviewedShot) => number} worth */
function running(moves, worth) {
  let total = 0;
  return [0, ...moves.map((move) => (total += worth(move)))];
}

/** Both sides' hits, shot by shot, and for a player those that their chances promised. @param {ReplayData} review @param {number | null} you */
function raceChart({ shots: moves, players }, you) {
  const shotsOf = (/** @type {number} */ side) => moves.filter((move) => move.side === side);
  const lines = [you ?? 0, 1 - (you ?? 0)].map((side) => ({
    name: side === you ? "Your hits" : `${players[side].name}’s hits`,
    values: running(shotsOf(side), (move) => Number(move.mark === "hit")),
  }));
  if (you !== null) {
    const values = running(shotsOf(you), ({ chance }) => chance ?? 0);
    lines.push({ name: "Yours, with average luck", values });
  }
  const most = 2 * Math.ceil(Math.max(1, ...lines.flatMap((line) => line.values)) / 2);
  const shots = Math.max(...lines.map((line) => line.values.length - 1));
  return lineChart(lines, { most, unit: "", from: "Start", to: `Shot ${shots}` });
}

/**
 * What the review says, to a player or a spectator.
 * @param {ReplayData} review @param {number | null} you @param {(move: number) => void} showMove
 */
export function reviewCards(review, you, showMove) {
  const mine = you === null ? null : review.players[you];
  const ownFirst = (/** @type {string[]} */ pair) => (you === 1 ? [...pair].reverse() : pair);
  return [
    h(
      "div",
      { class: "stack" },
      mine &&
        card(
          "The shots that cost you most",
          mine.costliest.length === 0 && h("p", {}, "None of your misses had a better choice."),
          ...mine.costliest.map(({ move, text }) => button("review", text, () => showMove(move), "costly")),
        ),
      card(
        mine ? "Luck and skill" : "The race",
        ...(mine?.luck_and_skill ?? []).map((sentence) => h("p", {}, sentence)),
        raceChart(review, you),
      ),
    ),
    card(
      "The match in figures",
      table(
        ["", ...ownFirst(review.players.map(({ name }) => name))],
        review.table.map(([label, ...values]) => [label, ...ownFirst(values)]),
      ),
      h("small", {}, "Aim is the share of the best chances on offer that the shots took."),
    ),
  ];
}
