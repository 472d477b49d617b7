import { requestText } from "./api.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { headline, nameOf } from "./narration.js";
import { ReplayPlayer } from "./replay_player.js";
import { reviewCards } from "./review_cards.js";
import { Waters } from "./waters.js";
import { askFirst, button, capitalised, setReady, setText } from "./widgets.js";

/** Who won and how, with the score. @param {View} view @param {HTMLElement} title */
function verdict(view, title) {
  const { you, winner, score } = view;
  const [near, far] = [you ?? 0, 1 - (you ?? 0)];
  return h(
    "div",
    { class: "row" },
    icon(winner === you || you === null ? "trophy" : "flag"),
    h("div", {}, title, h("p", { class: "muted" }, capitalised(view.result?.replace(`${headline(view)}: `, "") ?? ""))),
    !view.evening &&
      h(
        "b",
        {
          class: "score",
          "aria-label": `Score: ${nameOf(view, near)} ${score[near]}, ${nameOf(view, far)} ${score[far]}`,
        },
        `${score[near]}–${score[far]}`,
      ),
  );
}

/** The end of a match: who won, both fleets, the review, the log and a rematch. */
export class Result {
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

    const { you, winner } = view;
    const [near, far] = [you ?? 0, 1 - (you ?? 0)];
    this.title = h("h1", { tabindex: -1 }, headline(view));
    this.offer = h("p", { class: "offer", role: "status" });
    this.rematch = button("rotate", "Rematch", () => match.act("/rematch"), "primary");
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
    this.element = h(
      "section",
      { class: "result page" },
      h(
        "header",
        { class: `card verdict ${winner === you || you === null ? "won" : ""}` },
        verdict(view, this.title),
        h(
          "div",
          { class: "row choices" },
          this.rematch,
          view.evening && h("a", { class: "button primary", href: `/e/${view.evening}` }, icon("trophy"), "Standings"),
          !view.evening && !match.server.hosted && h("a", { class: "button", href: "/" }, icon("home"), "Lobby"),
          button("review", "Review", () => this.stepThrough(1)),
          button("download", "Save log", () => this.download()),
        ),
        this.offer,
      ),
      this.boards,
      habits,
      this.cards,
      you !== null &&
        !match.server.hosted &&
        h("p", {}, h("a", { class: "button", href: "/stats" }, icon("stats"), "Your statistics")),
    );
    this.review.then(
      (review) =>
        review.moves.length > 0
          ? fill(this.cards, ...reviewCards(review, you, (move) => this.stepThrough(move)))
          : setText(this.waiting, "No shot was fired."),
      (error) => setText(this.waiting, error.message),
    );
    if (you !== null && view.seats[far].learns) this.showHabits(habits);
  }

  focus() {
    this.title.focus();
  }

  /** @param {View} view */
  update(view) {
    const { you, seats } = view;
    const mine = seats[you ?? 0].wants_rematch;
    const other = seats[1 - (you ?? 0)];
    const offer = mine
      ? `Waiting for ${other.name}…`
      : other.wants_rematch && !other.bot
        ? `${other.name} wants a rematch.`
        : "";
    this.rematch.hidden = you === null || view.closed || !(view.rematch || mine);
    setReady(this.rematch, !mine);
    setText(this.offer, this.rematch.hidden ? "" : offer);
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
      h(
        "div",
        {},
        button("clear", "Forget me", () =>
          askFirst(
            "Forget you?",
            "It will no longer use what it has learned from your matches so far.",
            "Forget me",
            forget,
          ),
        ),
      ),
    );
    card.hidden = false;
  }
}
