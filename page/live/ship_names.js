// What this player calls the ships. The routes always give the classic names, and say what each other set calls them.

import { recall } from "./store.js";

export const SHIP_NAMES_KEY = "ship_names";

/** @typedef {{name: string, description: string, renames: Record<string, string>}} NameSet */

/** They come with the server's description of itself, which every page asks for first. @type {NameSet[]} */
let sets = [];
// A page keeps the names that it began with, since its screens hold on to views.
const chosen = recall(SHIP_NAMES_KEY);

export const nameSets = () => sets;

/** @param {string} text */
function renamed(text) {
  const renames = sets.find((set) => set.name === chosen)?.renames ?? {};
  const names = Object.keys(renames);
  // In one pass, since one ship's new name is another's old one.
  return names.length > 0 ? text.replace(new RegExp(names.join("|"), "g"), (name) => renames[name]) : text;
}

/** @param {any} value @param {string} key the one that holds it, or its list */
function renameWithin(value, key) {
  if (typeof value !== "object" || value === null) return;
  if (Array.isArray(value)) return value.forEach((item) => renameWithin(item, key));
  for (const field of { ships: ["name"], shots: ["ship", "struck"] }[key] ?? []) {
    if (typeof value[field] === "string") value[field] = renamed(value[field]);
  }
  // A review's sentence for a shot begins with its player's name, which must stay as it is.
  if (key === "shots" && value.text) value.text = value.by + renamed(value.text.slice(value.by.length));
  for (const [inner, item] of Object.entries(value)) renameWithin(item, inner);
}

/** Reads a route's answer or event, with the ships in it called by this player's names. @param {string} json */
export function parseAnswer(json) {
  const answer = JSON.parse(json);
  sets = answer?.ship_names ?? sets;
  if (chosen) renameWithin(answer, "");
  return answer;
}
