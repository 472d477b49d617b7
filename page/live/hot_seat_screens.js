import { Battle } from "./battle.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { callsSinceTurnOf, describeCall, headline, loudest, nameOf, seatDue } from "./narration.js";
import { button, pluralised, refill, setLabel, setReady, setText } from "./widgets.js";

// It is longer than the gap between the two taps of a double tap.
const GUARD_MILLISECONDS = 600;

/** A button that takes no tap until a moment after it appears, since that tap was meant for what was there before. */
class GuardedButton {
  /** @param {() => unknown} onclick @param {string} className */
  constructor(onclick, className) {
    this.isReady = false;
    this.timer = 0;
    this.element = button(null, "", () => this.isReady && onclick(), `primary ${className}`);
  }

  /** @param {string} label */
  appear(label) {
    setLabel(this.element, label);
    this.setReady(false);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.setReady(true), GUARD_MILLISECONDS);
  }

  /** @param {boolean} isReady */
  setReady(isReady) {
    this.isReady = isReady;
    setReady(this.element, isReady);
  }
}

/** What stands between two turns. It shows only what both players know. */
export class Cover {
  /** @param {() => unknown} uncover */
  constructor(uncover) {
    /** The seat that it was last drawn for. */
    this.seat = -1;
    this.title = h("h1", { tabindex: -1 });
    this.advice = h("p");
    this.news = h("ul", { "aria-label": "The last turn" });
    this.lift = new GuardedButton(uncover, "lift");
    this.element = h(
      "section",
      { class: "cover" },
      icon("device"),
      this.title,
      this.advice,
      this.lift.element,
      this.news,
    );
  }

  focus() {
    this.title.focus();
  }

  /** @param {View} view */
  draw(view) {
    const seat = seatDue(view);
    const [name, other] = [nameOf(view, seat), nameOf(view, 1 - seat)];
    const { hints } = view.seats[1 - seat];
    setText(this.title, headline(view));
    setText(this.advice, `${name} ${view.phase === "battle" ? "fires" : "places a fleet"} next. ${other}, look away.`);
    refill(
      this.news,
      ...callsSinceTurnOf(view, seat).map((call) =>
        h("li", {}, h("i", { class: `cell ${loudest(call)}` }), h("span", {}, describeCall(view, call))),
      ),
      hints > 0 && h("li", {}, icon("hint"), h("span", {}, `${other} has taken ${pluralised(hints, "hint")}.`)),
    );
    if (seat !== this.seat) this.lift.appear(`I am ${name}`);
    this.seat = seat;
  }
}

/** A battle that keeps the answer to a turn's last shot on the screen, until the shooter passes the device on. */
export class PassingBattle extends Battle {
  /** @param {import("./match.js").Match} match @param {View} view @param {() => void} pass */
  constructor(match, view, pass) {
    super(match, view);
    this.pass = new GuardedButton(pass, "pass");
    this.passing = h("div", { class: "row triggers", hidden: true }, this.pass.element);
    this.aiming?.element.after(this.passing);
  }

  /** @param {View} view */
  draw(view) {
    super.draw(view);
    if (view.phase !== "battle" || view.turn === view.you || !this.passing.hidden) return;
    // The turn never comes back to this stage, since the cover replaces it.
    this.aiming?.element.remove();
    this.passing.hidden = false;
    this.pass.appear(`Pass to ${nameOf(view, seatDue(view))}`);
    this.pass.element.focus();
  }
}
