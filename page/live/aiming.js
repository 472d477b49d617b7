import { cellName, parseCell } from "./cells.js";
import { h } from "./dom.js";
import { announce, button, setReady, setText, toast } from "./widgets.js";

/** Choosing cells on the other's board, and firing. A finger aims first; a mouse or a key fires at once. */
export class Aiming {
  /** @param {import("./match.js").Match} match @param {import("./waters.js").Waters} waters @param {View} view */
  constructor(match, waters, view) {
    this.match = match;
    this.waters = waters;
    this.view = view;
    /** @type {number[]} */
    this.aimed = [];
    /** @type {Hint | null} */
    this.hint = null;
    this.isFiring = false;
    this.isTouch = false;
    this.typed = "";
    this.fireButton = button("target", "Fire", () => this.fire(), "fire");
    this.hintButton = button("hint", "Hint", () => this.toggleHint(), "hint");
    this.hintButton.hidden = !view.hints;
    this.element = h("div", { class: "row triggers" }, this.hintButton, this.fireButton);

    const { board } = waters;
    board.grid.addEventListener("pointerdown", (event) => (this.isTouch = event.pointerType !== "mouse"));
    board.grid.addEventListener("click", (event) => {
      const cell = board.cellIn(event);
      if (cell !== null) this.choose(cell, this.isTouch);
    });
    board.grid.addEventListener("keydown", (event) => this.handleKey(event));
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.handleKey(event));
  }

  get isMyTurn() {
    return this.view.phase === "battle" && this.view.turn === this.view.you;
  }

  /** How many cells the turn takes. One may aim ahead while the other is still at it. */
  get due() {
    if (this.isMyTurn) return this.view.shots_due;
    return this.view.setup.turns === "salvo" ? this.view.boards[1 - this.waters.owner].afloat : 1;
  }

  /** @param {number} cell */
  isShot(cell) {
    const name = cellName(this.view.setup, cell);
    return this.view.shots.some((shot) => shot.by === this.view.you && shot.cell === name);
  }

  /** @param {View} view */
  update(view) {
    if (view.shots.length !== this.view.shots.length) {
      this.hint = null;
      this.isFiring = false;
    }
    this.view = view;
    this.aimed = this.aimed.filter((cell) => !this.isShot(cell)).slice(0, this.due);
    this.draw();
  }

  draw() {
    const { view, aimed, hint, due } = this;
    this.waters.draw(view, (looks) => {
      for (const cell of aimed) looks[cell].aimed = true;
      hint?.chances.forEach((chance, cell) => looks[cell].mark || (looks[cell].chance = chance));
      for (const cell of hint?.cells ?? []) looks[parseCell(view.setup, cell)].best = true;
    });
    const label =
      due > 1 ? `Fire ${aimed.length}/${due}` : aimed.length > 0 ? `Fire at ${cellName(view.setup, aimed[0])}` : "Fire";
    setText(/** @type {Element} */ (this.fireButton.lastChild), label);
    setReady(this.fireButton, this.isMyTurn && aimed.length === due && !this.isFiring);
    setReady(this.hintButton, this.isMyTurn);
    this.hintButton.setAttribute("aria-pressed", String(hint !== null));
  }

  /** @param {number} cell @param {boolean} aimsFirst */
  choose(cell, aimsFirst) {
    const name = cellName(this.view.setup, cell);
    if (this.isFiring || this.view.phase !== "battle") return;
    if (this.isShot(cell)) return toast(`You have already fired at ${name}.`);
    const wasAimed = this.aimed.includes(cell);
    const isWater = this.waters.looks[cell].mark === "water";
    if (this.due === 1) {
      this.aimed = [cell];
      if (this.isMyTurn && (wasAimed || !(aimsFirst || isWater))) return this.fire();
    } else if (wasAimed) {
      this.aimed = this.aimed.filter((each) => each !== cell);
    } else if (this.aimed.length < this.due) {
      this.aimed.push(cell);
    } else {
      return toast("The salvo is full. Fire it, or take a cell back.");
    }
    if (isWater && !wasAimed) toast(`No ship can be at ${name}.`);
    announce(`${name} ${this.aimed.includes(cell) ? "aimed" : "taken back"}, ${this.aimed.length} of ${this.due}.`);
    this.draw();
  }

  async fire() {
    const { view, aimed, due } = this;
    if (this.isFiring) return;
    if (!this.isMyTurn) return toast("It is not your turn.");
    if (aimed.length < due) return toast(due === 1 ? "Choose a cell first." : `Choose ${due - aimed.length} more.`);
    if (document.activeElement === this.fireButton) this.waters.board.focus();
    this.isFiring = true;
    this.draw();
    try {
      await this.match.act("/moves", {
        shots: aimed.map((cell) => cellName(view.setup, cell)),
        move: view.shots.length,
      });
    } catch (error) {
      this.isFiring = false;
      this.draw();
      throw error;
    }
  }

  async toggleHint() {
    if (!this.isMyTurn) return toast("A hint is for your own turn.");
    const move = this.view.shots.length;
    /** @type {Hint | null} */
    const hint = this.hint ? null : await this.match.resource.post("/hint");
    if (move !== this.view.shots.length) return;
    this.hint = hint;
    this.draw();
    if (!hint) return;
    announce(`Best chance: ${hint.cells.join(", ")}.`);
    this.waters.board.focus(parseCell(this.view.setup, hint.cells[0]));
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (key === "Enter" || key === " ") {
      this.choose(this.waters.board.cursor, false);
      if (this.due > 1 && this.aimed.length === this.due && this.isMyTurn) this.fireButton.focus();
    } else if (key === "?" && this.view.hints) {
      this.toggleHint();
    } else if (key === "Escape") {
      this.aimed = [];
      this.draw();
      this.waters.board.focus();
    } else if (/^[a-z\d]$/i.test(key)) {
      this.type(key.toUpperCase());
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Typing "B7" takes the cursor there. @param {string} character */
  type(character) {
    const { setup } = this.view;
    this.typed = /\d/.test(character) ? this.typed + character : character;
    const name = this.typed.length === 1 ? `${this.typed}1` : this.typed;
    const cell = parseCell(setup, name);
    if (cell in this.waters.board.cells && cellName(setup, cell) === name) this.waters.board.focus(cell);
  }
}
