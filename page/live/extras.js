// What only a server offers. The site's build puts page/site/extras.js in this file's place.

import { showEvening } from "./evening.js";
import { handoverButton } from "./handover.js";
import { invitation } from "./invitation.js";
import { showLadder } from "./ladder.js";
import { openNewEvening, openNewMatch } from "./new_game.js";
import { NextMatch } from "./next_match.js";
import { linkTo } from "./platform.js";
import { playerKey } from "./player.js";
import { card } from "./widgets.js";

export { ratingChange } from "./ladder_player.js";

/** @typedef {[picture: import("./icons.js").IconName, title: string, detail: string, onclick: () => void]} Tile */

/** The lobby's tiles before and after those that it always has. @param {ServerInfo} server @returns {{first: Tile[], last: Tile[]}} */
export function extraTiles(server) {
  const { fewest_players: fewest, most_swiss_players: most } = server.limits;
  return {
    first: [
      ["friends", "Invite a friend", "By link or QR code", () => openNewMatch(server, false)],
      ["ladder", "Play a rated match", "People and bots", () => location.assign(linkTo("/ladder#play"))],
    ],
    last: [
      ["review", "The ladder", "Ranking and live matches", () => location.assign(linkTo("/ladder"))],
      ["trophy", "Run an evening", `For ${fewest} to ${most} players`, () => openNewEvening(server)],
    ],
  };
}

/** What stands beside the lobby's lists. */
export const extraCards = () => [playerKey() && handoverButton(), card("Bring others here", invitation("/"))];

/** By the first part of their paths. @type {Map<string, (server: ServerInfo, id: string) => unknown>} */
export const EXTRA_PAGES = new Map([
  ["e", showEvening],
  ["ladder", showLadder],
]);

/** Leads a player to their next match of an evening, from any page. @type {NextMatch | null} */
export const nextMatch = new NextMatch();

export const WHY_MISSING = "It may have been cancelled, or left for too long.";
