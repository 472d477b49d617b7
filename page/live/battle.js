import { Aiming } from "./aiming.js";
import { Banner } from "./banner.js";
import { parseCell } from "./cells.js";
import { h } from "./dom.js";
import { callsOf, describeCall, headline, markOf, nameOf } from "./narration.js";
import { play } from "./sound.js";
import { Waters } from "./waters.js";
import { announce, iconButton, toast } from "./widgets.js";

const CALLOUT_MILLISECONDS = 1500;

/** The loudest thing that some shots did. @param {Shot[]} shots */
const loudest = (shots) => ["sunk", "hit"].find((mark) => shots.some((shot) => markOf(shot) === mark)) ?? "miss";

/** Both boards and the latest shots, for a player or a spectator. */
export class Battle {
  /** @param {import("./match.js").Match} match @param {View} view */
  constructor(match, view) {
    this.view = view;
    this.banner = new Banner();
    this.waters = [new Waters(view, 0), new Waters(view, 1)];
    const [near, far] = [this.waters[view.you ?? 0], this.waters[1 - (view.you ?? 0)]];
    this.aiming = view.you === null ? null : new Aiming(match, far, view);
    this.feed = h("ol", { class: "feed", "aria-label": "Shots, the latest first", tabindex: 0 });
    this.showCalls(view, callsOf(view.shots));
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
    announce(headline(this.view));
  }

  /** @param {View} view */
  update(view) {
    const before = this.view;
    this.view = view;
    this.banner.update(view);
    for (const waters of this.waters) {
      waters.element.classList.toggle("targeted", view.phase === "battle" && view.turn !== waters.owner);
      if (waters === this.aiming?.waters) this.aiming.update(view);
      else waters.draw(view);
    }
    view.seats.forEach(({ hints }, seat) => {
      if (seat !== view.you && hints > before.seats[seat].hints) toast(`${nameOf(view, seat)} took a hint.`);
    });
    const fresh = view.shots.slice(before.shots.length);
    if (fresh.length > 0) this.showShots(view, fresh);
    if (view.turn !== null && view.turn === view.you && (before.turn !== view.turn || fresh.length > 0)) {
      announce(headline(view));
      if (before.turn !== view.turn && !view.seats[1 - view.turn].bot) play("turn");
    }
  }

  /** @param {View} view @param {Shot[]} fresh */
  showShots(view, fresh) {
    const calls = callsOf(fresh);
    this.showCalls(view, calls);
    // After a long absence, only the latest turns are worth a show.
    for (const call of calls.slice(-2)) {
      call.forEach((shot, order) =>
        this.waters[1 - shot.by].board.animate(parseCell(view.setup, shot.cell), markOf(shot), order),
      );
      announce(describeCall(view, call));
      const sinkings = call.filter((shot) => markOf(shot) === "sunk");
      if (sinkings.length > 0) this.callOut(describeCall(view, sinkings));
    }
    play(loudest(fresh));
  }

  /** Over the banner, where it hides no cell. @param {string} text */
  callOut(text) {
    const callout = this.element.appendChild(h("p", { class: "callout", "aria-hidden": "true" }, text));
    setTimeout(() => callout.remove(), CALLOUT_MILLISECONDS);
  }

  /** @param {View} view @param {Shot[][]} calls */
  showCalls(view, calls) {
    for (const call of calls) {
      this.feed.prepend(
        h("li", {}, h("i", { class: `cell ${loudest(call)}` }), h("span", {}, describeCall(view, call))),
      );
    }
    this.feed.scrollTop = 0;
  }
}
