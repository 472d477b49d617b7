import { Resource, sleep, visit } from "./api.js";
import { fill, h } from "./dom.js";
import { play } from "./sound.js";
import { eveningKey, isFirstTime, remember } from "./store.js";
import { button, refill } from "./widgets.js";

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

/**
 * Takes a player from one match of an evening to their next. It polls, since a browser has few connections to spare.
 * @param {import("./match.js").Match} match @param {string} id
 */
export async function leadToNextMatch(match, id) {
  const resource = new Resource("evenings", id);
  for (; resource.token; await sleep(POLL_MILLISECONDS)) {
    if (match.view && match.view.you !== null && match.view.phase !== "over") continue;
    /** @type {Evening} */
    const evening = await resource.get();
    claimSeats(resource, evening);
    if (evening.phase === "over") {
      return fill(
        match.notice,
        h("p", {}, "The evening is over."),
        h("a", { class: "button", href: resource.link }, "See who won"),
      );
    }
    if (evening.next === match.resource.id && match.view?.you === null) return location.reload();
    const isToCome = evening.rounds
      .flat()
      .some(({ players, state }) => state === "pending" && evening.you !== null && players.includes(evening.you));
    if (!evening.next) refill(match.notice, isToCome && h("p", {}, "You will be taken to your next match."));
    if (!evening.next || evening.next === match.resource.id) continue;
    const link = `/m/${evening.next}`;
    const timer = isFirstTime(`led.${evening.next}`) ? setTimeout(() => visit(link), RESULT_MILLISECONDS) : 0;
    const stay = button(null, "Stay", () => {
      clearTimeout(timer);
      stay.remove();
    });
    play("turn");
    return fill(
      match.notice,
      h("p", {}, "Your next match is ready."),
      timer > 0 && stay,
      h("a", { class: "button", href: link }, "Go"),
    );
  }
}
