// Everything that a person can do in a match or an evening, for the outbox. Each request is safe to repeat, and names the
// round and the move that it was meant for, so that a late one does nothing.

/**
 * @template V
 * @typedef {object} ActionKind
 * @property {string} route
 * @property {string} failure what the person is told if it is refused, before the server's cause
 * @property {(view: V, body: any) => boolean} isSettled whether the view shows it done, or has left it behind
 * @property {boolean} [repeats] whether several may wait at once
 * @property {number} [busyTries] how often to try again when the server says "too many"
 */

/** @param {View} view @param {{round: number}} body */
const hasEnded = (view, { round }) => view.round > round || view.phase === "over";

/** @param {View} view @param {{round: number, move: number}} body */
const hasMovedOn = (view, body) => hasEnded(view, body) || view.shots.length > body.move;

/** A terminal's host cannot come back once the match is over. @param {View} view */
export const isClosedForGood = (view) => view.closed && view.phase === "over";

/** @type {Record<string, ActionKind<View>>} */
export const MATCH_ACTIONS = {
  fleet: {
    route: "/moves",
    failure: "Your fleet was not placed.",
    isSettled: (view, body) => hasEnded(view, body) || view.seats[body.seat ?? view.you ?? 0].placed,
  },
  shots: { route: "/moves", failure: "Nothing was fired.", isSettled: hasMovedOn },
  hint: { route: "/hint", failure: "There is no hint.", isSettled: hasMovedOn },
  resign: { route: "/resign", failure: "You have not resigned.", isSettled: hasEnded },
  claim: { route: "/claim", failure: "The match goes on.", isSettled: hasEnded },
  rematch: {
    route: "/rematch",
    failure: "No rematch was offered.",
    isSettled: (view, { round }) => view.round > round || view.closed || view.seats[view.you ?? 0].wants_rematch,
  },
  chat: {
    route: "/chat",
    failure: "Your message was not sent.",
    isSettled: isClosedForGood,
    repeats: true,
    // Lines that were typed offline come in a burst, and the server takes a long one slowly.
    busyTries: 3,
  },
  cancel: { route: "/cancel", failure: "The match was not cancelled.", isSettled: (view) => view.phase !== "waiting" },
  forget: { route: "/forget", failure: "It has not forgotten you.", isSettled: () => false },
};

/** @type {Record<string, ActionKind<Evening>>} */
export const EVENING_ACTIONS = {
  bot: { route: "/players", failure: "The bot was not added.", isSettled: () => false, repeats: true },
  start: { route: "/start", failure: "The evening has not begun.", isSettled: ({ phase }) => phase !== "gathering" },
  drop: {
    route: "/drop",
    failure: "Nobody was dropped.",
    isSettled: ({ phase }) => phase === "over",
    repeats: true,
  },
  reinstate: { route: "/reinstate", failure: "Nobody came back.", isSettled: () => false, repeats: true },
  correct: { route: "/correct", failure: "The result was not changed.", isSettled: () => false, repeats: true },
  replay: { route: "/replay", failure: "The match is not played again.", isSettled: () => false, repeats: true },
  end: { route: "/end", failure: "The evening goes on.", isSettled: ({ phase }) => phase === "over" },
};
