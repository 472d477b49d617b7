import { isRefusal, request, sleep } from "./api.js";
import { dailyStatus } from "./daily.js";
import { h } from "./dom.js";
import { eveningEntry } from "./evening_list.js";
import { extraCards, extraTiles, nextMatch } from "./extras.js";
import { sendLeftovers } from "./follower.js";
import { openHotSeat } from "./hot_seat.js";
import { icon } from "./icons.js";
import { listEntry } from "./list_entry.js";
import { openNewMatch } from "./new_game.js";
import { linkTo } from "./platform.js";
import { collectSeats, playerKey } from "./player.js";
import { shipArt } from "./ship_art.js";
import { recall, tokenKey } from "./store.js";
import { card, pluralised, refill, showScreen } from "./widgets.js";

const POLL_MILLISECONDS = 2000;
const LIVE_SHOWN = 40;
const FINISHED_SHOWN = 5;
const PAST_SHOWN = 3;

/** @param {import("./icons.js").IconName} picture @param {string} title @param {string} detail @param {() => void} onclick */
const tile = (picture, title, detail, onclick) =>
  h("button", { class: "tile", onclick }, icon(picture), h("span", {}, h("b", {}, title), h("small", {}, detail)));

/** @param {string} title @param {HTMLElement[]} entries */
const section = (title, entries, ifEmpty = "") =>
  (entries.length > 0 || ifEmpty) &&
  card(title, entries.length > 0 ? h("ul", { class: "list" }, ...entries) : h("p", { class: "muted" }, ifEmpty));

/** @param {Listing["matches"][0]} match @param {string} verb */
function matchEntry({ match, players, rules_name, phase, moves, rated }, verb) {
  const progress =
    { waiting: "waiting for an opponent", placing: "placing ships" }[String(phase)] ?? pluralised(moves, "shot");
  return listEntry(
    linkTo(`/m/${match}`),
    players.join(" v "),
    `${rated ? "Rated · " : ""}${rules_name} · ${progress}`,
    verb,
  );
}

/** The latest few, and the way to all of them. @param {ListedEvening[]} evenings */
function pastEntries(evenings) {
  const past = evenings.flatMap((listed) =>
    listed.past && listed.started ? { ...listed, started: listed.started } : [],
  );
  past.sort((one, other) => other.started.localeCompare(one.started));
  const all = past.length > PAST_SHOWN ? [listEntry(linkTo("/e/all"), "Older evenings", "", "All")] : [];
  return [...past.slice(0, PAST_SHOWN).map(eveningEntry), ...all];
}

/** @param {Listing} listing @param {ServerInfo} server */
function sections({ matches, evenings }, { standalone }) {
  const isMine = (/** @type {Listing["matches"][0]} */ match) => Boolean(recall(tokenKey(match.match)));
  const running = matches.filter((match) => match.phase !== "over");
  const mine = running.filter(isMine);
  const others = running.filter((match) => !isMine(match));
  return [
    section(
      "Your matches",
      mine.map((match) => matchEntry(match, "Resume")),
      standalone ? "None is under way. A match that you leave waits for you here." : "",
    ),
    section(
      "Open seats",
      others.filter((match) => match.phase === "waiting").map((match) => matchEntry(match, "Join")),
      standalone ? "" : "Nobody is waiting for an opponent.",
    ),
    section("Evenings", evenings.filter(({ past }) => !past).map(eveningEntry)),
    section(
      "Live now",
      others
        .filter((match) => match.phase !== "waiting")
        .slice(0, LIVE_SHOWN)
        .map((match) => matchEntry(match, "Watch")),
      standalone ? "" : "No match to watch yet.",
    ),
    section(
      "Finished",
      matches
        .filter((match) => match.phase === "over")
        .sort((one, other) => Number(isMine(other)) - Number(isMine(one)))
        .slice(0, FINISHED_SHOWN)
        .map((match) => matchEntry(match, "Review")),
    ),
    section("Past evenings", pastEntries(evenings)),
  ];
}

/** A text that changes whenever a seat is taken. @param {Listing} listing */
const seatsIn = ({ matches, evenings }) =>
  JSON.stringify([
    matches.map(({ match, players }) => [match, players]),
    evenings.map(({ evening, players }) => [evening, players]),
  ]);

/** Null where the site's storage fails. The site says so itself, and the solver still works. @returns {Promise<Listing | null>} */
async function listingIfStored() {
  try {
    return await request("matches");
  } catch (error) {
    if (isRefusal(error, 409)) return null;
    throw error;
  }
}

/** @param {ServerInfo} server */
export async function showLobby(server) {
  const { first, last } = extraTiles(server);
  const lists = h("div", { class: "stack" });
  showScreen(
    "lobby",
    h(
      "div",
      { class: "page" },
      h(
        "header",
        { class: "hero" },
        h("h1", {}, recall("name") ? `Ahoy, ${recall("name")}` : "Welcome aboard"),
        h("p", {}, "Hide your fleet. Find theirs first."),
        h("div", { class: "convoy" }, shipArt(3, "Submarine"), shipArt(5), shipArt(4)),
      ),
      h(
        "div",
        { class: "tiles" },
        ...first.map((each) => tile(...each)),
        tile("bot", "Play the computer", `${server.levels.length} levels, with hints`, () =>
          openNewMatch(server, true),
        ),
        tile("device", "Pass and play", "Two people, one phone", () => openHotSeat(server)),
        tile("calendar", "Daily fleet", dailyStatus(), () => location.assign(linkTo("/daily"))),
        tile("target", "Solver", "The odds for any position", () => location.assign(linkTo("/solver"))),
        ...last.map((each) => tile(...each)),
        (playerKey() || recall("name")) &&
          tile("stats", "Your statistics", "Record and habits", () => location.assign(linkTo("/stats"))),
      ),
      h("div", { class: "with-aside" }, lists, h("div", { class: "stack" }, ...extraCards())),
    ),
  );
  sendLeftovers();
  for (let seated = ""; ; await sleep(POLL_MILLISECONDS)) {
    if (document.hidden) continue;
    const listing = await listingIfStored();
    if (!listing) continue;
    // Any seat that is newly taken may be this player's, on another device.
    if (seated !== seatsIn(listing)) {
      await collectSeats();
      await nextMatch?.claimSeats(listing);
    }
    seated = seatsIn(listing);
    refill(lists, ...sections(listing, server));
  }
}
