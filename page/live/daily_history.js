// The dates of the player's own calendar, and what this browser keeps of each. A date is text, as "2027-01-31".

import { jsonIn, keysFrom, onChangeElsewhere, recall, remember } from "./store.js";

const KEY = "daily.";
const VERSION = 1;
const MOST_SHOTS = 100;
const DAY_MILLISECONDS = 86_400_000;
// The calendars of two places differ by up to this many days.
const MOST_DAYS_APART = 2;

// Dates are counted in UTC, where daylight saving makes no day longer or shorter.

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {string} date @param {number} days */
export const shifted = (date, days) => dateAt(Date.parse(date) + days * DAY_MILLISECONDS);

/** @param {string} text */
const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0 && shifted(text, 0) === text;

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export const dateInWords = (date, parts) => new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

export function today() {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** The milliseconds until a date begins here. @param {string} date */
export function timeUntil(date) {
  const [year, month, day] = date.split("-").map(Number);
  return new Date(year, month - 1, day).getTime() - Date.now();
}

/** Null if there is none, or if it is damaged. @param {string} date */
export const recordOf = (date) => recordIn(recall(KEY + date));

/** @param {string} text @returns {DailyRecord | null} */
function recordIn(text) {
  const { version, shots, par } = jsonIn(text) ?? {};
  if (version !== VERSION || !Array.isArray(shots) || shots.length > MOST_SHOTS) return null;
  if (!shots.every((cell) => typeof cell === "string" && cell.length <= "J10".length)) return null;
  return Number.isInteger(par) && par > 0 && shots.length > 0 ? { shots, par } : { shots };
}

/**
 * Whether an imported value is a day's record that should replace the one here. A finished day stands.
 * @param {string} key @param {string} text
 */
export function isFurtherDay(key, text) {
  const [here, imported] = [recordIn(recall(key)), recordIn(text)];
  if (!key.startsWith(KEY) || !imported || here?.par) return false;
  return Boolean(imported.par) || imported.shots.length > (here?.shots.length ?? 0);
}

/** @param {string} date @param {DailyRecord} record */
export const saveRecord = (date, record) => remember(KEY + date, JSON.stringify({ version: VERSION, ...record }));

/** @param {() => void} listener */
export const onRecordChangedElsewhere = (listener) => onChangeElsewhere(KEY, listener);

/** Oldest first. */
export const finishedDates = () =>
  keysFrom(KEY)
    .map((key) => key.slice(KEY.length))
    .filter((date) => isDate(date) && recordOf(date)?.par);

/** For each of these dates, how many in a row end with it. @param {string[]} dates oldest first */
function runsOf(dates) {
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const date of dates) runs.set(date, (runs.get(shifted(date, -1)) ?? 0) + 1);
  return runs;
}

/** The streak that finishing a date makes. @param {string} date */
export const streakWith = (date) => (runsOf(finishedDates()).get(shifted(date, -1)) ?? 0) + 1;

/** A streak lasts until a whole day has gone by unplayed. Someone who went west may have played tomorrow. */
export function streaks() {
  const runs = runsOf(finishedDates());
  const [first, last] = [shifted(today(), -1), shifted(today(), MOST_DAYS_APART)];
  const alive = [...runs].filter(([date]) => date >= first && date <= last).map(([, run]) => run);
  return { current: Math.max(0, ...alive), best: Math.max(0, ...runs.values()) };
}

/** Today, unless midnight came in the middle of a game and the player has not gone on from it. */
export function dateToPlay() {
  const yesterday = shifted(today(), -1);
  const record = recordOf(yesterday);
  return record && record.shots.length > 0 && !record.par && !recordOf(today()) ? yesterday : today();
}
