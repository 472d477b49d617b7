import { h } from "./dom.js";
import { ratingChange } from "./extras.js";
import { icon } from "./icons.js";
import { headline, isVoid, nameOf } from "./narration.js";
import { linkTo } from "./platform.js";
import { ResultDetails } from "./result_details.js";
import { consolation, headlineFigures, medal, moodOf, scene } from "./result_scene.js";
import { openEarlierRounds } from "./round_review.js";
import { button, capitalised, refill, setReady, setText } from "./widgets.js";

/** Who won and how, with the score. @param {View} view */
function verdict(view) {
  const { you, score } = view;
  const [near, far] = [you ?? 0, 1 - (you ?? 0)];
  const cause = view.result?.replace(`${headline(view)}: `, "") ?? "";
  const startsWithName = view.seats.some(({ name }, seat) => seat !== you && cause.startsWith(`${name} `));
  const how = startsWithName ? cause : capitalised(cause);
  const [nearName, farName] = [near, far].map((seat) => (seat === you ? "You" : nameOf(view, seat)));
  return [
    h("h1", { tabindex: -1, "data-key": "title" }, headline(view)),
    h("p", {}, `${how} ${consolation(view)}`.trim()),
    !view.evening &&
      !view.rated &&
      h(
        "p",
        { class: "score" },
        h("bdi", {}, nearName),
        h("b", {}, `${score[near]}–${score[far]}`),
        h("bdi", {}, farName),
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
    this.verdict = h("div", { class: "ending-words" });
    this.offer = h("p", { class: "offer", role: "status" });
    this.rematch = button(
      "rotate",
      isVoid(view) ? "Play again" : "Rematch",
      () => match.act("rematch"),
      "primary rematch",
    );
    const header = h(
      "header",
      { class: `outcome ${moodOf(view)}` },
      h("div", { class: "ending" }, scene(view), medal(view), this.verdict),
      !isVoid(view) && headlineFigures(view),
      h(
        "div",
        { class: "row choices" },
        view.rated && view.you !== null && ratingChange(match.resource.id),
        this.rematch,
        this.offer,
        view.evening &&
          h("a", { class: "button primary", href: linkTo(`/e/${view.evening}`) }, icon("trophy"), "Standings"),
        view.rated &&
          view.you !== null &&
          h("a", { class: "button primary", href: linkTo("/ladder#play") }, icon("rotate"), "Another rated match"),
        view.rated && h("a", { class: "button", href: linkTo("/ladder") }, icon("trophy"), "The ladder"),
        !view.evening && !hosted && h("a", { class: "button", href: linkTo("/") }, icon("home"), "Lobby"),
        ...(this.details?.review.buttons ?? []),
      ),
    );
    this.element = h(
      "section",
      { class: `result page ${match.endedRound === view.round ? "fresh" : ""}` },
      header,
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
    const hasAsked = view.you !== null && view.seats[view.you].wants_rematch;
    const isSending = this.match.pending("rematch").length > 0;
    refill(this.verdict, ...verdict(view));
    this.rematch.hidden = view.closed || !(view.rematch || hasAsked);
    setReady(this.rematch, !hasAsked && !isSending);
    setText(this.offer, this.rematch.hidden ? "" : isSending ? "Sending…" : offer(view));
    this.details?.draw(view);
  }
}
