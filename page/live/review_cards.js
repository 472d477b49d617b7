import { chartWithLegend } from "./chart.js";
import { h } from "./dom.js";
import { button, card, table } from "./widgets.js";

/** Both sides' hits, shot by shot. @param {ReplayData} review @param {number | null} you */
function raceChart({ chart: svg, players }, you) {
  const names = players.map(({ name }, side) => (side === you ? "Your hits" : `${name}’s hits`));
  return svg && chartWithLegend(svg, names, "Shot by shot. The dots show average luck.");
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
