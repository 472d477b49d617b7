import { Resource } from "./api.js";
import { recall, remember } from "./store.js";

/** The first seat's token is kept as in any match, so the lobby lists the match as this browser's. @param {string} id */
const secondTokenKey = (id) => `hotseat.${id}`;

/** A match as its second seat reaches it. */
class SecondSeat extends Resource {
  get token() {
    return recall(secondTokenKey(this.id));
  }

  set token(token) {
    remember(secondTokenKey(this.id), token);
  }
}

/**
 * A match whose two seats are both this browser's. It is followed as a spectator would follow it, so no view that it
 * gives has a hidden fleet. Each action names its `seat`, and is sent with that seat's token.
 */
export class HotSeatResource extends Resource {
  /** @param {string} id */
  constructor(id) {
    super("matches", id);
  }

  get token() {
    return "";
  }

  set token(_) {
    // Following a match may replace its token, and a spectator has none.
  }

  /** @param {number} seat */
  asSeat(seat) {
    return seat === 0 ? new Resource("matches", this.id) : new SecondSeat("matches", this.id);
  }

  /** @param {string} route @param {{seat?: number}} action */
  async postOnce(route, { seat = 0, ...body }) {
    // One tap asks for both. The first seat asks last, since the outbox takes its wish to mean that the action is done.
    if (route === "/rematch") await this.asSeat(1).postOnce(route, body);
    const answer = await this.asSeat(seat).postOnce(route, body);
    return "version" in answer ? this.get() : answer;
  }
}

/** A match, with whichever of its seats this browser holds. @param {string} id */
export const matchResource = (id) =>
  recall(secondTokenKey(id)) ? new HotSeatResource(id) : new Resource("matches", id);
