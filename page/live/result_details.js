import { requestText } from "./api.js";
import { fill, h } from "./dom.js";
import { ReplayPlayer } from "./replay_player.js";
import { reviewCards } from "./review_cards.js";
import { Waters } from "./waters.js";
import { button, forgetButton, setText } from "./widgets.js";

/** What a finished match's log gives: both fleets, the review, what a bot has noticed, and the log itself. */
export class ResultDetails {
  /** @param {import("./match.js").Match} match @param {View} view */
  constructor(match, view) {
    const { resource } = match;
    this.match = match;
    this.view = view;
    /** @type {ReplayPlayer | undefined} */
    this.player = undefined;
    // Asked for at once, since a host in a terminal stops serving soon after its last match.
    /** @type {Promise<ReplayData>} */
    this.review = resource.get(`/review?round=${view.round}`);
    this.log = requestText(`${resource.path}/log?round=${view.round}`, undefined, { token: resource.token });

    const { you } = view;
    const [near, far] = [you ?? 0, 1 - (you ?? 0)];
    this.boards = h(
      "div",
      { class: you === 1 ? "second-seat" : null },
      h(
        "div",
        { class: "fleets" },
        ...[near, far].map((owner) => {
          const waters = new Waters(view, owner);
          waters.draw(view);
          return waters.element;
        }),
      ),
    );
    this.waiting = h("p", { class: "muted" }, "Reviewing the shots…");
    this.cards = h("div", { class: "columns" }, h("section", { class: "card" }, this.waiting));
    const habits = h("section", { class: "card", hidden: true });
    this.sections = [this.boards, habits, this.cards];
    this.buttons = [
      button("review", "Review", () => this.stepThrough(1)),
      button("download", "Save log", () => this.download()),
    ];
    this.review.then(
      (review) =>
        review.shots.length > 0
          ? fill(this.cards, ...reviewCards(review, you, (move) => this.stepThrough(move)))
          : setText(this.waiting, "No shot was fired."),
      (error) => setText(this.waiting, error.message),
    );
    if (you !== null && view.seats[far].learns) this.showHabits(habits);
  }

  /** @param {View} view */
  update(view) {
    if (view.closed) setText(this.waiting, "The host has the log: battleship replay shows the review.");
  }

  /** @param {number} move */
  async stepThrough(move) {
    if (this.waiting.isConnected) this.waiting.scrollIntoView({ block: "nearest" });
    const review = await this.review;
    this.player ??= new ReplayPlayer(review);
    fill(this.boards, this.player.element);
    this.player.goTo(move);
    this.player.slider.focus({ preventScroll: true });
    this.player.element.scrollIntoView();
  }

  async download() {
    const href = URL.createObjectURL(new Blob([await this.log], { type: "application/jsonl" }));
    h("a", { href, download: `battleship-${this.match.resource.id}-${this.view.round}.jsonl` }).click();
  }

  /** @param {HTMLElement} card */
  async showHabits(card) {
    const { resource } = this.match;
    /** @type {{noticed: string[]}} */
    const { noticed } = await resource.get("/habits");
    const forget = async () => {
      await resource.post("/forget");
      fill(card, h("p", { role: "status" }, "It has forgotten you, and will start afresh."));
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
