import { cellsOf, parseFleet, shipText } from "./cells.js";
import { clamp } from "./dom.js";

/** @typedef {import("./cells.js").Ship} Ship */

/** How two ships meet, if they do. @param {Ship} one @param {Ship} other */
export function contact(one, other) {
  /** Below 0 where they share a line, and 0 where they lie on neighbouring ones. @param {"row" | "column"} axis */
  const gap = (axis) => {
    const end = (/** @type {Ship} */ ship) => ship[axis] + (ship.down === (axis === "row") ? ship.length : 1);
    return Math.max(one[axis] - end(other), other[axis] - end(one));
  };
  const [near, far] = [gap("row"), gap("column")].sort((a, b) => a - b);
  if (far > 0) return null;
  return far < 0 ? "overlap" : near < 0 ? "side" : "corner";
}

/** Why two ships may not lie so, with a gap for the other's name. @param {Setup} setup @param {Ship} one @param {Ship} other */
export function clash({ touch }, one, other) {
  const how = contact(one, other);
  if (how === "overlap") return "overlaps %.";
  if (how === null || touch === "yes") return null;
  if (touch === "no") return "touches %. Ships may not touch, not even at a corner.";
  return how === "side" ? "lies against %. Ships may meet only at a corner." : null;
}

/** A fleet being placed. It may be illegal on the way, since tight rules leave no room to move otherwise. */
export class Draft {
  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    /** In the rules' order, which under announce=name is the owner's. */
    this.ships = setup.ships.map((ship) => ({
      ...ship,
      row: 0,
      column: 0,
      down: ship.length > setup.columns,
      placed: false,
    }));
  }

  /** @param {string} line */
  load(line) {
    parseFleet(this.setup, line).forEach((ship, index) => Object.assign(this.ships[index], ship, { placed: true }));
  }

  clear() {
    this.ships = new Draft(this.setup).ships;
  }

  text() {
    return this.ships.map((ship) => shipText(this.setup, ship)).join(" ");
  }

  /** @param {number} index */
  nameOf(index) {
    const { name, length } = this.ships[index];
    return name ?? `ship of ${length}`;
  }

  /** The ship on a cell, or -1. @param {number} cell @param {number} preferred where several overlap */
  shipAt(cell, preferred) {
    const covers = this.ships.map((ship) => ship.placed && cellsOf(this.setup, ship).includes(cell));
    return covers[preferred] ? preferred : covers.lastIndexOf(true);
  }

  /** Puts a ship's first cell as near to there as the board allows. @param {number} index @param {number} row @param {number} column */
  move(index, row, column) {
    const ship = this.ships[index];
    ship.row = clamp(row, 0, this.setup.rows - (ship.down ? ship.length : 1));
    ship.column = clamp(column, 0, this.setup.columns - (ship.down ? 1 : ship.length));
    ship.placed = true;
  }

  /** Turns a ship about its `pivot`th cell. False if the board is too narrow. @param {number} index */
  rotate(index, pivot = 0) {
    const ship = this.ships[index];
    if (ship.length > (ship.down ? this.setup.columns : this.setup.rows)) return false;
    const shift = ship.down ? pivot : -pivot;
    ship.down = !ship.down;
    if (ship.placed) this.move(index, ship.row + shift, ship.column - shift);
    return true;
  }

  /** Why a ship may not lie where it does, or "". @param {number} index */
  problemOf(index) {
    const ship = this.ships[index];
    for (const other of this.ships.filter((each) => ship.placed && each.placed && each !== ship)) {
      const why = clash(this.setup, ship, other);
      const name = `the ${this.nameOf(this.ships.indexOf(other))} at ${shipText(this.setup, other)}`;
      if (why) return `The ${this.nameOf(index)} ${why.replace("%", name)}`;
    }
    return "";
  }

  /** Some ship's problem, that of the `preferred` one first. @param {number} preferred */
  problem(preferred) {
    const problems = this.ships.map((_, index) => this.problemOf(index));
    return problems[preferred] || problems.find(Boolean) || "";
  }

  /** The first ship that is not on the board, or -1. */
  nextUnplaced() {
    return this.ships.findIndex((ship) => !ship.placed);
  }
}
