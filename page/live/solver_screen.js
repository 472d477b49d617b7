import { Board } from "./board.js";
import { cellName, parseCell } from "./cells.js";
import { h } from "./dom.js";
import { shipPicture } from "./solver_dialogs.js";
import { button, capitalised, pluralised, refill, setLabel, setReady, setText } from "./widgets.js";

/** @typedef {import("./solver.js").Solver} Solver */

/** @type {Record<string, Mark | "">} */
const MARK_KEYS = { m: "miss", h: "hit", s: "sunk", delete: "", backspace: "" };
// An answer that comes sooner than this replaces the heat map without a flicker.
const FADE_MILLISECONDS = 100;
const MARK_WORDS = { miss: "a miss", hit: "a hit", sunk: "sunk" };

/** @param {Mend[]} mends */
function mendLabel(mends) {
  const [{ cell, mark }] = mends;
  const cells = mends.length === 1 ? cell : `${mends.length} cells`;
  return mark === "none" ? `Take the mark off ${cells}` : `Mark ${cells} as ${MARK_WORDS[mark]}`;
}

/** A length whose ships have all sunk keeps its place. @param {Odds} odds @param {number} length */
function shipsLeft({ afloat }, length) {
  const { fewest, most } = afloat.find((ships) => ships.length === length) ?? { fewest: 0, most: 0 };
  const count = fewest === most ? `${most}` : `${fewest}–${most}`;
  return h(
    "li",
    {
      class: most === 0 ? "gone" : fewest < most && "open",
      "aria-label": `Length ${length}: ${count.replace("–", " to ")} left`,
    },
    shipPicture(length),
    h("span", {}, h("b", {}, `${length}`), ` ×${count}`),
  );
}

/** All that the solver shows. Every part keeps its size, so that nothing moves under a finger. */
export class SolverScreen {
  /** @param {Solver} solver @param {Setup} setup */
  constructor(solver, setup) {
    this.solver = solver;
    this.setup = setup;
    this.fading = 0;
    this.board = new Board(setup, "The other player’s sea");
    this.ships = h("ul", { class: "ships-left", "aria-label": "Ships left" });
    this.count = h(
      "select",
      {
        "aria-label": "Sunk ships",
        onchange: () => solver.setCount(this.count.value ? Number(this.count.value) : null),
      },
      h("option", { value: "" }, "Sunk: by cell"),
      h(
        "optgroup",
        { label: "If the game does not show which cells sank" },
        ...Array.from({ length: setup.ships.length + 1 }, (_, count) =>
          h("option", { value: count }, `${pluralised(count, "ship")} sunk`),
        ),
      ),
    );
    this.headline = h("h1");
    this.advice = h("p", { class: "advice" });
    this.summary = h("p", { class: "summary muted" });
    this.mend = button("check", "", () => solver.mend(), "primary mend");
    this.words = h("div", { class: "words", tabindex: 0 }, this.advice);
    this.answers = /** @type {Mark[]} */ (["miss", "hit", "sunk"]).map((mark) => {
      const control = button(null, capitalised(mark), () => solver.answer(mark), `answer-${mark}`);
      control.prepend(h("i", { class: `cell ${mark}` }));
      return control;
    });
    this.undo = button("undo", "Undo", () => solver.undo());
    const rulesName = setup.preset ? capitalised(setup.preset) : "House";
    const rules = button("settings", rulesName, () => solver.chooseRules());
    rules.setAttribute("aria-label", `${rulesName} rules: change`);
    this.element = h(
      "div",
      { class: "fit solver" },
      h("div", { class: "afloat" }, this.ships, this.count),
      this.board.element,
      h(
        "section",
        { class: "suggestion", "aria-label": "Suggestion" },
        h("header", {}, this.headline, this.summary),
        this.words,
        this.mend,
      ),
      h("div", { class: "answers" }, ...this.answers),
      h(
        "div",
        { class: "edits" },
        this.undo,
        button("clear", "Clear", () => solver.clear()),
        rules,
        button("link", "Copy link", () => solver.copy()),
      ),
    );
    this.board.grid.addEventListener("click", (event) => {
      const cell = this.board.cellIn(event);
      if (cell !== null) solver.cycle(cell);
    });
    this.board.grid.addEventListener("keydown", (event) => this.handleKey(event));
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const { solver, board } = this;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (key === "enter" || key === " ") solver.cycle(board.cursor);
    else if (key in MARK_KEYS) solver.mark(board.cursor, MARK_KEYS[key]);
    else if (key === "?") board.focus(solver.best ?? board.cursor);
    else return;
    event.preventDefault();
  }

  /** @param {Position} position */
  draw(position) {
    const { verdict, lastOdds, best, trail } = this.solver;
    this.setStale(!verdict);
    this.element.classList.toggle("misfit", Boolean(verdict?.misfit));
    this.drawBoard(position);
    this.drawSuggestion();
    const lengths = [...new Set(this.setup.ships.map(({ length }) => length))];
    if (lastOdds) refill(this.ships, ...lengths.map((length) => shipsLeft(lastOdds, length)));
    this.count.value = String(position.sunkCount ?? "");
    for (const control of this.answers) {
      setReady(control, best !== null);
      control.setAttribute(
        "aria-label",
        control.textContent + (best === null ? "" : ` at ${cellName(this.setup, best)}`),
      );
    }
    setReady(this.undo, trail.canUndo);
  }

  /** @param {boolean} isStale */
  setStale(isStale) {
    const { classList } = this.element;
    if (classList.contains("stale") === isStale) return;
    classList.toggle("stale", isStale);
    classList.remove("faded");
    this.board.grid.setAttribute("aria-busy", String(isStale));
    clearTimeout(this.fading);
    if (isStale) this.fading = setTimeout(() => classList.add("faded"), FADE_MILLISECONDS);
  }

  /** While the engine thinks, the last heat map stays, faded, and a screen reader is not given it. @param {Position} position */
  drawBoard({ marks }) {
    const { board, setup } = this;
    const { verdict, lastOdds, best } = this.solver;
    const odds = verdict?.misfit ? null : lastOdds;
    const chances = odds?.cells.flat() ?? [];
    const looks = marks.map((mark, cell) => {
      if (mark) return { mark };
      // A sample can overlook a cell, so only a count proves water.
      return chances[cell] === 0 && odds?.exact ? { mark: "water" } : { chance: chances[cell], best: cell === best };
    });
    board.draw([], looks);
    if (!verdict)
      marks.forEach((mark, cell) => mark || board.cells[cell].setAttribute("aria-label", cellName(setup, cell)));
    for (const mend of this.solver.mends) {
      const element = board.cells[parseCell(setup, mend.cell)];
      element.classList.add("to-mend");
      element.append(h("i", { class: `cell ${mend.mark}` }));
      element.setAttribute("aria-label", `${element.getAttribute("aria-label")?.trim()}, to mend`);
    }
  }

  drawSuggestion() {
    const { odds, misfit } = this.solver.verdict ?? {};
    const { mends } = this.solver;
    this.mend.hidden = mends.length === 0;
    this.headline.classList.toggle("spoken", mends.length > 0);
    if (mends.length > 0) setLabel(this.mend, mendLabel(mends));
    setText(this.advice, odds?.advice ?? misfit?.error ?? "");
    setText(this.summary, odds?.summary ?? "");
    if (odds) setText(this.headline, this.solver.best === null ? "Solved" : `Fire at ${odds.best}`);
    else setText(this.headline, misfit ? "Check the marks" : "Counting…");
  }
}
