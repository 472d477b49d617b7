import { recall, recallJson, remember } from "./store.js";

/** Whether two fleets have the same ships, in any order. @param {string} one @param {string} other */
function isSameFleet(one, other) {
  // A ship of one cell may be written "J10" or "J10-J10".
  const ships = (/** @type {string} */ fleet) => fleet.replace(/\b(\w+)-\1\b/g, "$1").split(" ");
  return String(ships(one).sort()) === String(ships(other).sort());
}

/** The last fleet of any match is kept for each size of board and fleet. @param {View} view */
const lastFleetKey = ({ setup }) =>
  `fleet.${setup.rows}x${setup.columns}.${setup.ships.map((ship) => ship.length).join("")}`;

/** What this browser stores of its own fleets in one match: the draft, and the fleet as it was sent. */
export class OwnFleets {
  /**
   * @param {string} id the match's, or that of one of its seats
   * @param {boolean} isGuest whether others use this browser too, so that no fleet may pass to or from another match
   */
  constructor(id, isGuest = false) {
    this.id = id;
    this.isGuest = isGuest;
    this.draftKey = `draft.${id}`;
    this.placedKey = `placed.${id}`;
  }

  /** @returns {{round: number, fleet: string} | null} */
  get placed() {
    return recallJson(this.placedKey);
  }

  /** The ships of this round's draft, if there is one. @param {View} view @returns {import("./draft.js").Draft["ships"] | null} */
  draft(view) {
    // Release 1.1.0 kept one draft for all matches.
    const saved = recallJson(this.draftKey) ?? recallJson("draft");
    return saved?.id === `${this.id} ${view.round}` ? saved.ships : null;
  }

  /** @param {View} view @param {object[]} ships */
  keepDraft(view, ships) {
    remember(this.draftKey, JSON.stringify({ id: `${this.id} ${view.round}`, ships }));
  }

  /** @param {View} view @param {string} fleet */
  keepPlaced(view, fleet) {
    remember(this.placedKey, JSON.stringify({ round: view.round, fleet }));
    if (!this.isGuest) remember(lastFleetKey(view), fleet);
  }

  /** The fleet to offer again: that of the round before, or else the last of any match, or "". @param {View} view */
  earlier(view) {
    const { placed } = this;
    if (placed?.round === view.round - 1) return { fleet: placed.fleet, isOfThisMatch: true };
    return { fleet: this.isGuest ? "" : recall(lastFleetKey(view)), isOfThisMatch: false };
  }

  /**
   * Takes note of the fleet in a view, and gives the view with that fleet in its owner's order. Most rules do not tell ships
   * of one length apart, so the server sorts them, and their names would change places.
   * @param {View} view @returns {View}
   */
  inOwnOrder(view) {
    const { placed } = this;
    const fleet = view.you === null ? null : view.fleets[view.you];
    // A tab that is behind must not undo what another has stored for a later round.
    if (!fleet || (placed && placed.round > view.round)) return view;
    if (this.draft(view)) remember(this.draftKey, "");
    if (placed?.round === view.round && isSameFleet(placed.fleet, fleet)) {
      return { ...view, fleets: view.fleets.map((each, seat) => (seat === view.you ? placed.fleet : each)) };
    }
    // The fleet was placed on another device.
    this.keepPlaced(view, fleet);
    return view;
  }
}
