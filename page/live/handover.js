// "Continue on another device": the link that carries a player's key, and what opening that link does.

import { fill, h } from "./dom.js";
import { linkWithCode } from "./invitation.js";
import { askAsPlayer, playerKey } from "./player.js";
import { recallInTab, remember, rememberInTab } from "./store.js";
import { button, openDialog, showScreen, toast } from "./widgets.js";

const FRAGMENT = "#player=";

export const UNKNOWN_PLAYER =
  "This server does not know your player: its data may have been replaced. This browser keeps the key, and your next match adds the player again.";

function openHandover() {
  const secret = h("div", { class: "stack" });
  const reveal = async () => {
    const answer = await askAsPlayer("handover");
    fill(
      secret,
      answer ? h("p", { class: "muted" }, "Scan the code or open the link there.") : h("p", {}, UNKNOWN_PLAYER),
      answer && linkWithCode(Promise.resolve(answer)),
    );
  };
  fill(secret, button("invite", "Show the link and code", reveal, "primary"));
  openDialog(
    "Continue on another device",
    h(
      "p",
      {},
      h("b", { class: "problem" }, "The link is a secret. "),
      "Whoever has it can play as you, see your fleets and read your statistics. Show it to nobody else.",
    ),
    secret,
  );
}

export const handoverButton = () => button("device", "Continue on another device", openHandover);

/** Takes a key out of the address bar and the tab's history, and holds it until it can be checked. True if there was one. */
export function takeKeyFromAddress() {
  if (!location.hash.startsWith(FRAGMENT)) return false;
  rememberInTab("handover", location.hash);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/**
 * A new browser is asked too, or an opponent could send their own link as an invitation and then see its fleet.
 * @param {Player} offered @param {Player | null} current @returns {Promise<boolean>} whether to switch
 */
function askToSwitch(offered, current) {
  const hasPlayer = Boolean(playerKey());
  return new Promise((answer) =>
    showScreen(
      "lobby",
      h(
        "section",
        { class: "card narrow" },
        h("h1", {}, "Play as ", h("bdi", {}, offered.name), " here?"),
        hasPlayer &&
          h(
            "p",
            {},
            "This browser already has another player",
            current ? h("span", {}, ", ", h("bdi", {}, current.name)) : ", whom this server does not know",
            ". If you switch, that player’s statistics are lost to you, unless another device has them.",
          ),
        h(
          "p",
          { class: "muted" },
          "Go on only if the link came from your own device: whoever made it can see the fleets that you place.",
        ),
        h(
          "div",
          { class: "row fill" },
          button(null, hasPlayer ? "Keep my player" : "No", () => answer(false)),
          button(null, hasPlayer ? "Switch" : "Continue", () => answer(true), hasPlayer ? "danger" : "primary"),
        ),
      ),
    ),
  );
}

/** @param {ServerInfo} server @param {string} key */
async function adoptKey(server, key) {
  if (server.hosted) return toast("This host plays one match, and keeps no players.");
  /** @type {Player | null} */
  const offered = key ? await askAsPlayer("player", key) : null;
  if (!offered) return toast("That link is incomplete, or is for another server. Nothing has changed.");
  if (playerKey() !== key && !(await askToSwitch(offered, playerKey() ? await askAsPlayer("player") : null))) return;
  remember("player", key);
  remember("name", offered.name);
  toast(`You now play as ${offered.name} here.`);
}

/** Acts on the link that this tab was opened with, if there was one. @param {ServerInfo} server */
export async function finishHandover(server) {
  const fragment = recallInTab("handover");
  if (!fragment) return;
  await adoptKey(server, fragment.slice(FRAGMENT.length).toLowerCase());
  rememberInTab("handover", "");
}
