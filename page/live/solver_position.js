// The edits of a position. Each gives a new one, and the engine judges whether a fleet fits it.

import { cellName, cellsOf, positionOf } from "./cells.js";
import { clash } from "./draft.js";

/** @typedef {import("./cells.js").Ship} Ship */

/** The key under which a link and the engine list the cells of each mark. */
export const LISTS = /** @type {const} */ ({ misses: "miss", hits: "hit", sunk: "sunk" });

/** Where ships may touch and a sinking gives no length, a player can seldom tell which cells sank. @param {Setup} setup */
const startingCount = (setup) => (setup.announce === "plain" && setup.touch === "yes" ? 0 : null);

/** @param {Setup} setup @returns {Position} */
export const emptyPosition = (setup) => ({
  setup,
  marks: Array(setup.rows * setup.columns).fill(""),
  sunkCount: startingCount(setup),
});

/** @param {Position} position @returns {Position} */
export const cleared = ({ setup, sunkCount }) => ({
  ...emptyPosition(setup),
  sunkCount: sunkCount === null ? null : 0,
});

/** @param {Position} position @param {number[]} cells @param {Mark | ""} mark @returns {Position} */
export const withMark = (position, cells, mark) => ({
  ...position,
  marks: position.marks.map((old, cell) => (cells.includes(cell) ? mark : old)),
});

/** A count takes the place of the marks of sunken cells. @param {Position} position @param {number | null} sunkCount @returns {Position} */
export const withCount = ({ setup, marks }, sunkCount) => ({
  setup,
  marks: marks.map((mark) => (mark === "sunk" && sunkCount !== null ? "hit" : mark)),
  sunkCount,
});

/** The marks stay on a board of the same size, for someone who began under the wrong rules. @param {Position} position @param {Setup} setup */
export function withRules(position, setup) {
  const keepsMarks = setup.rows === position.setup.rows && setup.columns === position.setup.columns;
  if (!keepsMarks || !position.marks.some(Boolean)) return emptyPosition(setup);
  const { marks, sunkCount } = position;
  return { setup, marks, sunkCount: sunkCount && Math.min(sunkCount, setup.ships.length) };
}

/** What a tap makes of a cell. @param {Position} position @param {number} cell */
export function nextMark({ marks, sunkCount }, cell) {
  /** @type {(Mark | "")[]} */
  const cycle = sunkCount === null ? ["", "miss", "hit", "sunk"] : ["", "miss", "hit"];
  return cycle[(cycle.indexOf(marks[cell]) + 1) % cycle.length];
}

/** The position in the words of POST /api/odds, which a link uses too. @param {Position} position */
export function fieldsOf({ setup, marks, sunkCount }) {
  const cellsMarked = (/** @type {Mark} */ wanted) =>
    marks.flatMap((mark, cell) => (mark === wanted ? cellName(setup, cell) : []));
  const lists = Object.entries(LISTS).map(([key, mark]) => [key, cellsMarked(mark)]);
  return {
    rules: setup.rules,
    ...Object.fromEntries(lists.filter(([, cells]) => cells.length > 0)),
    ...(sunkCount !== null && { sunk_count: sunkCount }),
  };
}

/**
 * The ships that a shot at `cell` may have sunk, longest first: the lines of hits through it that leave
 * room for the other hits. It is for the player to choose among several.
 * @param {Position} position @param {number} cell @param {number[]} lengths of the ships that may be afloat
 * @returns {Ship[]}
 */
export function shipsSunkAt({ setup, marks }, cell, lengths) {
  const { row, column } = positionOf(setup, cell);
  const lines = lengths.flatMap((length) =>
    (length === 1 ? [false] : [false, true]).flatMap((down) =>
      Array.from({ length }, (_, back) => ({
        row: down ? row - back : row,
        column: down ? column : column - back,
        length,
        down,
      })),
    ),
  );
  const hits = marks.flatMap((mark, each) => (mark === "hit" ? each : []));
  /** @param {Ship} ship */
  const fits = (ship) => {
    const cells = cellsOf(setup, ship);
    return (
      ship.column >= 0 &&
      (ship.down || ship.column + ship.length <= setup.columns) &&
      cells.every((each) => each === cell || marks[each] === "hit") &&
      hits.every(
        (hit) => cells.includes(hit) || !clash(setup, ship, { ...positionOf(setup, hit), length: 1, down: false }),
      )
    );
  };
  return lines.filter(fits).sort((one, other) => other.length - one.length);
}
