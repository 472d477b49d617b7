// A position as the text after "#": rules=classic&misses=A1,B2&hits=E5&v=1. The version comes last,
// so that a link which a chat has cut short is never read as another position.

import { isRefusal, request } from "./api.js";
import { cellName } from "./cells.js";
import { linkTo } from "./platform.js";
import { emptyPosition, fieldsOf, LISTS } from "./solver_position.js";

const VERSION = "1";
const KEYS = ["rules", ...Object.keys(LISTS), "sunk_count", "partial", "v"];
const MOST_QUOTED = 24;
/** @type {Record<string, Mark>} */
const REVIEW_MARKS = { M: "miss", H: "hit", S: "sunk" };

export class DamagedLink extends Error {}

/** @param {string} text */
const quoted = (text) => `“${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text}”`;

/** @param {Position} position @param {object} more keys that are no part of the position */
export const textOf = (position, more = {}) =>
  Object.entries({ ...fieldsOf(position), ...more, v: VERSION })
    .map(([key, value]) => `${key}=${value}`)
    .join("&");

/** @param {string} text */
export const addressOf = (text) => linkTo(`/solver#${text}`);

/** @param {ReplayData} review @param {KnownPosition} known */
export function reviewLink({ rules, rows, columns }, { marks, sunk_count: sunkCount, partial }) {
  const position = {
    setup: /** @type {Setup} */ ({ rules, rows, columns }),
    marks: [...marks].map((letter) => REVIEW_MARKS[letter] ?? ""),
    sunkCount: sunkCount ?? null,
  };
  return addressOf(textOf(position, partial ? { partial: "yes" } : {}));
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new DamagedLink("It has a “%” that stands for no character.");
  }
}

/** @param {string} text */
function readKeys(text) {
  const pairs = decoded(text)
    .split("&")
    .map((pair) => [pair.split("=")[0], pair.split("=").slice(1).join("=")]);
  const values = new Map(pairs.map(([key, value]) => [key, value]));
  const version = values.get("v");
  if (!version) throw new DamagedLink(`It does not end in “v=${VERSION}”, so it may have been cut short.`);
  if (version !== VERSION) {
    throw new DamagedLink(`It is of version ${quoted(version)}, and this page reads version ${VERSION}.`);
  }
  const seen = new Set();
  for (const [key] of pairs) {
    if (!KEYS.includes(key)) throw new DamagedLink(`It has the unknown key ${quoted(key)}.`);
    if (seen.has(key)) throw new DamagedLink(`It has the key ${quoted(key)} twice.`);
    seen.add(key);
  }
  return values;
}

/** @param {Setup} setup @param {Map<string, string>} values */
function readMarks(setup, values) {
  const { marks } = emptyPosition(setup);
  const names = marks.map((_, cell) => cellName(setup, cell));
  for (const [key, mark] of Object.entries(LISTS)) {
    for (const name of values.get(key) ? String(values.get(key)).split(",") : []) {
      const cell = names.indexOf(name.toUpperCase());
      if (cell < 0) throw new DamagedLink(`${quoted(name)} in “${key}” is no cell from A1 to ${names.at(-1)}.`);
      if (marks[cell]) throw new DamagedLink(`It marks ${names[cell]} twice.`);
      marks[cell] = mark;
    }
  }
  return marks;
}

/** @param {Setup} setup @param {Map<string, string>} values */
function readCount({ ships }, values) {
  const count = values.get("sunk_count");
  if (count === undefined) return null;
  if (!/^\d+$/.test(count) || Number(count) > ships.length) {
    throw new DamagedLink(`${quoted(count)} in “sunk_count” is no number from 0 to ${ships.length}.`);
  }
  if (values.get("sunk")) throw new DamagedLink("It has both “sunk” and “sunk_count”.");
  return Number(count);
}

/**
 * Throws `DamagedLink` with the cause.
 * @param {string} text @param {Setup[]} known rules that need no request; those that did are added
 * @returns {Promise<{position: Position, isPartial: boolean}>}
 */
export async function readLink(text, known) {
  const values = readKeys(text);
  const rules = values.get("rules");
  if (!rules) throw new DamagedLink("It names no rules.");
  let setup = known.find((each) => each.rules === rules);
  if (!setup) {
    const refuse = (/** @type {Error} */ error) =>
      Promise.reject(isRefusal(error, 400) ? new DamagedLink(error.message) : error);
    setup = /** @type {Setup} */ (await request("rules", { rules }).catch(refuse));
    known.push(setup);
  }
  const position = { setup, marks: readMarks(setup, values), sunkCount: readCount(setup, values) };
  return { position, isPartial: values.has("partial") };
}
