// page/live/platform.js as the site has it: the engine runs in this browser, and all pages are one file.

import { EngineLink } from "./engine_link.js";

// These take seconds, in which a move must not wait.
const IS_SLOW = /\/(review|stats|replay)$/;

const engine = new EngineLink(true);
/** A count of layouts can take 130 MB, so hints and slow requests take turns. @type {Promise<unknown>} */
let turn = Promise.resolve();
let hasGivenHint = false;

// A page that the browser keeps for Back is frozen with its workers, and one that is frozen in the middle of a
// transaction would block the storage for the next page.
addEventListener("pagehide", () => EngineLink.stopAll());

/** @type {typeof transport} */
async function askOwnWorker(head, body, signal) {
  if (hasGivenHint) engine.replaceWorker();
  hasGivenHint = false;
  const own = new EngineLink(false);
  return own.request(head, body, signal).finally(() => own.stop());
}

/** @type {typeof import("../live/platform.js").transport} */
export function transport(head, body, signal) {
  // Without this, a browser that is short of space may delete the matches.
  if (head.method === "POST" && head.path === "/api/matches") navigator.storage?.persist?.().catch(() => {});
  const isHint = head.path.endsWith("/hint");
  if (!isHint && !IS_SLOW.test(head.path)) return engine.request(head, body, signal);
  const answer = turn.then(() => {
    hasGivenHint ||= isHint;
    return isHint ? engine.request(head, body, signal) : askOwnWorker(head, body, signal);
  });
  turn = answer;
  return answer;
}

/** A plain web server has only this one page to give, so the path goes after a "?". @param {string} path */
export const linkTo = (path) => (path === "/" ? "./" : `./?${path.slice(1)}`);

// Chats add parameters of their own to a link, and may escape its slash or end it with "=".
export function currentPath() {
  const parameters = new URLSearchParams(location.search.replaceAll("?", "&"));
  return `/${[...parameters].find(([, value]) => !value)?.[0] ?? ""}`;
}

export const STORAGE_SCOPE = "";
