// The questions that come before anything is done to a player or a result.

import { request } from "./api.js";
import { fill, h } from "./dom.js";
import { roundName } from "./evening_words.js";
import { linkWithCode } from "./invitation.js";
import { randomId, requestId } from "./store.js";
import { askFirst, button, field, openDialog } from "./widgets.js";

/** @typedef {import("./outbox.js").Outbox<Evening>} Outbox */

const DOUBLE_TAP_MILLISECONDS = 500;
let steadying = 0;

/** The second half of a double tap must hit nothing: not the answer to a question, nor whoever lies beneath that. */
function ignoreNextTap() {
  document.body.classList.add("steadying");
  clearTimeout(steadying);
  steadying = setTimeout(() => document.body.classList.remove("steadying"), DOUBLE_TAP_MILLISECONDS);
}

/** @param {string} question @param {string} detail @param {string} verb @param {() => unknown} action */
function askSteadily(question, detail, verb, action) {
  ignoreNextTap();
  askFirst(question, detail, verb, () => {
    ignoreNextTap();
    return action();
  });
}

/** @param {Evening} evening @param {number} player @param {Outbox} outbox */
export function askToDrop({ players, you, phase, format }, player, outbox) {
  const isYou = player === you;
  const later = format === "swiss" ? "no more are paired" : "any still to come are walkovers";
  const loss = phase === "gathering" ? "The name leaves the list." : `A match in play is lost, and ${later}.`;
  askSteadily(
    isYou ? "Leave the evening?" : `Drop ${players[player].name}?`,
    isYou ? loss : `${loss} You can undo this.`,
    isYou ? "Leave" : "Drop",
    () => outbox.post("drop", { player, id: requestId() }),
  );
}

const LATER_ROUNDS = {
  "round-robin": "",
  knockout: " Later matches that were built on the old result no longer count, and are played anew.",
  swiss: " Rounds that are paired already stay as they are.",
};

/** @param {Evening} evening @param {number} player @param {Outbox} outbox */
export function askToReinstate({ players, phase, format }, player, outbox) {
  const detail = `A match that was lost by going is played again, and so are the walkovers.${LATER_ROUNDS[format]}`;
  askSteadily(
    `Bring ${players[player].name} back?`,
    phase === "gathering" ? "The name returns to the list." : detail,
    "Bring back",
    () => outbox.post("reinstate", { player, id: requestId() }),
  );
}

/** @param {Outbox} outbox */
export const askToEnd = (outbox) =>
  askSteadily(
    "End the evening now?",
    "Matches in play are called off, and the standings count as they are. This cannot be undone.",
    "End it",
    () => outbox.post("end"),
  );

/** @param {Evening} evening @param {Pairing} pairing @param {number} round from 0 @param {Outbox} outbox */
export function askToChange(evening, { players, match, winner, state }, round, outbox) {
  const numbers = players.flatMap((player) => player ?? []);
  const nameOf = (/** @type {number} */ player) => evening.players[player].name;
  const option = (/** @type {string} */ label, /** @type {string} */ kind, /** @type {object} */ body) =>
    button(null, label, () => {
      ignoreNextTap();
      dialog.close();
      outbox.post(kind, body);
    });
  const mayReplay = !evening.ended_early && numbers.every((player) => !evening.players[player].dropped);
  ignoreNextTap();
  const dialog = openDialog(
    `${roundName(evening, round)}: ${numbers.map(nameOf).join(" v ")}`,
    h(
      "p",
      {},
      state === "playing" && "The match in play is called off. ",
      `Everyone sees the change.${LATER_ROUNDS[evening.format]}`,
    ),
    ...numbers.map(
      (player) =>
        player !== winner &&
        option(`Give it to ${nameOf(player)}`, "correct", { round: round + 1, winner: player, id: requestId() }),
    ),
    match && mayReplay && option("Play it again, with new fleets", "replay", { match }),
    !match &&
      state === "played" &&
      mayReplay &&
      option("Play it after all", "replay", { round: round + 1, player: numbers[0] }),
  );
}

/** @param {Evening} evening @param {import("./api.js").Resource} resource */
export function openPlaceHandover({ players }, resource) {
  const secret = h("div", { class: "stack" });
  const place = h(
    "select",
    { name: "place", onchange: () => offerLink() },
    ...players.map(({ name, bot }, player) => !bot && h("option", { value: player }, `The place of ${name}`)),
    h("option", { value: "" }, "Your role as the organiser"),
  );
  const reveal = () => {
    const what = place.value ? { player: Number(place.value) } : { organiser: true };
    const coming = request(`${resource.path}/handover`, { ...what, code: randomId() }, { token: resource.token });
    fill(
      secret,
      h("p", { class: "muted" }, "Scan it on the new device. It works once, within an hour."),
      linkWithCode(coming),
    );
  };
  const offerLink = () => fill(secret, button("invite", "Show the link and code", reveal, "primary"));
  offerLink();
  openDialog(
    "Hand over to another device",
    field("What to hand over", place),
    h(
      "p",
      {},
      "Whoever opens the link gets it, and the old device loses it. A fleet never goes with a place: a match in play starts afresh.",
    ),
    secret,
  );
}
