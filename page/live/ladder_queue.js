// Waiting for a rated match.

import { Refusal, request, Resource } from "./api.js";
import { h } from "./dom.js";
import { BOT_DELAY_MILLISECONDS } from "./new_game.js";
import { linkTo } from "./platform.js";
import { keyToPlay, playerKey } from "./player.js";
import { rulesCard } from "./rules_card.js";
import { button, clockText, form, nameField, openDialog, setText } from "./widgets.js";

/** @param {Ladder} ladder */
const terms = ({ setup, turn_seconds: seconds }) => [
  h("p", {}, `No hints, and ${seconds} seconds for each turn. If you leave the match, you lose it.`),
  h("details", {}, h("summary", {}, "The rules"), rulesCard(setup)),
];

/**
 * Asks until there is a match, and goes to it. The server passes over a request whose connection is closed.
 * @param {string} key @param {boolean} takesLevel @param {AbortSignal} signal
 */
async function goToMatch(key, takesLevel, signal) {
  const wish = { bots: takesLevel, delay_ms: BOT_DELAY_MILLISECONDS };
  while (!signal.aborted) {
    /** @type {{match: string, token: string} | null} */
    const seat = await request("queue", wish, { key }, signal);
    if (!seat) continue;
    const match = new Resource("matches", seat.match);
    match.token = seat.token;
    return location.assign(linkTo(match.link));
  }
}

/** @param {Ladder} ladder @param {string} key */
function wait(ladder, key) {
  const waiting = new AbortController();
  const began = Date.now();
  const clock = h("b", { role: "timer" }, clockText(0));
  const timer = setInterval(() => setText(clock, clockText(Date.now() - began - 999)), 250);
  const seek = (/** @type {boolean} */ takesLevel) =>
    goToMatch(key, takesLevel, waiting.signal).catch((error) => {
      const isCancelled = waiting.signal.aborted;
      dialog.close();
      if (error instanceof Refusal || !isCancelled) throw error;
    });
  const dialog = openDialog(
    "A rated match",
    h("p", { class: "seeking" }, h("span", { role: "status" }, "Waiting for an opponent…"), clock),
    ...terms(ladder),
    h(
      "div",
      { class: "row wrap fill" },
      button(null, "Stop waiting", () => dialog.close()),
      button("bot", "Play the computer", () => seek(true), "primary"),
    ),
    h("small", {}, "The computer plays at the level nearest to your rating, and that match is rated too."),
  );
  dialog.addEventListener("close", () => {
    clearInterval(timer);
    waiting.abort();
  });
  addEventListener("pagehide", () => dialog.close(), { signal: waiting.signal });
  return seek(false);
}

/** Asks for a name first, unless this player has stood on the ladder before. @param {ServerInfo} server @param {Ladder} ladder */
export async function playRated(server, ladder) {
  if (document.querySelector("dialog[open]")) return;
  if (ladder.you || ladder.your_match) return wait(ladder, playerKey());
  const submit = async (/** @type {Record<string, string>} */ { name }) => {
    const key = await keyToPlay(server, name);
    if (!dialog.open) return;
    dialog.close();
    wait(ladder, key);
  };
  const notice = h("small", {}, "Everyone here can see your name, your rating and your rated matches.");
  const dialog = openDialog(
    "A rated match",
    form("Find an opponent", submit, nameField(server), ...terms(ladder), notice),
  );
}
