// What this browser remembers. A key for each thing, so that two tabs never undo each other.

import { STORAGE_SCOPE } from "./platform.js";

const PREFIX = `${STORAGE_SCOPE}battleship.1.`;

/** What the browser's storage did not take. It lasts as long as the page. @type {Map<string, string>} */
const unsaved = new Map();
/** @typedef {(state: "full" | "turned off") => void} FailureListener */
/** @type {FailureListener | undefined} */
let failureListener;

/** Null if the browser refuses it, as one that blocks all cookies does. @param {"localStorage" | "sessionStorage"} name */
function storage(name) {
  try {
    return window[name];
  } catch {
    return null;
  }
}

const [local, session] = [storage("localStorage"), storage("sessionStorage")];

/** Hears of the first value that cannot be saved. @param {FailureListener} listener */
export function onStorageFailure(listener) {
  failureListener = listener;
}

/** "" if there is nothing. @param {string} key */
export const recall = (key) => unsaved.get(PREFIX + key) ?? local?.getItem(PREFIX + key) ?? "";

/** @param {string} key @param {string} value "" forgets it */
export function remember(key, value) {
  unsaved.delete(PREFIX + key);
  if (!value) return local?.removeItem(PREFIX + key);
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    unsaved.set(PREFIX + key, value);
    failureListener?.(local ? "full" : "turned off");
    failureListener = undefined;
  }
}

/** Null if it is empty or damaged. @param {string} text a value that was stored as JSON */
export function jsonIn(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {string} key */
export const recallJson = (key) => jsonIn(recall(key));

/** The stored keys that begin with `start`, in order. @param {string} start */
export const keysFrom = (start) =>
  [...new Set([...Object.keys(local ?? {}), ...unsaved.keys()])]
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length))
    .sort();

/**
 * Hears when another tab changes a key. A `key` that ends in a dot stands for all that begin with it.
 * @param {string} key @param {() => void} listener
 */
export function onChangeElsewhere(key, listener) {
  addEventListener("storage", (event) => {
    if (key.endsWith(".") ? event.key?.startsWith(PREFIX + key) : event.key === PREFIX + key) listener();
  });
}

/** What this tab alone remembers, until it is closed. @param {string} key */
export const recallInTab = (key) => session?.getItem(PREFIX + key) ?? "";

/** @param {string} key @param {string} value "" forgets it */
export const rememberInTab = (key, value) => session?.setItem(PREFIX + key, value);

/** True only the first time that this tab asks. @param {string} key */
export function isFirstTime(key) {
  const isFirst = !recallInTab(key);
  rememberInTab(key, "seen");
  return isFirst;
}

/** The key of the token for a match or an evening. @param {string} id */
export const tokenKey = (id) => `token.${id}`;

/** The key of the ID of a match's evening, which is the way on if the server loses the match. @param {string} match */
export const eveningKey = (match) => `evening.${match}`;

/** 128 random bits. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Lets the server tell a second copy of a request from a new one. */
export const requestId = () => randomId().slice(0, 12);
