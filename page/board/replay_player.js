import { Board, legend } from "./board.js";
import { cellsOf, shipBetween } from "./cells.js";
import { clamp, drawing, fill, h } from "./dom.js";

const STEP_MILLISECONDS = 700;
const TRANSPORT_ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
};

/** @param {keyof TRANSPORT_ICONS} name */
const transportIcon = (name) => drawing("icon", "0 0 24 24", `<path d="${TRANSPORT_ICONS[name]}"/>`);

/** @param {string} heat @param {number} cell */
export const chanceAt = (heat, cell) => parseInt(heat.slice(3 * cell, 3 * cell + 3), 16) / 1000;

/** Both boards of a recorded match, with a slider, the heat map and each shot's rating. */
export class ReplayPlayer {
  /** @param {ReplayData} match @param {(position: number) => void} [onStop] hears where the user has gone */
  constructor(match, onStop) {
    this.match = match;
    this.onStop = onStop;
    this.position = match.moves.length;
    this.timer = 0;
    this.boards = match.names.map((name) => {
      const board = new Board(match, `${name}’s fleet`);
      fill(board.caption, h("b", {}, h("bdi", {}, name), "’s fleet"));
      return board;
    });
    this.caption = h("p", { class: "move", "aria-live": "polite" });
    this.counter = h("span", { class: "counter" });
    this.slider = h("input", {
      type: "range",
      min: 0,
      max: match.moves.length,
      "aria-label": "Move",
      oninput: () => this.show(this.slider.valueAsNumber),
      onchange: () => this.goTo(this.slider.valueAsNumber),
    });
    this.play = h("button", { class: "square", onclick: () => this.togglePlaying() });
    /** @param {"back" | "forward"} name @param {string} label @param {number} step */
    const stepper = (name, label, step) =>
      h(
        "button",
        { class: "square", "aria-label": label, onclick: () => this.goTo(this.position + step) },
        transportIcon(name),
      );
    const checkbox = () => h("input", { type: "checkbox", checked: true, onchange: () => this.show(this.position) });
    this.heat = checkbox();
    this.hulls = checkbox();
    const isRated = match.moves.some((move) => move.heat);
    this.options = h(
      "p",
      { class: "options" },
      isRated && h("label", {}, this.heat, "Heat map"),
      h("label", {}, this.hulls, "Ships"),
    );
    this.element = h(
      "section",
      { class: "player", "aria-label": "Replay" },
      ...this.boards.map((board) => board.element),
      h(
        "div",
        { class: "controls" },
        this.caption,
        h(
          "div",
          { class: "transport" },
          stepper("back", "Previous move", -1),
          this.play,
          stepper("forward", "Next move", 1),
          this.slider,
          this.counter,
        ),
      ),
      h("footer", {}, this.options, legend(isRated)),
    );

    document.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isTaken = event.defaultPrevented || event.altKey || event.target instanceof HTMLInputElement;
      if (step && !isTaken && this.element.isConnected) this.goTo(this.position + step);
    });
    this.pause();
    this.show(this.position);
  }

  /** @param {number} position how many moves have been played */
  goTo(position) {
    this.pause();
    this.show(position);
    this.onStop?.(this.position);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.labelPlay("play", "Play");
  }

  /** @param {"play" | "pause"} icon @param {string} label */
  labelPlay(icon, label) {
    fill(this.play, transportIcon(icon));
    this.play.setAttribute("aria-label", label);
  }

  togglePlaying() {
    const end = this.match.moves.length;
    if (this.timer) return this.goTo(this.position);
    if (this.position === end) this.show(0);
    this.labelPlay("pause", "Pause");
    this.timer = setInterval(() => {
      if (this.position + 1 >= end) this.goTo(end);
      else this.show(this.position + 1);
    }, STEP_MILLISECONDS);
  }

  /** @param {number} wanted */
  show(wanted) {
    const { moves } = this.match;
    const isNext = wanted === this.position + 1 && wanted <= moves.length;
    this.position = clamp(wanted, 0, moves.length);
    /** @type {ReplayMove | undefined} */
    const move = moves[this.position - 1];
    this.slider.valueAsNumber = this.position;
    this.counter.textContent = `${this.position}/${moves.length}`;
    fill(
      this.caption,
      h("b", {}, move?.text ?? "Before the first shot"),
      h("span", { class: move?.grade ? `grade is-${move.grade}` : null }, move?.rating),
    );
    this.boards.forEach((board, owner) => {
      board.element.classList.toggle("current", owner !== (move?.by ?? 0));
      this.drawBoard(owner);
    });
    if (move && isNext) this.boards[1 - move.by].animate(move.cell, move.sunk.length > 0 ? "sunk" : move.mark);
  }

  /**
   * The side that has just fired shows the odds that it chose from; the other, those of its next shot.
   * @param {number} owner
   */
  drawBoard(owner) {
    const { match, position } = this;
    /** @type {import("./board.js").CellLook[]} */
    const looks = Array.from({ length: match.rows * match.columns }, () => ({}));
    for (const move of match.moves.slice(0, position).filter((each) => each.by !== owner)) {
      for (const cell of move.water) looks[cell].mark = "water";
      if (looks[move.cell].mark !== "sunk") looks[move.cell] = { mark: move.mark, struck: move.ship };
      for (const cell of move.sunk) looks[cell].mark = "sunk";
    }
    const last = match.moves[position - 1]?.by === 1 - owner ? match.moves[position - 1] : null;
    if (last) looks[last.cell].last = true;
    const { heat, best } = last ?? match.moves.slice(position).find((move) => move.by !== owner) ?? {};
    if (heat && this.heat.checked) {
      looks.forEach((look, cell) => {
        if (!look.mark || look.last) look.chance = chanceAt(heat, cell);
        look.best = last !== null && cell === best;
      });
    }
    const ships = match.ships[owner].map(([first, end, name]) => {
      const ship = { ...shipBetween(match, first, end), name };
      const isSunk = cellsOf(match, ship).every((cell) => looks[cell].mark);
      return { ...ship, state: isSunk ? "wreck" : heat && this.heat.checked ? "ghost" : "" };
    });
    this.boards[owner].draw(this.hulls.checked ? ships : [], looks);
  }
}
