import { cellName, cellsOf, parseCell, shipText } from "./cells.js";
import { h } from "./dom.js";
import { explainInHelp } from "./shell.js";
import { askWhichSank, copyLink, openRules } from "./solver_dialogs.js";
import { addressOf, DamagedLink, readLink, textOf } from "./solver_link.js";
import { OddsAsker } from "./solver_odds.js";
import { cleared, emptyPosition, nextMark, shipsSunkAt, withCount, withMark, withRules } from "./solver_position.js";
import { SolverScreen } from "./solver_screen.js";
import { Trail } from "./solver_trail.js";
import { announce, button, closeDialogs, setTitle, showScreen, toast } from "./widgets.js";

const FIRST_RULES = "classic";

/** The position, what the engine has said of it, and what a person can do with it. */
export class Solver {
  /** @param {ServerInfo} server */
  constructor(server) {
    this.server = server;
    this.setups = [...server.presets];
    this.position = emptyPosition(server.presets.find(({ preset }) => preset === FIRST_RULES) ?? server.presets[0]);
    /** Null until the engine has answered about this very position. @type {import("./solver_odds.js").Verdict | null} */
    this.verdict = null;
    /** The last odds under these rules, which may be of an earlier position. @type {Odds | null} */
    this.lastOdds = null;
    /** @type {SolverScreen | null} */
    this.screen = null;
    /** Counts the positions, so that a link which was slow to read does not replace a later one. */
    this.changes = 0;
    this.trail = new Trail();
    this.asker = new OddsAsker((verdict) => this.receive(verdict));
  }

  /** The suggested cell, which is never one of an earlier position. */
  get best() {
    const odds = this.verdict?.odds;
    return odds?.best && odds.afloat.some(({ most }) => most > 0) ? parseCell(this.position.setup, odds.best) : null;
  }

  /** The changes after which a fleet would fit. None if one does, or if the engine found none. */
  get mends() {
    const { series, mend } = this.verdict?.misfit ?? {};
    return series ?? (mend ? [mend] : []);
  }

  async followAddress() {
    closeDialogs();
    const text = location.hash.slice(1);
    try {
      if (text) await this.open(text);
      else await this.resume();
    } catch (error) {
      if (!(error instanceof DamagedLink)) throw error;
      if (text === location.hash.slice(1)) this.refuse(error.message);
    }
  }

  /** Goes on where the person left off. */
  async resume() {
    try {
      if (this.trail.last) return await this.open(this.trail.last);
    } catch (error) {
      if (!(error instanceof DamagedLink)) throw error;
      toast(`The last position cannot be read. ${error.message}`);
    }
    this.show(this.position);
  }

  /** @param {string} text a link's */
  async open(text) {
    const change = ++this.changes;
    const { position, isPartial } = await readLink(text, this.setups);
    if (change !== this.changes) return;
    this.show(position);
    if (isPartial) toast("The answers told more than marks can hold, so the review’s odds may differ.");
  }

  /** @param {string} cause */
  refuse(cause) {
    this.screen = null;
    showScreen(
      "solver",
      h(
        "section",
        { class: "card narrow" },
        h("h1", {}, "This link is damaged"),
        h("p", { role: "alert" }, cause),
        button(null, "Open the solver without it", () => this.resume(), "primary"),
      ),
    );
  }

  /** @param {Position} position @param {number} [last] the cell that changed */
  show(position, last) {
    const { setup } = position;
    this.changes++;
    this.position = position;
    this.verdict = null;
    this.asker.ask(position, last);
    this.trail.add(textOf(position));
    if (this.screen?.setup.rules !== setup.rules) {
      const hadFocus = this.screen?.element.contains(document.activeElement);
      this.lastOdds = null;
      this.screen = new SolverScreen(this, setup);
      showScreen("solver", this.screen.element);
      explainInHelp(setup);
      if (hadFocus) this.screen.board.focus();
    }
    this.screen.draw(position);
  }

  /** @param {import("./solver_odds.js").Verdict} verdict */
  receive(verdict) {
    const { odds, misfit } = verdict;
    this.verdict = verdict;
    this.lastOdds = odds ?? this.lastOdds;
    if (!this.screen) return;
    this.screen.draw(this.position);
    announce(odds?.advice ?? misfit?.error ?? "");
  }

  /** @param {Position} position @param {string} news for a screen reader @param {number} [last] */
  edit(position, news, last) {
    if (textOf(position) === textOf(this.position)) return;
    announce(news);
    this.show(position, last);
    this.trail.keep();
  }

  /** @param {number} cell @param {Mark | ""} mark */
  mark(cell, mark) {
    const { position } = this;
    if (mark === "sunk" && position.sunkCount !== null) return this.countSinking(cell, position.sunkCount);
    this.edit(withMark(position, [cell], mark), `${cellName(position.setup, cell)} ${mark || "not shot"}.`, cell);
  }

  /** @param {number} cell */
  cycle(cell) {
    this.mark(cell, nextMark(this.position, cell));
  }

  /** @param {number} cell @param {number} before how many ships had sunk */
  countSinking(cell, before) {
    const { setup } = this.position;
    const count = Math.min(before + 1, setup.ships.length);
    const position = withCount(withMark(this.position, [cell], "hit"), count);
    this.edit(position, `${cellName(setup, cell)} hit, and ${count} sunk.`, cell);
  }

  /** What the other game said to a shot at the suggested cell. @param {Mark} mark */
  answer(mark) {
    const { best, position, verdict } = this;
    if (best === null || !verdict?.odds) return announce("There is no suggestion to answer.");
    if (mark !== "sunk" || position.sunkCount !== null) return this.mark(best, mark);
    const { setup } = position;
    const lengths = verdict.odds.afloat.filter(({ most }) => most > 0).map(({ length }) => length);
    const ships = shipsSunkAt(position, best, lengths);
    const sink = (/** @type {import("./cells.js").Ship} */ ship) =>
      position === this.position &&
      this.edit(withMark(position, cellsOf(setup, ship), "sunk"), `${shipText(setup, ship)} sunk.`, best);
    if (ships.length > 1) askWhichSank(setup, ships, sink);
    else if (ships.length === 1) sink(ships[0]);
    else toast(`No ship that is left ends at ${cellName(setup, best)}. Mark its other hits first.`);
  }

  mend() {
    const { mends, position } = this;
    if (mends.length === 0) return;
    const cells = mends.map(({ cell }) => parseCell(position.setup, cell));
    const [{ mark }] = mends;
    this.edit(withMark(position, cells, mark === "none" ? "" : mark), "Mended.", cells[0]);
    // The button is gone, and would take the focus with it.
    this.screen?.board.focus(cells[0]);
  }

  /** @param {number | null} count */
  setCount(count) {
    this.edit(withCount(this.position, count), count === null ? "Mark the sunk cells." : `${count} sunk.`);
  }

  clear() {
    this.edit(cleared(this.position), "Cleared. Undo brings the marks back.");
  }

  undo() {
    if (!this.trail.canUndo) return announce("There is nothing to undo.");
    this.trail.undo();
    announce("Undone.");
    return this.resume();
  }

  chooseRules() {
    openRules(this.server, this.position.setup, (setup) => {
      if (setup.rules === this.position.setup.rules) return;
      this.setups.push(setup);
      this.edit(withRules(this.position, setup), setup.description);
    });
  }

  copy() {
    copyLink(new URL(addressOf(textOf(this.position)), location.href).href);
  }
}

/** @param {ServerInfo} server */
export function showSolver(server) {
  const solver = new Solver(server);
  setTitle("Solver");
  addEventListener("hashchange", () => solver.followAddress());
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (!isUndo || !solver.screen || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    solver.undo();
  });
  return solver.followAddress();
}
