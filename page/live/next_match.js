import { Resource, sleep, visit } from "./api.js";
import { h } from "./dom.js";
import { play } from "./sound.js";
import { eveningKey, isFirstTime, remember } from "./store.js";
import { button } from "./widgets.js";

const POLL_MILLISECONDS = 1500;
const RESULT_MILLISECONDS = 6000;

/** An evening's token is also that of each of its player's matches. @param {Resource} resource @param {Evening} evening */
export function claimSeats(resource, evening) {
  for (const { match, players } of evening.rounds.flat()) {
    if (!match || evening.you === null || !players.includes(evening.you)) continue;
    new Resource("matches", match).token = resource.token;
    remember(eveningKey(match), resource.id);
  }
}

/** Takes a player from one match of an evening to their next. It polls, since a browser has few connections to spare. */
export class NextMatch {
  /** @param {import("./match.js").Match} match @param {string} id the evening's */
  constructor(match, id) {
    this.match = match;
    this.resource = new Resource("evenings", id);
    /** The latest view of the evening. @type {Evening | undefined} */
    this.evening = undefined;
    /** The timer that will leave this page, or 0. */
    this.leaving = 0;
  }

  /** The ID of the other match that this player should be in now. */
  get next() {
    return this.evening?.next === this.match.resource.id ? null : this.evening?.next;
  }

  async follow() {
    const { match, resource } = this;
    for (; resource.token && this.evening?.phase !== "over"; await sleep(POLL_MILLISECONDS)) {
      if (match.view.you !== null && match.view.phase !== "over") continue;
      /** @type {Evening} */
      const evening = await resource.get();
      this.evening = evening;
      claimSeats(resource, evening);
      if (evening.next === match.resource.id && match.view.you === null) return location.reload();
      if (this.next && isFirstTime(`led.${this.next}`)) {
        clearTimeout(this.leaving);
        this.leaving = setTimeout(() => this.next && visit(`/m/${this.next}`), RESULT_MILLISECONDS);
        play("turn");
      }
      match.notice.draw();
    }
  }

  stay() {
    clearTimeout(this.leaving);
    this.leaving = 0;
    this.match.notice.draw();
  }

  /** What to tell the player above their match. */
  notice() {
    const { evening, next } = this;
    const link = (/** @type {string} */ href, /** @type {string} */ words) => h("a", { class: "button", href }, words);
    if (evening?.phase === "over") return [h("p", {}, "The evening is over."), link(this.resource.link, "See who won")];
    if (next) {
      const stay = this.leaving > 0 && button(null, "Stay", () => this.stay());
      return [h("p", {}, "Your next match is ready."), stay, link(`/m/${next}`, "Go")];
    }
    const isToCome = evening?.rounds
      .flat()
      .some(({ players, state }) => state === "pending" && evening.you !== null && players.includes(evening.you));
    return isToCome && !evening?.next ? [h("p", {}, "You will be taken to your next match.")] : [];
  }
}
