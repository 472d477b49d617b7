import { requestText } from "./api.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { ReplayPlayer } from "./replay_player.js";
import { reviewCards } from "./review_cards.js";
import { saveAs } from "./save_as.js";
import { reviewLink } from "./solver_link.js";
import { button, openDialog, setText } from "./widgets.js";

/** @typedef {{review: Promise<ReplayData>, log: Promise<string>}} RoundRecord */

/** Asks for a finished round's review and log. @param {import("./api.js").Resource} resource @param {number} round @returns {RoundRecord} */
export function fetchRecord(resource, round) {
  const review = resource.get(`/review?round=${round}`);
  const log = requestText(`${resource.path}/log?round=${round}`, undefined, { token: resource.token });
  // A refusal is shown by whatever uses them, and not before.
  Promise.allSettled([review, log]);
  return { review, log };
}

/** A replay whose every move opens in the solver. A new tab leaves the review at its move. @param {ReplayData} review */
export function playerWithSolver(review) {
  const link = h("a", { class: "button to-solver", target: "_blank" }, icon("target"), "Open in the solver");
  const player = new ReplayPlayer(review, undefined, (shot = review.shots[0]) => {
    link.hidden = !shot?.position;
    if (shot?.position) link.href = reviewLink(review, shot.position);
  });
  player.caption.after(link);
  return player;
}

/** The review of one finished round: its cards, the player that steps through it, and its log. */
export class RoundReview {
  /** @param {import("./match.js").Match} match @param {number} round */
  constructor(match, round) {
    const { you } = match.view;
    this.record = match.recordOf(round);
    // A terminal that hosts one match serves no other page.
    this.hasSolver = !match.server.hosted;
    /** @type {ReplayPlayer | undefined} */
    this.player = undefined;
    /** The player takes the place of whatever this holds. */
    this.boards = h("div", { class: you === 1 ? "second-seat" : null });
    this.waiting = h("p", { class: "muted" });
    this.cards = h("div", { class: "columns" }, h("section", { class: "card" }, this.waiting));
    this.save = button("download", "Save log", () => this.download(`battleship-${match.resource.id}-${round}.jsonl`));
    this.buttons = [button("review", "Review", () => this.stepThrough(1)), this.save];
    this.isAnswered = false;
    this.draw(match.view);
    this.record.review
      .finally(() => {
        this.isAnswered = true;
        this.draw(match.view);
      })
      .then(
        (review) =>
          review.shots.length > 0
            ? fill(this.cards, ...reviewCards(review, you, (move) => this.stepThrough(move)))
            : setText(this.waiting, "No shot was fired."),
        (error) => setText(this.waiting, error.message),
      );
  }

  /** A review that has not come by the time a terminal's host leaves is out of reach. @param {View} view */
  draw({ closed }) {
    for (const control of this.buttons) control.hidden = closed && !this.isAnswered;
    if (this.isAnswered) return;
    setText(
      this.waiting,
      closed ? "The host has the log: battleship replay shows the review." : "Reviewing the shots…",
    );
  }

  /** Shows the player at a move, and scrolls to it. @param {number} move */
  async stepThrough(move) {
    if (this.waiting.isConnected) this.waiting.scrollIntoView({ block: "nearest" });
    const player = await this.showPlayer(move);
    player.slider.focus({ preventScroll: true });
    player.element.scrollIntoView();
  }

  /** @param {number} move */
  async showPlayer(move) {
    const review = await this.record.review;
    this.player ??= this.hasSolver ? playerWithSolver(review) : new ReplayPlayer(review);
    fill(this.boards, this.player.element);
    this.player.goTo(move);
    return this.player;
  }

  /** @param {string} name */
  async download(name) {
    saveAs(name, new Blob([await this.record.log], { type: "application/jsonl" }));
  }
}

/** Shows the reviews of the rounds before this one, while the series goes on behind them. @param {import("./match.js").Match} match */
export function openEarlierRounds(match) {
  const last = match.view.round - 1;
  const rounds = Array.from({ length: last }, (_, index) => last - index);
  const picker = h(
    "select",
    { "aria-label": "Match", onchange: () => show(Number(picker.value)) },
    ...rounds.map((round) => h("option", { value: round }, `Match ${round}`)),
  );
  const [top, body] = [h("div", { class: "row" }), h("div", { class: "stack" })];
  const save = h("div");
  /** @param {number} round */
  function show(round) {
    const review = new RoundReview(match, round);
    fill(save, review.save);
    fill(body, review.boards, review.cards);
    review.showPlayer(1);
  }
  fill(top, picker, save);
  openDialog("Earlier matches", top, body).classList.add("wide", "earlier");
  show(last);
}
