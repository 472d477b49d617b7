import { h } from "./dom.js";
import { headline } from "./narration.js";
import { openEarlierRounds } from "./round_review.js";
import { button, clockText, setLabel, setText } from "./widgets.js";

const HURRY_MILLISECONDS = 5000;
const TICK_MILLISECONDS = 200;
// The server ends a match when its clock runs out. If it has not said so after this long, it is out of reach.
const OVERDUE_MILLISECONDS = 2000;

/** Whose turn it is, the clock, and the running score, which opens the reviews of earlier rounds. */
export class Banner {
  /** @param {import("./match.js").Match} match */
  constructor(match) {
    this.match = match;
    this.title = h("h1", { tabindex: -1 });
    this.score = button("review", "", () => openEarlierRounds(match));
    this.score.title = "Review the earlier matches";
    this.clock = h("span", { class: "clock", role: "timer" });
    this.element = h("header", { class: "banner" }, h("i"), this.title, this.score, this.clock);
    this.timer = 0;
  }

  draw() {
    const { view } = this.match;
    const { you, score } = view;
    const isDue =
      you !== null && (view.phase === "battle" ? view.turn === you : view.phase !== "over" && !view.seats[you].placed);
    setText(this.title, headline(view));
    this.element.classList.toggle("due", isDue && !view.closed);
    const scoreText = `Score ${score[you ?? 0]}–${score[1 - (you ?? 0)]}`;
    this.score.hidden = view.round === 1;
    this.score.setAttribute("aria-label", `${this.score.title}. ${scoreText}`);
    setLabel(this.score, scoreText);
    this.drawClock();
    this.element.classList.toggle("full", !this.score.hidden && !this.clock.hidden);
  }

  /** Out of the server's reach the time is unknown: it stands still if the server is down, and runs on otherwise. */
  drawClock() {
    const { view, follower } = this.match;
    const given = view.clock?.left_ms ?? null;
    clearTimeout(this.timer);
    this.clock.hidden = given === null;
    if (given === null) return;
    const left = follower.remaining(given);
    const isKnown = follower.isLive && left > -OVERDUE_MILLISECONDS;
    setText(this.clock, isKnown ? clockText(left) : "–:––");
    this.clock.classList.toggle("hurry", isKnown && left <= HURRY_MILLISECONDS);
    if (isKnown) this.timer = setTimeout(() => this.element.isConnected && this.drawClock(), TICK_MILLISECONDS);
  }
}
