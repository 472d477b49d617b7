import { fill, h } from "./dom.js";
import { RoundReview } from "./round_review.js";
import { Waters } from "./waters.js";
import { forgetButton } from "./widgets.js";

/** What lies below a result: both fleets, what a bot has noticed, and the review. */
export class ResultDetails {
  /** @param {import("./match.js").Match} match @param {View} view */
  constructor(match, view) {
    const [near, far] = [view.you ?? 0, 1 - (view.you ?? 0)];
    this.match = match;
    this.waters = [new Waters(view, near), new Waters(view, far)];
    this.review = new RoundReview(match, view.round);
    fill(this.review.boards, h("div", { class: "fleets" }, ...this.waters.map(({ element }) => element)));
    const habits = h("section", { class: "card", hidden: true });
    this.sections = [this.review.boards, habits, this.review.cards];
    if (view.you !== null && view.seats[far].learns) this.showHabits(habits);
  }

  /** @param {View} view */
  draw(view) {
    for (const waters of this.waters) waters.draw(view);
    this.review.draw(view);
  }

  /** @param {HTMLElement} card */
  async showHabits(card) {
    /** @type {{noticed: string[]}} */
    const { noticed } = await this.match.resource.get("/habits");
    const forget = async () => {
      const { isRefused } = await this.match.act("forget");
      if (!isRefused) fill(card, h("p", { role: "status" }, "It has forgotten you, and will start afresh."));
    };
    fill(
      card,
      h("h2", {}, "What it has noticed about you"),
      ...noticed.map((sentence) => h("p", {}, sentence)),
      h("div", {}, forgetButton(forget)),
    );
    card.hidden = false;
  }
}
