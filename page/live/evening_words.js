// What several of an evening's screens say.

import { pluralised } from "./widgets.js";

export const FORMAT_NAMES = { "round-robin": "Round robin", knockout: "Knockout", swiss: "Swiss" };

/** The numbers of those who are in it. @param {Evening} evening */
export const present = (evening) => evening.players.flatMap((player, index) => (player.dropped ? [] : index));

/** "Swiss · round 2 of 5". @param {Evening} evening */
export function progressText({ format, phase, rounds, planned_rounds: planned }) {
  if (format !== "swiss" || !planned) return FORMAT_NAMES[format];
  if (phase === "playing") return `Swiss · round ${rounds.length} of ${planned}`;
  return `Swiss · ${pluralised(rounds.length || planned, "round")}`;
}

/** @param {Evening} evening one that is over */
export function outcomeText({ winners, players, ended_early: isEarly }) {
  const names = winners.map((index) => players[index].name);
  const early = isEarly ? "Ended early. " : "";
  if (names.length === 0) return `${early}Nobody has won.`;
  if (names.length > 4) return `${early}${names.length} players share the win!`;
  return `${early}${names.join(" and ")} ${names.length > 1 ? "share the win" : "wins the evening"}!`;
}

/** @param {Evening} evening @param {number} index */
export function roundName({ format, rounds }, index) {
  const name = format === "knockout" && ["Final", "Semi-finals", "Quarter-finals"][rounds.length - 1 - index];
  return name || `Round ${index + 1}`;
}
