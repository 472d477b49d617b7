import { h } from "./dom.js";
import { headline } from "./narration.js";
import { setText } from "./widgets.js";

const HURRY_SECONDS = 5;

/** Whose turn it is, the turn clock and the running score. */
export class Banner {
  constructor() {
    this.title = h("h1", { tabindex: -1 });
    this.score = h("span", { class: "pill" });
    this.clock = h("span", { class: "clock", role: "timer" });
    this.element = h("header", { class: "banner" }, h("i"), this.title, this.score, this.clock);
    this.timer = 0;
  }

  /** @param {View} view */
  update(view) {
    const { you, score, clock } = view;
    const isDue =
      you !== null && (view.phase === "battle" ? view.turn === you : view.phase !== "over" && !view.seats[you].placed);
    setText(this.title, headline(view));
    this.element.classList.toggle("due", isDue);
    this.score.hidden = view.round === 1;
    this.score.textContent = `Score ${score[you ?? 0]}–${score[1 - (you ?? 0)]}`;
    const left = clock?.left_ms ?? null;
    this.clock.hidden = left === null;
    clearTimeout(this.timer);
    if (left !== null) this.countDown(Date.now() + left);
  }

  /** @param {number} deadline */
  countDown(deadline) {
    const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    setText(this.clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    this.clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    if (seconds > 0) this.timer = setTimeout(() => this.countDown(deadline), 200);
  }
}
