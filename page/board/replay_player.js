import { Board, legend } from "./board.js";
import { cellsOf, parseCell, parseFleet } from "./cells.js";
import { clamp, drawing, fill, h, setVariables } from "./dom.js";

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
const chanceAt = (heat, cell) => parseInt(heat.slice(3 * cell, 3 * cell + 3), 16) / 1000;

/** The shots in the groups that were called together: a salvo, or a single shot. @param {ReviewedShot[]} shots */
function turnsOf(shots) {
  /** @type {ReviewedShot[][]} */
  const turns = [];
  for (const shot of shots) {
    if (shot.salvo && shot.salvo[0] !== shot.cell) turns[turns.length - 1].push(shot);
    else turns.push([shot]);
  }
  return turns;
}

/** Both boards of a recorded match, with a slider, the heat map and each shot's rating. A salvo is one step. */
export class ReplayPlayer {
  /**
   * @param {ReplayData} match @param {(move: number) => void} [onStop] hears where the user has gone
   * @param {(shot: ReviewedShot | undefined) => void} [onShow] hears the first shot of each turn that is shown
   */
  constructor(match, onStop, onShow) {
    this.match = match;
    this.onStop = onStop;
    this.onShow = onShow;
    this.turns = turnsOf(match.shots);
    /** How many turns have been played. */
    this.position = this.turns.length;
    this.timer = 0;
    this.boards = match.players.map(({ name }) => {
      const board = new Board(match, `${name}’s fleet`);
      fill(board.caption, h("b", {}, h("bdi", {}, name), "’s fleet"));
      return board;
    });
    this.caption = h("div", { class: "turn", "aria-live": "polite" });
    setVariables(this.caption, { shots: Math.max(1, ...this.turns.map((turn) => turn.length)) });
    this.counter = h("span", { class: "counter" });
    this.slider = h("input", {
      type: "range",
      min: 0,
      max: this.turns.length,
      "aria-label": "Move",
      oninput: () => this.show(this.slider.valueAsNumber),
      onchange: () => this.stopAt(this.slider.valueAsNumber),
    });
    this.play = h("button", { class: "square", onclick: () => this.togglePlaying() });
    /** @param {"back" | "forward"} name @param {string} label @param {number} step */
    const stepper = (name, label, step) =>
      h(
        "button",
        { class: "square", "aria-label": label, onclick: () => this.stopAt(this.position + step) },
        transportIcon(name),
      );
    const checkbox = () => h("input", { type: "checkbox", checked: true, onchange: () => this.show(this.position) });
    this.heat = checkbox();
    this.hulls = checkbox();
    const isRated = match.shots.some((shot) => shot.heat);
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
        { class: "transport" },
        stepper("back", "Previous move", -1),
        this.play,
        stepper("forward", "Next move", 1),
        this.slider,
        this.counter,
      ),
      this.caption,
      h("footer", {}, this.options, legend(isRated)),
    );

    document.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isTaken = event.defaultPrevented || event.altKey || event.target instanceof HTMLInputElement;
      const dialog = event.target instanceof Element ? event.target.closest("dialog") : null;
      const isInFront = this.element.isConnected && this.element.closest("dialog") === dialog;
      if (step && !isTaken && isInFront) this.stopAt(this.position + step);
    });
    this.pause();
    this.show(this.position);
  }

  /** The number of the last move shown. */
  get move() {
    return this.turns[this.position - 1]?.at(-1)?.move ?? 0;
  }

  /** Shows the turn that has this move. @param {number} move */
  goTo(move) {
    this.pause();
    this.show(this.turns.filter(([first]) => first.move <= move).length);
  }

  /** @param {number} position */
  stopAt(position) {
    this.pause();
    this.show(position);
    this.onStop?.(this.move);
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
    const end = this.turns.length;
    if (this.timer) return this.stopAt(this.position);
    if (this.position === end) this.show(0);
    this.labelPlay("pause", "Pause");
    this.timer = setInterval(() => {
      if (this.position + 1 >= end) this.stopAt(end);
      else this.show(this.position + 1);
    }, STEP_MILLISECONDS);
  }

  /** @param {number} wanted */
  show(wanted) {
    const { match, turns } = this;
    const isNext = wanted === this.position + 1 && wanted <= turns.length;
    this.position = clamp(wanted, 0, turns.length);
    const turn = turns[this.position - 1] ?? [];
    this.slider.valueAsNumber = this.position;
    this.counter.textContent = `${this.move}/${match.shots.length}`;
    const lines = turn.map(({ text, grade, rating }) =>
      h("p", { class: "move" }, h("b", {}, text), h("span", { class: grade ? `grade is-${grade}` : null }, rating)),
    );
    fill(this.caption, ...lines, turn.length === 0 && h("p", { class: "move" }, h("b", {}, "Before the first shot")));
    this.boards.forEach((board, owner) => {
      board.element.classList.toggle("current", owner !== (turn[0]?.side ?? 0));
      this.drawBoard(owner);
    });
    this.onShow?.(turn[0]);
    if (!isNext) return;
    turn.forEach(({ side, cell, sunk, mark }, order) =>
      this.boards[1 - side].animate(parseCell(match, cell), sunk.length > 0 ? "sunk" : mark, order),
    );
  }

  /**
   * The side that has just fired shows its cells on the odds that it chose them from; the other shows
   * the odds of its next turn.
   * @param {number} owner
   */
  drawBoard(owner) {
    const { match, turns, position } = this;
    /** @type {import("./board.js").CellLook[]} */
    const looks = Array.from({ length: match.rows * match.columns }, () => ({}));
    const lookAt = (/** @type {string} */ cell) => looks[parseCell(match, cell)];
    const isAtOwner = (/** @type {ReviewedShot[]} */ [first]) => first.side !== owner;
    const latest = position > 0 && isAtOwner(turns[position - 1]) ? turns[position - 1] : [];
    const heat = this.heat.checked && (latest[0] ?? turns.slice(position).find(isAtOwner)?.[0])?.heat;
    for (const shot of turns.slice(0, position).filter(isAtOwner).flat()) {
      // Water that the latest answers revealed would hide the chances that the shooter had.
      if (!heat || !latest.includes(shot)) for (const cell of shot.water) lookAt(cell).mark = "water";
      if (lookAt(shot.cell).mark !== "sunk") Object.assign(lookAt(shot.cell), { mark: shot.mark, struck: shot.ship });
      for (const cell of shot.sunk) lookAt(cell).mark = "sunk";
    }
    for (const { cell, salvo = [cell], best } of latest) {
      for (const called of salvo) lookAt(called).last = true;
      if (heat && best) lookAt(best).best = true;
    }
    looks.forEach((look, cell) => {
      if (heat && (!look.mark || look.last)) look.chance = chanceAt(heat, cell);
    });
    const ships = match.players[owner].ships.map(({ at, name }) => {
      const ship = { ...parseFleet(match, at)[0], name };
      const isSunk = cellsOf(match, ship).every((cell) => looks[cell].mark);
      return { ...ship, state: isSunk ? "wreck" : heat ? "ghost" : "" };
    });
    this.boards[owner].draw(this.hulls.checked ? ships : [], looks);
  }
}
