import { arrowStep } from "./board.js";
import { cellsOf, positionOf } from "./cells.js";
import { toast } from "./widgets.js";

/** Turns drags, taps and keys into moves of a draft's ships. */
export class ShipMover {
  /** @param {import("./draft.js").Draft} draft @param {import("./board.js").Board} board @param {() => void} onChange */
  constructor(draft, board, onChange) {
    this.draft = draft;
    this.board = board;
    this.onChange = onChange;
    /** A ship's index, or -1. */
    this.selected = -1;
    /** Whether the arrows move the selected ship. */
    this.isCarrying = false;
    this.isLocked = false;
    /** The click that ends a drag is no tap. */
    this.hasDragged = false;

    board.grid.addEventListener("pointerdown", (event) => {
      const cell = board.cellUnder(event);
      const index = cell === null ? -1 : draft.shipAt(cell, this.selected);
      this.hasDragged = false;
      if (cell !== null && index >= 0) this.drag(event, index, this.cellsOf(index).indexOf(cell));
    });
    board.grid.addEventListener("click", (event) => {
      const cell = board.cellIn(event);
      if (cell !== null && !this.hasDragged && !this.isLocked) this.tap(cell);
    });
    board.grid.addEventListener(
      "keydown",
      (event) => {
        if (!this.isLocked && !event.ctrlKey && !event.metaKey && this.handleKey(event.key)) event.preventDefault();
      },
      { capture: true },
    );
  }

  /** @param {HTMLElement} berth a ship's button beside the board @param {number} index */
  addBerth(berth, index) {
    berth.addEventListener("pointerdown", (event) =>
      this.drag(event, index, Math.floor(this.draft.ships[index].length / 2)),
    );
    berth.addEventListener("click", (event) => {
      this.select(index);
      const isByKey = event.detail === 0;
      if (isByKey) this.carry(index);
    });
  }

  /** @param {number} index */
  cellsOf(index) {
    return cellsOf(this.board.size, this.draft.ships[index]);
  }

  /** @param {number} index */
  select(index, isCarrying = false) {
    this.selected = index;
    this.isCarrying = isCarrying;
    this.onChange();
  }

  /** @param {number} index @param {number} cell @param {number} grip which of the ship's cells goes there */
  put(index, cell, grip = 0) {
    const { row, column } = positionOf(this.board.size, cell);
    const { down } = this.draft.ships[index];
    this.draft.move(index, row - (down ? grip : 0), column - (down ? 0 : grip));
  }

  /** The next ship comes to hand once this one lies well. @param {number} index */
  setDown(index) {
    const next = this.draft.nextUnplaced();
    this.select(next < 0 || this.draft.problemOf(index) ? index : next);
  }

  /** @param {PointerEvent} press @param {number} index @param {number} grip */
  drag(press, index, grip) {
    if (this.isLocked || press.button !== 0) return;
    const gesture = new AbortController();
    const { signal } = gesture;
    let last = this.board.cellUnder(press);
    this.hasDragged = false;
    addEventListener(
      "pointermove",
      (event) => {
        const cell = this.board.cellUnder(event);
        if (event.pointerId !== press.pointerId || cell === null || cell === last) return;
        last = cell;
        this.hasDragged = true;
        this.put(index, cell, grip);
        this.select(index);
      },
      { signal },
    );
    const end = () => {
      gesture.abort();
      if (this.hasDragged) this.setDown(index);
    };
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  }

  /** @param {number} cell */
  tap(cell) {
    const { selected } = this;
    const index = this.draft.shipAt(cell, selected);
    if (index >= 0 && index === selected) return this.rotate(this.cellsOf(index).indexOf(cell));
    if (index >= 0 || selected < 0) return this.select(index);
    this.put(selected, cell);
    this.setDown(selected);
  }

  rotate(pivot = 0) {
    if (this.selected < 0) return toast("Choose a ship first.");
    if (!this.draft.rotate(this.selected, pivot)) return toast("The board is too narrow to turn it.");
    if (!this.draft.ships[this.selected].placed) toast("It will be placed the other way.");
    this.onChange();
  }

  /** @param {number} index */
  carry(index) {
    if (!this.draft.ships[index].placed) this.put(index, this.board.cursor);
    this.select(index, true);
    this.board.focus(this.cellsOf(index)[0]);
  }

  /** Whether the key was ours. @param {string} key */
  handleKey(key) {
    const { draft, selected, isCarrying } = this;
    const step = arrowStep(key);
    const under = draft.shipAt(this.board.cursor, selected);
    const inHand = selected >= 0 && (under < 0 || !draft.ships[selected].placed) ? selected : under;
    if (step && isCarrying) {
      draft.move(selected, draft.ships[selected].row + step.row, draft.ships[selected].column + step.column);
      this.carry(selected);
    } else if (key === "Enter" || key === " ") {
      if (isCarrying) this.select(draft.nextUnplaced());
      else if (inHand >= 0) this.carry(inHand);
    } else if (key.toLowerCase() === "r") {
      this.selected = inHand;
      this.rotate();
      if (isCarrying) this.carry(selected);
    } else if (key === "Escape") {
      this.select(-1);
    } else {
      return false;
    }
    return true;
  }
}
