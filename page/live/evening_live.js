// How an evening's matches are getting on, for the organiser and the projector.

import { request, sleep } from "./api.js";
import { h } from "./dom.js";
import { linkTo } from "./platform.js";
import { clockText } from "./widgets.js";

const POLL_MILLISECONDS = 2000;
const HOLDUPS_SHOWN = 5;

/**
 * Polls, since an event for each shot of 32 matches would be too much for a phone.
 * @param {import("./api.js").Resource} resource @param {() => boolean} isWanted @param {(matches: MatchInPlay[]) => void} show
 */
export async function followMatchesInPlay(resource, isWanted, show) {
  for (; ; await sleep(POLL_MILLISECONDS)) {
    if (!document.hidden && isWanted()) show((await request(`${resource.path}/live`)).matches);
  }
}

/** Whom the matches wait for: first those who are away, and then the slowest. @param {Evening} evening @param {MatchInPlay[]} matches */
export function holdups(evening, matches) {
  const waits = matches
    .flatMap((match) => match.seats.filter((seat) => seat.due).map((seat) => ({ ...match, ...seat })))
    .filter(({ player }) => evening.players[player])
    .sort((one, other) => Number(other.away) - Number(one.away) || other.waited - one.waited);
  const shown = waits.filter((wait, place) => wait.away || place < HOLDUPS_SHOWN);
  const entry = (/** @type {typeof waits[0]} */ { match, player, round, phase, away, waited }) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: linkTo(`/m/${match}`), "data-key": `${match} ${player}` },
        h(
          "span",
          {},
          h("b", {}, h("bdi", {}, evening.players[player].name)),
          h("small", {}, `Round ${round} · ${phase === "placing" ? "has not placed a fleet" : "is to fire"}`),
        ),
        h("span", { class: away ? "pill fire" : "pill" }, `${away ? "Away · " : ""}${clockText(1000 * waited)}`),
      ),
    );
  return [
    h(
      "h2",
      {},
      "Waiting for ",
      h("small", {}, `${matches.length} ${matches.length === 1 ? "match" : "matches"} in play`),
    ),
    h("ul", { class: "list holdups" }, ...shown.map(entry)),
  ];
}
