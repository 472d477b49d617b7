import { cellName, cellsOf, isTransposed, letterOf, positionOf } from "./cells.js";
import { clamp, h, percent, setVariables } from "./dom.js";
import { shipArt } from "./ship_art.js";

/**
 * @typedef {object} CellLook
 * @property {string} [mark] "miss", "hit", "sunk" or "water"
 * @property {string | null} [struck] the ship that a hit named
 * @property {boolean} [last]
 * @property {boolean} [aimed]
 * @property {boolean} [best]
 * @property {number} [chance] of a ship, from 0 to 1
 *
 * @typedef {import("./cells.js").Ship & {state?: string, key?: number}} ShipLook `state` is its classes
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FLAGS = /** @type {const} */ (["last", "aimed", "best"]);
const FLAG_WORDS = { last: "last shot", aimed: "aimed", best: "best chance" };

/** The step that an arrow key means, as the board is drawn. @param {string} key */
export function arrowStep(key) {
  if (!(key in ARROWS)) return null;
  const [x, y] = ARROWS[key];
  return isTransposed() ? { row: x, column: y } : { row: y, column: x };
}

/** "Cr" for the Cruiser, and "2C" for the 2nd. @param {string} name */
const initials = (name) => name.replace(/^(\d+)\w+ /, "$1").slice(0, 2);

/** A sea with its labels, ships and marks. It knows no rule. To a screen reader it is a grid. */
export class Board {
  /** @param {import("./cells.js").Size} size @param {string} label */
  constructor(size, label) {
    this.size = size;
    this.cursor = 0;
    /** @type {Map<number, HTMLElement>} */
    this.ships = new Map();
    this.cells = Array.from({ length: size.rows * size.columns }, (_, cell) =>
      h("div", { role: "gridcell", tabindex: cell === 0 ? 0 : -1, "data-cell": cellName(size, cell) }),
    );
    const letters = Array.from({ length: size.rows }, (_, row) => h("span", {}, letterOf(row)));
    const numbers = Array.from({ length: size.columns }, (_, column) => h("span", {}, `${column + 1}`));
    this.across = isTransposed() ? letters : numbers;
    this.down = isTransposed() ? numbers : letters;

    const rows = this.down.map((_, y) =>
      h("div", { role: "row" }, ...this.across.map((_, x) => this.cells[this.cellOf(x, y)])),
    );
    this.grid = h("div", { role: "grid", "aria-label": label }, ...rows);
    this.fleet = h("div", { class: "fleet" });
    this.sea = h("div", { class: "sea" }, this.fleet, this.grid);
    this.caption = h("div", { class: "caption" });
    this.element = h(
      "div",
      { class: "frame" },
      h(
        "div",
        { class: "board" },
        this.caption,
        h("div", { class: "labels across", "aria-hidden": "true" }, ...this.across),
        h("div", { class: "labels down", "aria-hidden": "true" }, ...this.down),
        this.sea,
      ),
    );
    setVariables(this.element, { across: this.across.length, down: this.down.length });
    this.element.classList.toggle("crowded", Math.max(size.rows, size.columns) > 16);

    this.grid.addEventListener("keydown", (event) => this.handleArrow(event));
    this.grid.addEventListener("focusin", (event) => this.setCursor(this.cellIn(event) ?? this.cursor));
  }

  /** @param {number} x @param {number} y */
  cellOf(x, y) {
    return isTransposed() ? x * this.size.columns + y : y * this.size.columns + x;
  }

  /** @param {{row: number, column: number}} position */
  pointOf({ row, column }) {
    return isTransposed() ? { x: row, y: column } : { x: column, y: row };
  }

  /** The cell that an event happened in. @param {Event} event */
  cellIn(event) {
    const cell = this.cells.findIndex((each) => each === event.target);
    return cell < 0 ? null : cell;
  }

  /** The cell under a pointer, wherever that was pressed. @param {MouseEvent} event */
  cellUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    if (x < 0 || x >= 1 || y < 0 || y >= 1) return null;
    return this.cellOf(Math.floor(x * this.across.length), Math.floor(y * this.down.length));
  }

  /** @param {number} cell */
  setCursor(cell) {
    this.cells[this.cursor].tabIndex = -1;
    this.cells[cell].tabIndex = 0;
    this.cursor = cell;
    const { x, y } = this.pointOf(positionOf(this.size, cell));
    this.across.forEach((label, index) => label.classList.toggle("on", index === x));
    this.down.forEach((label, index) => label.classList.toggle("on", index === y));
  }

  focus(cell = this.cursor) {
    this.cells[cell].focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  handleArrow(event) {
    const step = arrowStep(event.key);
    if (!step || event.defaultPrevented || event.altKey) return;
    event.preventDefault();
    const { rows, columns } = this.size;
    const { row, column } = positionOf(this.size, this.cursor);
    this.focus(clamp(row + step.row, 0, rows - 1) * columns + clamp(column + step.column, 0, columns - 1));
  }

  /** @param {ShipLook[]} ships @param {CellLook[]} looks by cell, with gaps */
  draw(ships, looks = []) {
    this.drawShips(ships);
    const hulls = new Map(ships.flatMap((ship) => cellsOf(this.size, ship).map((cell) => [cell, ship])));
    const hottest = Math.max(0.01, ...looks.flatMap((look) => look?.chance ?? []));
    this.cells.forEach((element, cell) => {
      const look = looks[cell] ?? {};
      const { mark = "", chance, struck } = look;
      const flags = FLAGS.filter((flag) => look[flag]);
      const odds = chance === undefined ? "" : percent(chance);
      const hull = hulls.get(cell);
      const classes = ["cell", mark, ...flags].join(" ");
      const text = mark === "hit" && struck ? initials(struck) : mark || !chance ? "" : odds.replace("%", "");
      // What has not changed is left alone, which spares a slow phone most of the work of a tap.
      if (element.className !== classes) element.className = classes;
      if (element.textContent !== text || element.firstElementChild) element.textContent = text;
      // It is rounded, so that the browser need not style a cell again for a change that nobody can see.
      setVariables(element, { warmth: (0.9 * ((chance ?? 0) / hottest) ** 2).toFixed(2) });
      const name = `${cellName(this.size, cell)} ${mark === "water" ? "known water" : mark || odds}`;
      const words = [name.trim(), struck ?? (hull && (hull.name ?? `ship of ${hull.length}`))];
      element.setAttribute(
        "aria-label",
        [...words, ...flags.map((flag) => FLAG_WORDS[flag])].filter(Boolean).join(", "),
      );
    });
  }

  /** A ship keeps its element from one drawing to the next, so that it can glide. @param {ShipLook[]} ships */
  drawShips(ships) {
    const before = this.ships;
    this.ships = new Map();
    for (const ship of ships) {
      const key = ship.key ?? cellsOf(this.size, ship)[0];
      const element = before.get(key) ?? this.fleet.appendChild(h("div", {}, shipArt(ship.length, ship.name)));
      before.delete(key);
      this.ships.set(key, element);
      element.className = `ship ${ship.state ?? ""}`;
      setVariables(element, { ...this.pointOf(ship), length: ship.length, turn: ship.down === isTransposed() ? 0 : 1 });
    }
    for (const element of before.values()) element.remove();
  }

  /** A splash or a blast. @param {number} cell @param {string} mark @param {number} order within its salvo */
  animate(cell, mark, order = 0) {
    const effect = h("div", { class: `effect on-${mark}` });
    setVariables(effect, { ...this.pointOf(positionOf(this.size, cell)), order });
    this.sea.append(effect);
    // Not on animationend, which never comes with reduced motion or in a hidden tab.
    setTimeout(() => effect.remove(), 1200 + 120 * order);
  }
}

/** What the marks mean. @param {boolean} withOdds */
export function legend(withOdds) {
  const keys = [
    ["miss", "miss"],
    ["hit", "hit"],
    ["sunk", "sunk"],
    ["water", "known water"],
    ["last", "last shot"],
  ];
  if (withOdds) keys.push(["best", "best chance"], ["warm", "chance of a ship, in percent"]);
  return h(
    "p",
    { class: "legend" },
    ...keys.map(([look, words]) => h("span", {}, h("i", { class: `cell ${look}` }), words)),
  );
}
