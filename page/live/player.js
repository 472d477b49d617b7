// This browser's player: a secret key, made when it first takes a seat. Only the requests that need the key carry it.

import { isRefusal, request, Resource } from "./api.js";
import { randomId, recall, remember, rememberInTab } from "./store.js";

/** "" if this browser has no player. */
export const playerKey = () => recall("player");

/**
 * A route of the player whose key it is. Null if the server does not know that key.
 * @param {string} path @param {string} key
 */
export async function askAsPlayer(path, key = playerKey()) {
  try {
    return await request(path, undefined, { key });
  } catch (error) {
    if (isRefusal(error, 403, /no player's here/)) return null;
    throw error;
  }
}

/** The key is stored before it is sent, so a retry, a reload and a second tab all make the same player. @param {string} name */
async function createPlayer(name) {
  while (!playerKey()) {
    const key = recall("player.new") || randomId();
    remember("player.new", key);
    await request("players", { name, key });
    // Two tabs that drew a key at the same moment both go on with the one that was stored last.
    if (!playerKey() && recall("player.new") === key) remember("player", key);
  }
  remember("player.new", "");
}

/**
 * The key to take a seat with, as a player of that name. "" for a terminal's host, which keeps no players.
 * @param {ServerInfo} server @param {string} name
 */
export async function keyToPlay(server, name) {
  if (server.hosted) return "";
  if (!playerKey()) await createPlayer(name);
  const key = playerKey();
  /** @type {Player | null} */
  const player = await askAsPlayer("player", key);
  if (!player) {
    // The key is kept, since the server that knows it may come back to this address.
    await request("players", { name, key });
    rememberInTab("news", "This server did not know your player, so it has been added again.");
  } else if (player.name !== name.trim()) {
    await request("player", { name }, { key });
  }
  return key;
}

/** Stores the tokens for the seats that this player took on other devices. */
export async function collectSeats() {
  /** @type {{seats: {kind: "matches" | "evenings", id: string, token: string}[]} | null} */
  const answer = playerKey() ? await askAsPlayer("seats") : null;
  for (const { kind, id, token } of answer?.seats ?? []) new Resource(kind, id).token ||= token;
}
