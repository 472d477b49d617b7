// Which evenings this browser plays in, and its tokens for their matches.

import { isRefusal, Refusal, Resource } from "./api.js";
import { eveningKey, keysFrom, recallJson, remember } from "./store.js";
import { toast } from "./widgets.js";

const ATTENDING = "attending.";
// An evening that everyone has walked away from never ends by itself.
const STALE_MILLISECONDS = 12 * 3600_000;
// One that is over can still go on: its organiser may replay a match, or begin again with the same people.
const AFTERMATH_MILLISECONDS = 30 * 60_000;

/** The IDs of the evenings that may have another match for this browser. */
export const attendedEvenings = () =>
  keysFrom(ATTENDING)
    .filter((key) => Date.now() < recallJson(key)?.until)
    .map((key) => key.slice(ATTENDING.length));

/**
 * Stores what a view says of this browser's part. An evening's token is also that of its player's matches.
 * @param {Resource} resource @param {OwnPart} part @param {boolean} hasLeft
 */
export function notePart(resource, { phase, you, version, again, your_matches: matches }, hasLeft) {
  for (const match of matches) {
    new Resource("matches", match).token ||= resource.token;
    remember(eveningKey(match), resource.id);
  }
  const key = ATTENDING + resource.id;
  const known = recallJson(key);
  if (you === null || hasLeft || (phase === "over" && !known)) return remember(key, "");
  if (again) {
    new Resource("evenings", again).token ||= resource.token;
    attend(again, 0, STALE_MILLISECONDS);
    remember(key, "");
  } else if (known?.version !== version) {
    attend(resource.id, version, phase === "over" ? AFTERMATH_MILLISECONDS : STALE_MILLISECONDS);
  }
}

/** @param {string} id @param {number} version @param {number} milliseconds */
const attend = (id, version, milliseconds) =>
  remember(ATTENDING + id, JSON.stringify({ version, until: Date.now() + milliseconds }));

/** Null if this browser has no part in that evening. @param {string} id @returns {Promise<OwnPart | null>} */
export async function askOwnPart(id) {
  const resource = new Resource("evenings", id);
  const { token } = resource;
  try {
    const part = token ? await resource.get("/next") : null;
    if (part) notePart(resource, part, part.left);
    else remember(ATTENDING + id, "");
    return part;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (isRefusal(error, 403) && resource.token === token) {
      resource.token = "";
      if (recallJson(ATTENDING + id)?.version) toast("Your place in the evening has moved to another device.");
    }
    remember(ATTENDING + id, "");
    return null;
  }
}
