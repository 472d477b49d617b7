import { Battle } from "./battle.js";
import { byId, fill } from "./dom.js";
import { Cover, PassingBattle } from "./hot_seat_screens.js";
import { callsSinceTurnOf, describeCall, seatDue } from "./narration.js";
import { OwnFleets } from "./own_fleets.js";
import { announce, closeDialogs } from "./widgets.js";

/**
 * Who holds the device, in a match of two people at one. Only memory knows, so every page begins with the cover up.
 * It makes the holder's view out of the spectators' view, and that is the only way for a fleet to reach the screen.
 */
export class HotSeat {
  /** @param {import("./match.js").Match} match @param {import("./hot_seat_resource.js").HotSeatResource} resource */
  constructor(match, resource) {
    this.match = match;
    this.resource = resource;
    this.ownFleets = [0, 1].map((seat) => new OwnFleets(`${resource.id}.${seat}`, true));
    /** The holder's own view when they lifted the cover, or null while it is up. @type {View | null} */
    this.lifted = null;
    /** The request that is to lift the cover. @type {Promise<View> | null} */
    this.lifting = null;
    /** Whether the latest run of quick clicks began on the cover. */
    this.isClickingCover = false;

    // Whoever next sees this page may be the other player: after Back, in a list of tabs, or on a phone that was locked.
    addEventListener("pagehide", () => this.cover());
    document.addEventListener("visibilitychange", () => document.hidden && this.cover());
    // The second half of a double click on the cover would fire at the cell beneath it.
    match.holder.addEventListener(
      "click",
      (event) => {
        if (match.stage instanceof Cover) this.isClickingCover = true;
        else if (event.detail < 2) this.isClickingCover = false;
        else if (this.isClickingCover) event.stopPropagation();
      },
      true,
    );
  }

  /** The seat of the holder, or null while the cover is up. */
  get seat() {
    return this.lifted?.you ?? null;
  }

  get fleets() {
    return this.ownFleets[this.seat ?? 0];
  }

  /** Whether the match is still where the holder took it up, but for their own shots. @param {View} view */
  isStillHeld(view) {
    const { lifted } = this;
    if (!lifted || lifted.you === null || lifted.round !== view.round) return false;
    if (lifted.phase === "placing") return view.phase === "placing" && !view.seats[lifted.you].placed;
    if (view.phase === "over" && this.match.sinkingRound !== view.round) return false;
    return view.shots.slice(lifted.shots.length).every((shot) => shot.by === lifted.you);
  }

  /** What the screen may show. @param {View} latest the spectators' view @returns {View} */
  viewOf(latest) {
    if (!this.isStillHeld(latest)) this.lifted = null;
    const you = this.seat;
    const fleets = latest.fleets.map((fleet, seat) => fleet ?? this.lifted?.fleets[seat] ?? null);
    return {
      ...latest,
      isHotSeat: true,
      you,
      fleets: fleets.map((_, seat) => this.ownFleets[seat].inOwnOrder({ ...latest, you: seat, fleets }).fleets[seat]),
      seats: latest.seats.map((seat) => ({ ...seat, away: false, wants_rematch: false })),
      rematch: latest.phase === "over",
    };
  }

  /** The stages that a match at one device has of its own. @param {string} name @param {View} view @returns {Stage | null} */
  newStage(name, view) {
    if (name === "battle") return new PassingBattle(this.match, view, () => this.cover());
    if (name !== "cover") return null;
    // What was said to the last holder may name their ships.
    closeDialogs();
    fill(byId("announcer"));
    fill(byId("toast"));
    return new Cover(() => this.uncover());
  }

  cover() {
    this.lifted = this.lifting = null;
    this.match.redraw();
  }

  async uncover() {
    const { match } = this;
    const seat = seatDue(match.view);
    if (this.lifting) return;
    const asked = (this.lifting = this.resource.asSeat(seat).get());
    try {
      /** @type {View} */
      const own = await asked;
      // Another tab may have played on, and then this tap was for a turn that is over.
      if (own.version !== match.view.version) await match.follower.refresh();
      if (this.lifting !== asked || seatDue(match.view) !== seat) return;
      this.lifted = own;
      match.redraw();
      this.showDamage(seat);
    } finally {
      if (this.lifting === asked) this.lifting = null;
    }
  }

  /** Lets the other's last turn fall on the holder's own board. @param {number} seat */
  showDamage(seat) {
    const { stage, view } = this.match;
    if (!(stage instanceof Battle)) return;
    for (const call of callsSinceTurnOf(view, seat)) {
      stage.animate(view, call);
      announce(describeCall(view, call));
    }
  }
}
