import { Aiming } from "./aiming.js";
import { Banner } from "./banner.js";
import { parseCell } from "./cells.js";
import { h } from "./dom.js";
import { callsOf, describeCall, headline, loudest, markOf } from "./narration.js";
import { Waters } from "./waters.js";
import { announce, iconButton, refill } from "./widgets.js";

const CALLOUT_MILLISECONDS = 1500;
// The last ship is seen to sink before the result takes the screen.
export const LAST_SHOT_MILLISECONDS = 1500;

/** Shows the words for a sinking over a battle, for a moment. @param {Element} battle @param {string} words */
export function showCallout(battle, words) {
  const callout = battle.appendChild(h("p", { class: "callout", "aria-hidden": "true" }, words));
  setTimeout(() => callout.remove(), CALLOUT_MILLISECONDS);
}

/** Both boards and the latest shots, for a player or a spectator. */
export class Battle {
  /** @param {import("./match.js").Match} match @param {View} view */
  constructor(match, view) {
    this.match = match;
    this.banner = new Banner(match);
    this.waters = [new Waters(view, 0), new Waters(view, 1)];
    const [near, far] = [this.waters[view.you ?? 0], this.waters[1 - (view.you ?? 0)]];
    this.aiming = view.you === null ? null : new Aiming(match, far);
    this.feed = h("ol", { class: "feed", "aria-label": "Shots, the latest first", tabindex: 0 });
    near.element.classList.add("near");
    far.element.classList.add("far");
    // A phone has room for one large board.
    const swap = iconButton("swap", "Swap the large and the small board", () => {
      for (const { element } of this.waters) element.classList.toggle("swapped");
    });
    swap.classList.add("swap");
    this.element = h(
      "section",
      { class: `battle fit ${this.aiming ? "playing" : "watching"}` },
      this.banner.element,
      near.element,
      far.element,
      swap,
      h("div", { class: "panel" }, this.feed, this.aiming?.element),
    );
  }

  focus() {
    if (this.aiming) this.aiming.waters.board.focus();
    announce(headline(this.match.view));
  }

  /** @param {View} view */
  draw(view) {
    // At a shared device nobody else aims until it has been passed on.
    const shooter = view.isHotSeat ? view.you : view.turn;
    this.banner.draw();
    for (const waters of this.waters) {
      waters.element.classList.toggle("targeted", view.phase === "battle" && shooter !== waters.owner);
      if (waters === this.aiming?.waters) this.aiming.draw();
      else waters.draw(view);
    }
    const lines = callsOf(view.shots).map((call) =>
      h("li", {}, h("i", { class: `cell ${loudest(call)}` }), h("span", {}, describeCall(view, call))),
    );
    if (refill(this.feed, ...lines.reverse())) this.feed.scrollTop = 0;
  }

  /** The splashes and blasts of one turn, which fade by themselves. @param {View} view @param {Shot[]} call */
  animate(view, call) {
    call.forEach((shot, order) =>
      this.waters[1 - shot.by].board.animate(parseCell(view.setup, shot.cell), markOf(shot), order),
    );
    const sinkings = call.filter((shot) => markOf(shot) === "sunk");
    if (sinkings.length === 0) return;
    // It lies over the banner, where it hides no cell.
    showCallout(this.element, describeCall(view, sinkings));
  }
}
