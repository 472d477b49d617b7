import { Aiming } from "./aiming.js";
import { showCallout } from "./battle.js";
import { parseCell } from "./cells.js";
import { dateInWords, today } from "./daily_history.js";
import { h } from "./dom.js";
import { describeCall, markOf } from "./narration.js";
import { play } from "./sound.js";
import { Waters } from "./waters.js";
import { announce, button, pluralised, refill, setText } from "./widgets.js";

/** The seat that the fleet has in `asMatch`. */
export const FLEET_SEAT = 1;

/**
 * A daily game as a match in which the other seat never fires, with the keys that a board and its aiming read.
 * @param {DailyView} view
 */
export function asMatch({ date, setup, shots, board, result }) {
  return /** @type {View} */ ({
    phase: result ? "over" : "battle",
    you: 0,
    turn: 0,
    hints: false,
    setup,
    shots,
    seats: [{}, { name: dateInWords(date, { weekday: "long" }) }],
    boards: [board, board],
    fleets: [null, result?.fleet ?? null],
  });
}

/** The board of the daily fleet, while a ship is afloat. */
export class DailyBattle {
  /** @param {import("./daily.js").Daily} daily */
  constructor(daily) {
    this.daily = daily;
    this.date = daily.view.date;
    this.view = asMatch(daily.view);
    this.waters = new Waters(this.view, FLEET_SEAT);
    this.waters.element.classList.add("far", "targeted");
    this.aiming = new Aiming(this, this.waters);
    this.count = h("h1", { tabindex: -1 });
    this.feed = h("ol", { class: "feed", "aria-label": "Shots, the latest first", tabindex: 0 });
    this.skip = button("calendar", "Go to today’s fleet", () => daily.playToday());
    this.element = h(
      "section",
      { class: "daily fit playing" },
      h("header", { class: "banner due" }, this.count, h("span", { class: "clock" }, `Par ${daily.view.par}`)),
      this.waters.element,
      h("div", { class: "panel" }, this.feed, this.skip, this.aiming.element),
    );
    /** What was drawn last. The page draws every second, to follow the calendar. */
    this.drawn = { view: /** @type {DailyView | null} */ (null), unanswered: 0 };
  }

  /** For `Aiming`: the shots that are on their way. @param {string} kind */
  pending(kind) {
    const shots = this.daily.unanswered;
    return kind === "shots" && shots.length > 0 ? [{ shots }] : [];
  }

  /** For `Aiming`, which does nothing but fire where there are no hints. @param {string} _ @param {{shots: string[]}} body */
  act(_, { shots: [cell] }) {
    return this.daily.fire(cell);
  }

  focus() {
    this.waters.board.focus();
    announce(`${this.count.textContent}. Par is ${this.daily.view.par}.`);
  }

  draw() {
    const { view, unanswered } = this.daily;
    this.skip.hidden = this.date >= today();
    if (this.drawn.view === view && this.drawn.unanswered === unanswered.length) return;
    this.drawn = { view, unanswered: unanswered.length };
    this.view = asMatch(view);
    setText(this.count, `Daily fleet${view.shots.length > 0 ? `: ${pluralised(view.shots.length, "shot")}` : ""}`);
    this.aiming.draw();
    const lines = view.shots.map((shot) =>
      h("li", {}, h("i", { class: `cell ${markOf(shot)}` }), h("span", {}, describeCall(this.view, [shot]))),
    );
    if (refill(this.feed, ...lines.reverse())) this.feed.scrollTop = 0;
  }

  /** The splash or the blast of the latest shot. */
  playEffects() {
    const [shot] = this.view.shots.slice(-1);
    const words = describeCall(this.view, [shot]);
    this.waters.board.animate(parseCell(this.view.setup, shot.cell), markOf(shot));
    announce(words);
    play(markOf(shot));
    if (markOf(shot) === "sunk") showCallout(this.element, words);
  }
}
