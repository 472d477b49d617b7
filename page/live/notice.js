import { isClosedForGood } from "./actions.js";
import { h } from "./dom.js";
import { nameOf } from "./narration.js";
import { button, clockText, refill, setText } from "./widgets.js";

const TICK_MILLISECONDS = 200;

/** The strip above a match: the host has left, or the opponent is away. */
export class Notice {
  /** @param {import("./match.js").Match} match */
  constructor(match) {
    this.match = match;
    this.words = h("div", { class: "row", role: "status" });
    // It is no part of the status, or a screen reader would read out every second.
    this.countdown = h("p", { role: "timer" });
    this.element = h("div", { class: "notice", hidden: true }, this.words, this.countdown);
    this.timer = 0;
  }

  draw() {
    const { view, follower } = this.match;
    const wait = follower.isLive && view.claim_ms !== null ? follower.remaining(view.claim_ms) : null;
    const isCounting = wait !== null && wait > 0;
    const parts = this.parts(view, wait);
    this.element.hidden = parts.length === 0;
    refill(this.words, ...parts);
    setText(this.countdown, isCounting ? `Claim the match in ${clockText(wait)}` : "");
    clearTimeout(this.timer);
    if (isCounting) this.timer = setTimeout(() => this.draw(), TICK_MILLISECONDS);
  }

  /** @param {View} view @param {number | null} wait the milliseconds until the match can be claimed */
  parts(view, wait) {
    const { match } = this;
    if (isClosedForGood(view)) return [h("p", {}, "The host has left.")];
    if (view.closed) return [h("p", {}, "The host has left. If they resume the match, it goes on here.")];
    if (view.notice) return [h("p", {}, view.notice)];
    if (wait === null || view.you === null) return [];
    const label = match.pending("claim").length > 0 ? "Sending…" : "Claim the match";
    return [
      h("p", {}, h("bdi", {}, nameOf(view, 1 - view.you)), " is away."),
      wait <= 0 && button(null, label, () => match.act("claim")),
    ];
  }
}
