import { drawing, h, percent, setVariables } from "./dom.js";
import { icon } from "./icons.js";
import { markOf, nameOf } from "./narration.js";
import { shipArt } from "./ship_art.js";
import { pluralised, table } from "./widgets.js";

const PENNANTS = 15;
// A loser who needed no more hits than this is told so.
const CLOSE_HITS = 3;

/** "won" also for those who only watched, since someone did. @param {View} view */
export const moodOf = ({ you, winner }) => (winner === null ? "void" : winner === you || you === null ? "won" : "lost");

/** A line of flags, as a ship is dressed with for a feast. */
function bunting() {
  const pennants = Array.from({ length: PENNANTS }, (_, order) => {
    const pennant = h("i");
    const across = (2 * order) / (PENNANTS - 1) - 1;
    setVariables(pennant, { order, across, sag: 1 - across ** 2 });
    return pennant;
  });
  return h("div", { class: "bunting" }, ...pennants);
}

/** The picture behind a result: the winner's ships at sunrise, or a wreck at dusk. @param {View} view */
export function scene(view) {
  const mood = moodOf(view);
  const water = drawing("swell", "0 0 1600 40", `<path d="M0 8q25-8 50 0${"t50 0".repeat(31)}V40H0z"/>`);
  water.setAttribute("preserveAspectRatio", "none");
  return h(
    "div",
    { class: "scene", "aria-hidden": "true" },
    mood === "won" && h("div", { class: "rays" }),
    mood === "won" && bunting(),
    water,
    mood !== "void" &&
      h(
        "div",
        { class: mood === "won" ? "squadron" : "squadron wreck" },
        ...(mood === "won" ? [shipArt(3, "Submarine"), shipArt(5), shipArt(4)] : [shipArt(4)]),
      ),
  );
}

/** @param {View} view */
export const medal = (view) => h("div", { class: "medal" }, icon(moodOf(view) === "won" ? "trophy" : "flag"));

/** @param {View} view @param {number} seat */
function tally({ shots }, seat) {
  const own = shots.filter((shot) => shot.by === seat);
  return { shots: own.length, hits: own.filter((shot) => markOf(shot) !== "miss").length };
}

/** A word for someone who lost narrowly, or "". @param {View} view */
export function consolation(view) {
  if (view.you === null || moodOf(view) !== "lost" || view.reason !== "sunk") return "";
  const { hits } = tally(view, view.you);
  const needed = view.setup.ships.reduce((cells, ship) => cells + ship.length, 0) - hits;
  return needed <= Math.min(CLOSE_HITS, hits) ? `Well fought: you were ${pluralised(needed, "hit")} from winning.` : "";
}

/** Both sides' shots, accuracy and sinkings. They need no review, so they are there at once. @param {View} view */
export function headlineFigures(view) {
  if (view.shots.length === 0) return null;
  const near = view.you ?? 0;
  const ships = view.setup.ships.length;
  const rows = [near, 1 - near].map((seat) => {
    const { shots, hits } = tally(view, seat);
    return [
      seat === view.you ? "You" : nameOf(view, seat),
      `${shots}`,
      shots > 0 ? percent(hits / shots) : "–",
      `${ships - view.boards[1 - seat].afloat}/${ships}`,
    ];
  });
  const figures = table(["", "Shots", "Accuracy", "Sunk"], rows);
  figures.className = "headline-figures";
  figures.tBodies[0].rows[view.winner === near ? 0 : 1].className = "winner";
  return figures;
}
