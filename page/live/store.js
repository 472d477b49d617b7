// What this browser remembers. A key for each thing, so that two tabs never undo each other.

const PREFIX = "battleship.1.";

/** "" if there is nothing. @param {string} key */
export const recall = (key) => localStorage.getItem(PREFIX + key) ?? "";

/** @param {string} key @param {string} value "" forgets it */
export function remember(key, value) {
  if (value) localStorage.setItem(PREFIX + key, value);
  else localStorage.removeItem(PREFIX + key);
}

/** Hears of a change made in another tab. @param {string} key @param {() => void} listener */
export function onChangeElsewhere(key, listener) {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) listener();
  });
}

/** What this tab alone remembers, until it is closed. @param {string} key */
export const recallInTab = (key) => sessionStorage.getItem(PREFIX + key) ?? "";

/** @param {string} key @param {string} value "" forgets it */
export const rememberInTab = (key, value) => sessionStorage.setItem(PREFIX + key, value);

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
