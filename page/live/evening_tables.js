import { h } from "./dom.js";
import { icon } from "./icons.js";

const STATES = { pending: "To come", playing: "Live: watch", played: "Review", bye: "Bye", walkover: "Walkover" };

/** @param {Evening} evening @param {(player: number) => HTMLElement | null} dropButton */
export function standingsOf(evening, dropButton) {
  const headings = ["#", "Player", "Won", "Lost"].map((label) => h("th", { scope: "col" }, label));
  return h(
    "table",
    { class: "standings" },
    h("thead", {}, h("tr", {}, ...headings, h("td"))),
    h(
      "tbody",
      {},
      ...evening.standings.map(({ player, rank, wins, losses, out }) => {
        const { name, dropped } = evening.players[player];
        return h(
          "tr",
          { class: player === evening.you ? "you" : null },
          h("td", {}, `${rank}`),
          h(
            "th",
            { scope: "row" },
            h("bdi", {}, name),
            h("small", {}, dropped ? " left" : out ? " out" : player === evening.you ? " you" : ""),
          ),
          h("td", {}, `${wins}`),
          h("td", {}, `${losses}`),
          h("td", {}, evening.winners.includes(player) ? icon("trophy") : dropButton(player)),
        );
      }),
    ),
  );
}

/** @param {Evening} evening @param {Pairing} pairing */
function pairingCard(evening, { players, state, match, winner }) {
  const sides = players.map((player) => {
    if (player === null) return state !== "bye" && h("span", { class: "muted" }, "To be decided");
    const hasWon = player === winner && state !== "bye";
    return h(
      "span",
      { class: hasWon ? "winner" : null },
      h("bdi", {}, evening.players[player].name),
      hasWon && icon("check"),
      hasWon && h("span", { class: "spoken" }, " won"),
    );
  });
  const isYours = evening.you !== null && players.includes(evening.you);
  const link = match ? { href: `/m/${match}`, "data-key": match } : undefined;
  return h(
    "li",
    {},
    h(
      match ? "a" : "div",
      { class: `pairing is-${state} ${isYours ? "you" : ""}`, ...link },
      ...sides,
      h("small", {}, isYours && state === "playing" ? "Live: play" : STATES[state]),
    ),
  );
}

/** A knockout's rounds make a bracket. @param {Evening} evening */
export function roundsOf(evening) {
  const isKnockout = evening.format === "knockout";
  return h(
    "div",
    { class: `rounds ${evening.format}` },
    ...evening.rounds.map((pairings, index) => {
      const name = isKnockout && ["Final", "Semi-finals", "Quarter-finals"][evening.rounds.length - 1 - index];
      return h(
        "section",
        {},
        h("h3", {}, name || `Round ${index + 1}`),
        h("ul", {}, ...pairings.map((pairing) => pairingCard(evening, pairing))),
      );
    }),
  );
}
