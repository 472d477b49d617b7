import { h } from "./dom.js";
import { icon } from "./icons.js";
import { headline, isVoid, nameOf } from "./narration.js";
import { ResultDetails } from "./result_details.js";
import { button, capitalised, setReady, setText } from "./widgets.js";

/** @param {View} view */
const showsTrophy = ({ you, winner }) => winner !== null && (winner === you || you === null);

/** Who won and how, with the score. @param {View} view @param {HTMLElement} title */
function verdict(view, title) {
  const { you, score } = view;
  const [near, far] = [you ?? 0, 1 - (you ?? 0)];
  return h(
    "div",
    { class: "row" },
    icon(showsTrophy(view) ? "trophy" : "flag"),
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

/** The end of a match: how it ended, and a rematch. Unless it is void, it also has both fleets, the review and the log. */
export class Result {
  /** @param {import("./match.js").Match} match @param {View} view */
  constructor(match, view) {
    this.details = isVoid(view) ? null : new ResultDetails(match, view);
    this.title = h("h1", { tabindex: -1 }, headline(view));
    this.offer = h("p", { class: "offer", role: "status" });
    this.rematch = button("rotate", isVoid(view) ? "Play again" : "Rematch", () => match.act("/rematch"), "primary");
    this.element = h(
      "section",
      { class: "result page" },
      h(
        "header",
        { class: `card verdict ${showsTrophy(view) ? "won" : ""}` },
        verdict(view, this.title),
        h(
          "div",
          { class: "row choices" },
          this.rematch,
          view.evening && h("a", { class: "button primary", href: `/e/${view.evening}` }, icon("trophy"), "Standings"),
          !view.evening && !match.server.hosted && h("a", { class: "button", href: "/" }, icon("home"), "Lobby"),
          ...(this.details?.buttons ?? []),
        ),
        this.offer,
      ),
      ...(this.details?.sections ?? []),
      view.you !== null &&
        !match.server.hosted &&
        h("p", {}, h("a", { class: "button", href: "/stats" }, icon("stats"), "Your statistics")),
    );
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
        ? `${other.name} wants ${isVoid(view) ? "to play again" : "a rematch"}.`
        : "";
    this.rematch.hidden = you === null || view.closed || !(view.rematch || mine);
    setReady(this.rematch, !mine);
    setText(this.offer, this.rematch.hidden ? "" : offer);
    this.details?.update(view);
  }
}
