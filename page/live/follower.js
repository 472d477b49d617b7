import { EVENING_ACTIONS, MATCH_ACTIONS } from "./actions.js";
import { Refusal, Resource } from "./api.js";
import { byId } from "./dom.js";
import { matchResource } from "./hot_seat_resource.js";
import { Outbox } from "./outbox.js";
import { keysFrom } from "./store.js";

/**
 * Holds the latest view of a match or an evening, and its outbox. It has the screen drawn whenever either changes.
 * @template {{version: number, closed?: boolean}} V
 */
export class Follower {
  /**
   * @param {Resource} resource @param {Record<string, import("./actions.js").ActionKind<V>>} kinds
   * @param {(view: V) => void} [drawScreen]
   */
  constructor(resource, kinds, drawScreen) {
    this.resource = resource;
    this.drawScreen = drawScreen;
    /** @type {V | undefined} */
    this.view = undefined;
    this.receivedAt = 0;
    /** Whether the stream of views is open, so that the latest one is the truth. */
    this.isLive = false;
    this.outbox = new Outbox(this, kinds);
  }

  /**
   * @param {(view: V) => boolean} canWait whether news may wait until the tab is seen
   * @param {(view: V) => boolean} [isLast] whether no view can come after this one
   */
  async follow(canWait, isLast) {
    const isIdle = () => this.view !== undefined && canWait(this.view) && this.outbox.actions.length === 0;
    try {
      for await (const view of this.resource.changes(isIdle)) {
        // An answer can overtake an event, but a new stream's first view is right whatever its version.
        if (view && (!this.view || !this.isLive || view.version >= this.view.version)) this.accept(view);
        this.isLive = view !== null;
        this.update();
        if (view && isLast?.(view)) return;
      }
    } finally {
      // The page may now show something else.
      this.drawScreen = undefined;
      byId("sending").hidden = true;
    }
  }

  /** @param {V} view */
  accept(view) {
    this.view = view;
    this.receivedAt = Date.now();
  }

  /** Makes a request, and keeps its answer if that is a view. @param {() => Promise<any>} request */
  async ask(request) {
    const held = this.view;
    const answer = await request();
    // An event can overtake an answer too. Some changes, such as who is away, leave the version as it is.
    if ("version" in answer && (this.view === held || answer.version > (this.view?.version ?? 0))) this.accept(answer);
    return answer;
  }

  /** Gets the view, as soon as the server answers. False if the server no longer shows it to this browser. */
  async refresh() {
    try {
      await this.ask(() => this.resource.get());
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
    this.update();
    return true;
  }

  update() {
    this.outbox.dropSettled();
    this.draw();
    this.outbox.send();
  }

  draw() {
    if (!this.view || !this.drawScreen) return;
    byId("sending").hidden = this.outbox.actions.length === 0;
    this.drawScreen(this.view);
  }

  /** What is left now of a time that the view gave. It goes below zero. @param {number} milliseconds */
  remaining(milliseconds) {
    return this.receivedAt + milliseconds - Date.now();
  }
}

/** Sends what was still in an outbox when its page was left. */
export async function sendLeftovers() {
  for (const path of new Set(keysFrom("outbox.").map((key) => key.split(".")[1]))) {
    const [kind, id] = path.split("/");
    const follower =
      kind === "matches"
        ? new Follower(matchResource(id), MATCH_ACTIONS)
        : new Follower(new Resource("evenings", id), EVENING_ACTIONS);
    if (await follower.refresh()) continue;
    for (const { key } of follower.outbox.actions) follower.outbox.remove(key);
  }
}
