import { cellName, parseCell } from "./cells.js";
import { h } from "./dom.js";
import { announce, button, setLabel, setReady, toast } from "./widgets.js";

// It is longer than any cell's name, so that a slip stays in sight.
const MOST_TYPED = 6;

/**
 * What is needed of a match. The daily fleet has it too, with no hints and so no outbox.
 * @typedef {import("./match.js").Match} Match
 * @typedef {Pick<Match, "view" | "pending"> & Partial<Pick<Match, "follower">> & {act: (kind: string, body: any) => any}} Game
 */

/** Choosing cells on the other's board, and firing. A finger aims first; a mouse or a key fires at once. */
export class Aiming {
  /** @param {Game} match @param {import("./waters.js").Waters} waters */
  constructor(match, waters) {
    this.match = match;
    this.waters = waters;
    /** The cells that the person has chosen, some of which may have been fired at since. @type {number[]} */
    this.chosen = [];
    /** The latest hint, and how many shots the match had when it was asked for. @type {Hint & {move: number} | null} */
    this.lastHint = null;
    this.isTouch = false;
    /** What has been typed of a cell's name. */
    this.typed = "";
    this.fireButton = button("target", "Fire", () => this.fire(), "fire");
    this.hintButton = button("hint", "Hint", () => this.toggleHint(), "hint");
    this.element = h("div", { class: "row triggers" }, this.hintButton, this.fireButton);

    const { board } = waters;
    board.grid.addEventListener("pointerdown", (event) => (this.isTouch = event.pointerType !== "mouse"));
    board.grid.addEventListener("click", (event) => {
      const cell = board.cellIn(event);
      this.typed = "";
      if (cell !== null) this.choose(cell, this.isTouch);
    });
    board.grid.addEventListener("keydown", (event) => this.handleKey(event));
    this.element.addEventListener("keydown", (event) => {
      // A full salvo moves the focus to Fire. Any key but the button's own goes on aiming.
      if (event.key !== "Enter" && event.key !== " ") this.handleKey(event);
    });
  }

  get view() {
    return this.match.view;
  }

  /** The cells that are on their way to the server, if there are any. @returns {string[] | undefined} */
  get firing() {
    return this.match.pending("shots")[0]?.shots;
  }

  get aimed() {
    return this.chosen.filter((cell) => !this.isShot(cell)).slice(0, this.due);
  }

  get hint() {
    return this.lastHint?.move === this.view.shots.length ? this.lastHint : null;
  }

  /** The cell that the typed text names exactly, or -1. */
  get typedCell() {
    return this.waters.board.cells.findIndex((_, cell) => cellName(this.view.setup, cell) === this.typed);
  }

  get isMyTurn() {
    return this.view.phase === "battle" && this.view.turn === this.view.you && !this.view.closed;
  }

  /** How many cells the turn takes. One may aim ahead while the other is still at it. */
  get due() {
    return this.view.boards[1 - this.waters.owner].shots_due;
  }

  /** @param {number} cell */
  isShot(cell) {
    const name = cellName(this.view.setup, cell);
    return this.view.shots.some((shot) => shot.by === this.view.you && shot.cell === name);
  }

  draw() {
    const { view, aimed, hint, due, firing } = this;
    this.waters.draw(view, (looks) => {
      for (const cell of firing?.map((name) => parseCell(view.setup, name)) ?? aimed) looks[cell].aimed = true;
      hint?.chances.forEach((chance, cell) => looks[cell].mark || (looks[cell].chance = chance));
      for (const cell of hint?.cells ?? []) looks[parseCell(view.setup, cell)].best = true;
    });
    const label = this.fireLabel();
    setLabel(this.fireButton, label);
    this.fireButton.setAttribute("aria-label", label.startsWith("Fire") ? label : `Fire: ${label}`);
    setReady(this.fireButton, this.isMyTurn && aimed.length === due && !firing);
    this.hintButton.hidden = !view.hints;
    setReady(this.hintButton, this.isMyTurn && !firing && this.match.pending("hint").length === 0);
    this.hintButton.setAttribute("aria-pressed", String(hint !== null));
  }

  fireLabel() {
    const { aimed, due, typed } = this;
    if (this.firing) return "Sending…";
    if (typed && this.typedCell < 0) return `${typed}?`;
    if (due > 1) return `Fire ${aimed.length}/${due}`;
    return aimed.length > 0 ? `Fire at ${cellName(this.view.setup, aimed[0])}` : "Fire";
  }

  /** @param {number} cell @param {boolean} aimsFirst */
  choose(cell, aimsFirst) {
    const { aimed, due } = this;
    const name = cellName(this.view.setup, cell);
    if (this.firing || this.view.phase !== "battle") return;
    if (this.view.isHotSeat && !this.isMyTurn) return;
    if (this.isShot(cell)) return toast(`You have already fired at ${name}.`);
    const wasAimed = aimed.includes(cell);
    const isWater = this.waters.looks[cell].mark === "water";
    if (due === 1) {
      this.chosen = [cell];
      if (this.isMyTurn && (wasAimed || !(aimsFirst || isWater))) return this.fire();
    } else if (wasAimed) {
      this.chosen = aimed.filter((each) => each !== cell);
    } else if (aimed.length < due) {
      this.chosen = [...aimed, cell];
    } else {
      return toast("The salvo is full. Fire it, or take a cell back.");
    }
    if (isWater && !wasAimed) toast(`No ship can be at ${name}.`);
    announce(`${name} ${this.chosen.includes(cell) ? "aimed" : "taken back"}, ${this.chosen.length} of ${due}.`);
    this.draw();
  }

  fire() {
    const { view, aimed, due, match } = this;
    if (this.firing) return;
    if (!this.isMyTurn) return toast("It is not your turn.");
    if (aimed.length < due) return toast(due === 1 ? "Choose a cell first." : `Choose ${due - aimed.length} more.`);
    if (document.activeElement === this.fireButton) this.waters.board.focus();
    this.typed = "";
    // A hint can take seconds, and the shots must not wait behind it.
    match.follower?.outbox.withdraw("hint");
    match.act("shots", { shots: aimed.map((cell) => cellName(view.setup, cell)), move: view.shots.length });
  }

  async toggleHint() {
    if (!this.isMyTurn || this.firing) return toast("A hint is for your own turn.");
    if (this.match.pending("hint").length > 0) return;
    const move = this.view.shots.length;
    const answer = this.hint ? null : (await this.match.act("hint", { move })).answer;
    this.lastHint = answer ? { ...answer, move } : null;
    this.draw();
    if (!this.hint) return;
    announce(`Best chance: ${this.hint.cells.join(", ")}.`);
    this.waters.board.focus(parseCell(this.view.setup, this.hint.cells[0]));
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const { key } = event;
    const { board } = this.waters;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (key === "Enter" || key === " ") {
      this.enter();
    } else if (key === "?" && this.view.hints) {
      this.typed = "";
      this.toggleHint();
    } else if (key === "Escape") {
      this.chosen = [];
      this.type("");
    } else if (key === "Backspace") {
      this.type(this.typed.slice(0, -1));
    } else if (key.startsWith("Arrow")) {
      board.handleArrow(event);
      this.type("");
    } else if (/^[a-z]$/i.test(key) && /^[A-Z]/.test(this.typed)) {
      // A second letter begins another cell.
      this.type(key.toUpperCase());
    } else if (key.length === 1) {
      this.type((this.typed + key.toUpperCase()).slice(0, MOST_TYPED));
    } else {
      return;
    }
    event.preventDefault();
    this.draw();
  }

  /** Typing "B7" takes the cursor there. @param {string} text all that has been typed */
  type(text) {
    const { board } = this.waters;
    this.typed = text;
    board.focus(this.typedCell < 0 ? board.cursor : this.typedCell);
  }

  /** Chooses the cell under the cursor, unless what was typed is no cell. */
  enter() {
    const { typed, typedCell, aimed, due } = this;
    const { board } = this.waters;
    const last = cellName(this.view.setup, board.cells.length - 1);
    this.typed = "";
    if (typed && typedCell < 0) return toast(`“${typed}” is no cell from A1 to ${last}.`);
    this.choose(board.cursor, false);
    if (due > 1 && aimed.length < due && this.aimed.length === due && this.isMyTurn) this.fireButton.focus();
  }
}
