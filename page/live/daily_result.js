import { asMatch, FLEET_SEAT } from "./daily_battle.js";
import { dateInWords, finishedDates, recordOf, shifted, streaks, timeUntil, today } from "./daily_history.js";
import { sharing } from "./daily_share.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { markOf } from "./narration.js";
import { linkTo } from "./platform.js";
import { Waters } from "./waters.js";
import { button, card, refill, setText, table } from "./widgets.js";

const RECENT_DAYS = 7;

/** "5 h 12 min". @param {number} milliseconds */
function waitText(milliseconds) {
  const minutes = Math.max(1, Math.ceil(milliseconds / 60_000));
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ""}${minutes % 60} min`;
}

/** @param {string} label @param {number} value */
const figure = (label, value) => h("p", {}, h("b", {}, `${value}`), h("small", {}, label));

/** A day's shots against par, as golf writes them. @param {string} date */
function dayChip(date) {
  const { shots = [], par } = recordOf(date) ?? {};
  const over = par ? shots.length - par : null;
  const score = over === null ? "·" : over === 0 ? "par" : over < 0 ? `−${-over}` : `+${over}`;
  const words = `${dateInWords(date, { weekday: "long" })}: ${par ? `${shots.length} shots, par ${par}` : "no result"}`;
  return h(
    "li",
    { class: over === null ? null : over > 0 ? "over" : "made", title: words },
    h("small", { "aria-hidden": "true" }, dateInWords(date, { weekday: "short" })),
    h("b", { role: "img", "aria-label": words }, score),
  );
}

/** A finished game on a board, which can go back to any shot. */
class PastBoard extends Waters {
  /** @param {DailyView} view @param {string} name @param {Shot[]} shots */
  constructor(view, name, shots) {
    super(asMatch(view), FLEET_SEAT);
    this.view = view;
    this.name = name;
    this.shots = shots;
  }

  title() {
    return this.name;
  }

  /** The fleet is known, and so the wrecks follow from the shots. @param {number} count */
  drawAfter(count) {
    const shots = this.shots.slice(0, count);
    const afloat = this.view.setup.ships.length - shots.filter((shot) => markOf(shot) === "sunk").length;
    this.draw(asMatch({ ...this.view, shots, board: { ...this.view.board, wrecks: [], afloat } }));
  }
}

/** Both games side by side, shot by shot. @param {DailyView} view @param {DailyOutcome} result */
function comparison(view, result) {
  const boards = [new PastBoard(view, "You", view.shots), new PastBoard(view, "Expert", result.expert.shots)];
  const last = Math.max(view.shots.length, view.par);
  const position = h("span");
  const step = () => {
    setText(position, `Shot ${slider.value}`);
    for (const board of boards) board.drawAfter(slider.valueAsNumber);
  };
  const slider = h("input", { type: "range", min: 0, max: last, value: last, "aria-label": "Shot", oninput: step });
  step();
  return card(
    "How Expert went about it",
    h("div", { class: "both" }, ...boards.map(({ element }) => element)),
    h("div", { class: "row stepper" }, slider, position),
    table(
      ["", "You", "Expert"],
      result.table.map((row) => row.map(String)),
    ),
  );
}

/** The end of a day's game: the shots against par, the streak, the result to pass on, and `expert`'s game. */
export class DailyResult {
  /** @param {import("./daily.js").Daily} daily @param {DailyOutcome} result */
  constructor(daily, result) {
    const { view } = daily;
    const madePar = view.shots.length <= view.par;
    this.daily = daily;
    this.date = view.date;
    this.title = h("h1", { tabindex: -1 }, result.headline);
    this.figures = h("div", { class: "tally" });
    this.days = h("ol", { class: "days", "aria-label": "Recent days" });
    this.wait = h("p", { class: "muted", role: "timer" });
    this.next = button("calendar", "Play today’s fleet", () => daily.playToday(), "primary");
    this.element = h(
      "div",
      { class: "page daily-result" },
      h(
        "section",
        { class: `card finish ${madePar ? "made" : ""}` },
        h(
          "header",
          {},
          icon(madePar ? "trophy" : "check"),
          h("small", {}, dateInWords(view.date, { weekday: "long", day: "numeric", month: "long" })),
          this.title,
          h("p", {}, result.summary),
        ),
        this.figures,
        this.days,
        sharing(result.share),
        this.wait,
        this.next,
      ),
      h(
        "div",
        { class: "stack" },
        comparison(view, result),
        h("a", { class: "button", href: linkTo("/") }, icon("home"), "Lobby"),
      ),
    );
    /** The date and the view that the history was drawn at. */
    this.drawn = { date: "", view };
  }

  focus() {
    this.title.focus();
  }

  draw() {
    const now = today();
    // After a journey west, tomorrow may have been played already.
    let next = now;
    while (recordOf(next)?.par) next = shifted(next, 1);
    this.next.hidden = next !== now;
    this.wait.hidden = next === now;
    setText(this.wait, `The next fleet comes in ${waitText(timeUntil(next))}.`);
    if (this.drawn.date === now && this.drawn.view === this.daily.view) return;
    this.drawn = { date: now, view: this.daily.view };
    this.drawHistory(now > this.date ? now : this.date);
  }

  /** @param {string} latest */
  drawHistory(latest) {
    const { current, best } = streaks();
    refill(
      this.figures,
      figure("Streak", current),
      figure("Best streak", best),
      figure("Played", finishedDates().length),
    );
    refill(
      this.days,
      ...Array.from({ length: RECENT_DAYS }, (_, day) => dayChip(shifted(latest, day + 1 - RECENT_DAYS))),
    );
  }
}
