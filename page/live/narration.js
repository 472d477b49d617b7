import { pluralised } from "./widgets.js";

/** @param {View} view @param {number} seat */
export const nameOf = (view, seat) => view.seats[seat].name ?? "Open seat";

/** Whether the match counts for nothing, since its log was lost or damaged. @param {View} view */
export const isVoid = (view) => view.reason === "void";

/** What the guest of a terminal's host must know before placing. @param {View} view */
export const refereeWarning = (view) =>
  `${nameOf(view, 0)} is both your opponent and the referee: their machine sees your fleet.`;

/** "miss", "hit" or "sunk". @param {Shot} shot */
export const markOf = (shot) => shot.answer.split(" ")[0];

/** The shots, a list for each turn. @param {Shot[]} shots */
export function callsOf(shots) {
  /** @type {Shot[][]} */
  const calls = [];
  for (const shot of shots) {
    if (calls.at(-1)?.[0].call === shot.call) calls.at(-1)?.push(shot);
    else calls.push([shot]);
  }
  return calls;
}

/** The calls that the other side has made since this seat last fired. @param {View} view @param {number} seat */
export const callsSinceTurnOf = ({ shots }, seat) =>
  callsOf(shots.slice(shots.map((shot) => shot.by).lastIndexOf(seat) + 1));

/** Who needs the device next, where two people share one. @param {View} view */
export const seatDue = ({ turn, seats }) => turn ?? (seats[0].placed ? 1 : 0);

/** "the Cruiser" or "a Destroyer", or else "a ship of 3" or "a ship". @param {Shot} shot */
function struckShip({ struck, answer }) {
  const length = /^sunk (\d)/.exec(answer)?.[1];
  return struck ?? (length ? `a ship of ${length}` : "a ship");
}

/** "You sank the Cruiser at B7.", or "Bob hit at B7, and missed at C3, D4." @param {View} view @param {Shot[]} call */
export function describeCall(view, call) {
  const named = call.filter((shot) => markOf(shot) === "sunk" || shot.ship);
  const parts = named.map((shot) => `${markOf(shot) === "sunk" ? "sank" : "hit"} ${struckShip(shot)} at ${shot.cell}`);
  for (const [mark, verb] of [
    ["hit", "hit"],
    ["miss", "missed"],
  ]) {
    const cells = call.filter((shot) => markOf(shot) === mark && !named.includes(shot)).map((shot) => shot.cell);
    if (cells.length > 0) parts.push(`${verb} at ${cells.join(", ")}`);
  }
  return `${call[0].by === view.you ? "You" : nameOf(view, call[0].by)} ${parts.join("; ")}.`;
}

/** "Bob is aiming", or "Bob is away". @param {View} view @param {number} seat @param {string} activity */
export const doing = (view, seat, activity) => `${nameOf(view, seat)} is ${view.seats[seat].away ? "away" : activity}`;

/** The loudest thing that some shots did. @param {Shot[]} shots */
export const loudest = (shots) => ["sunk", "hit"].find((mark) => shots.some((shot) => markOf(shot) === mark)) ?? "miss";

/** Where two people share the device, it names whoever is meant. @param {View} view */
function hotSeatHeadline(view) {
  const { phase, you, turn, winner, shots_due: due } = view;
  if (winner !== null) return `${nameOf(view, winner)} wins`;
  if (you === null) return `Pass to ${nameOf(view, seatDue(view))}`;
  if (phase !== "battle") return `Place your fleet, ${nameOf(view, you)}`;
  if (turn === you) return `Your turn, ${nameOf(view, you)}${due > 1 ? `: ${pluralised(due, "shot")}` : ""}`;
  const call = callsOf(view.shots).at(-1) ?? [];
  if (call.length === 1) return describeCall(view, call);
  return `${pluralised(call.filter((shot) => markOf(shot) !== "miss").length, "hit")} in ${call.length} shots`;
}

/** What is going on, for the banner and the tab's title. @param {View} view */
export function headline(view) {
  const { phase, you, turn, winner } = view;
  if (isVoid(view)) return "Void match";
  if (view.isHotSeat) return hotSeatHeadline(view);
  if (winner !== null) return you === null ? `${nameOf(view, winner)} wins` : winner === you ? "You win" : "You lose";
  if (phase === "battle" && turn !== null) {
    if (turn !== you) return doing(view, turn, "aiming");
    return view.shots_due > 1 ? `Your turn: ${pluralised(view.shots_due, "shot")}` : "Your turn";
  }
  if (you !== null && !view.seats[you].placed) return "Place your fleet";
  if (phase === "waiting") return "Waiting for an opponent";
  return you === null ? "The fleets are being placed" : doing(view, 1 - you, "placing");
}
