// page/live/platform.js as the site has it: the engine runs in this browser, and all pages are one file.

import { EngineLink } from "./engine_link.js";

// These take seconds, in which a move must not wait.
const IS_SLOW = /\/(review|stats|replay)$/;

const engine = new EngineLink(true);
/** Slow requests take turns, which bounds the memory. @type {Promise<unknown>} */
let slowTurn = Promise.resolve();

/** @type {typeof import("../live/platform.js").transport} */
export function transport(head, body, signal) {
  // Without this, a browser that is short of space may delete the matches.
  if (head.method === "POST" && head.path === "/api/matches") navigator.storage?.persist?.().catch(() => {});
  if (!IS_SLOW.test(head.path)) return engine.request(head, body, signal);
  const answer = slowTurn.then(async () => {
    const own = new EngineLink(false);
    return own.request(head, body, signal).finally(() => own.stop());
  });
  slowTurn = answer;
  return answer;
}

/** A plain web server has only this one page to give, so the path goes after a "?". @param {string} path */
export const linkTo = (path) => (path === "/" ? "./" : `./?${path.slice(1)}`);

// Chats and shops add parameters of their own to a link, and may escape its slash or end it with "=".
export const currentPath = () => `/${new URLSearchParams(location.search).keys().next().value ?? ""}`;
