// Which evenings this browser plays in, and its tokens for their matches.

import { isRefusal, Refusal, Resource } from "./api.js";
import { eveningKey, keysFrom, recallJson, remember } from "./store.js";

const ATTENDING = "attending.";
// An evening that everyone has walked away from never ends by itself.
const STALE_MILLISECONDS = 12 * 3600_000;

/** The IDs of the unfinished evenings in which this browser has a place. */
export const attendedEvenings = () =>
  keysFrom(ATTENDING)
    .filter((key) => Date.now() - recallJson(key)?.changed < STALE_MILLISECONDS)
    .map((key) => key.slice(ATTENDING.length));

/**
 * Stores what a view says of this browser's part. An evening's token is also that of its player's matches.
 * @param {Resource} resource @param {OwnPart} part @param {boolean} hasLeft
 */
export function notePart(resource, { phase, you, version, your_matches: matches }, hasLeft) {
  for (const match of matches) {
    new Resource("matches", match).token ||= resource.token;
    remember(eveningKey(match), resource.id);
  }
  const key = ATTENDING + resource.id;
  if (phase === "over" || you === null || hasLeft) remember(key, "");
  else if (recallJson(key)?.version !== version) remember(key, JSON.stringify({ version, changed: Date.now() }));
}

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
    if (isRefusal(error, 403) && resource.token === token) resource.token = "";
    remember(ATTENDING + id, "");
    return null;
  }
}
