import { h } from "./dom.js";
import { icon } from "./icons.js";
import { headline, isVoid, nameOf } from "./narration.js";
import { linkTo } from "./platform.js";
import { ResultDetails } from "./result_details.js";
import { openEarlierRounds } from "./round_review.js";
import { button, capitalised, refill, setReady, setText } from "./widgets.js";

/** @param {View} view */
const showsTrophy = ({ you, winner }) => winner !== null && (winner === you || you === null);

/** Who won and how, with the score. @param {View} view */
function verdict(view) {
  const { you, score } = view;
  const [near, far] = [you ?? 0, 1 - (you ?? 0)];
  const cause = view.result?.replace(`${headline(view)}: `, "") ?? "";
  const startsWithName = view.seats.some(({ name }, seat) => seat !== you && cause.startsWith(`${name} `));
  const how = startsWithName ? cause : capitalised(cause);
  return [
    icon(showsTrophy(view) ? "trophy" : "flag"),
    h("div", {}, h("h1", { tabindex: -1, "data-key": "title" }, headline(view)), h("p", { class: "muted" }, how)),
    !view.evening &&
      h(
        "b",
        {
          class: "score",
          "aria-label": `Score: ${nameOf(view, near)} ${score[near]}, ${nameOf(view, far)} ${score[far]}`,
        },
        `${score[near]}–${score[far]}`,
      ),
  ];
}

/** Who waits for whom to agree to a rematch. @param {View} view */
function offer(view) {
  const you = view.you ?? 0;
  const { name, wants_rematch: isOffered, bot } = view.seats[1 - you];
  if (view.seats[you].wants_rematch) return `Waiting for ${name}…`;
  return isOffered && !bot ? `${name} wants ${isVoid(view) ? "to play again" : "a rematch"}.` : "";
}

/** The end of a match: how it ended, and a rematch. Unless it is void, it also has both fleets, the review and the log. */
export class Result {
  /** @param {import("./match.js").Match} match @param {View} view */
  constructor(match, view) {
    const { hosted } = match.server;
    this.match = match;
    this.details = isVoid(view) ? null : new ResultDetails(match, view);
    this.verdict = h("div", { class: "row" });
    this.offer = h("p", { class: "offer", role: "status" });
    this.rematch = button("rotate", isVoid(view) ? "Play again" : "Rematch", () => match.act("rematch"), "primary");
    this.header = h(
      "header",
      { class: "card verdict" },
      this.verdict,
      h(
        "div",
        { class: "row choices" },
        this.rematch,
        view.evening && h("a", { class: "button primary", href: `/e/${view.evening}` }, icon("trophy"), "Standings"),
        !view.evening && !hosted && h("a", { class: "button", href: linkTo("/") }, icon("home"), "Lobby"),
        ...(this.details?.review.buttons ?? []),
      ),
      this.offer,
    );
    this.element = h(
      "section",
      { class: "result page" },
      this.header,
      ...(this.details?.sections ?? []),
      h(
        "div",
        { class: "row wrap" },
        view.round > 1 && button("history", "Earlier matches", () => openEarlierRounds(match)),
        view.you !== null &&
          !hosted &&
          h("a", { class: "button", href: linkTo("/stats") }, icon("stats"), "Your statistics"),
      ),
    );
  }

  focus() {
    this.verdict.querySelector("h1")?.focus();
  }

  /** @param {View} view */
  draw(view) {
    const hasAsked = view.seats[view.you ?? 0].wants_rematch;
    const isSending = this.match.pending("rematch").length > 0;
    refill(this.verdict, ...verdict(view));
    this.header.classList.toggle("won", showsTrophy(view));
    this.rematch.hidden = view.you === null || view.closed || !(view.rematch || hasAsked);
    setReady(this.rematch, !hasAsked && !isSending);
    setText(this.offer, this.rematch.hidden ? "" : isSending ? "Sending…" : offer(view));
    this.details?.draw(view);
  }
}
