import { isRefusal, pauseBeforeRetry, Refusal } from "./api.js";
import { keysFrom, onChangeElsewhere, recall, recallJson, remember, requestId } from "./store.js";
import { toast } from "./widgets.js";

/**
 * @typedef {{kind: string, body: any, version: number}} Action `version` is that of the view it was made on
 * @typedef {{answer?: any, isRefused?: boolean}} Outcome it has neither if a view or another tab settled the action
 */

// The tab that made an action gets this long to send it, before other tabs help.
const HEAD_START_MILLISECONDS = 1000;

/**
 * The actions for one match or evening that the server has not acknowledged. They are sent one at a time, oldest first.
 *
 * Each is stored under a key of its own, which sorts by time. So they outlast a reload, and all tabs share them. Two tabs
 * may send the same action, which is harmless, and neither sends the next before that one is acknowledged.
 * @template {{version: number, closed?: boolean}} V
 */
export class Outbox {
  /** @param {import("./follower.js").Follower<V>} follower @param {Record<string, import("./actions.js").ActionKind<V>>} kinds */
  constructor(follower, kinds) {
    this.follower = follower;
    this.kinds = kinds;
    this.prefix = `outbox.${follower.resource.path}.`;
    this.refusalKey = `refused.${follower.resource.id}`;
    this.isSending = false;
    /** Those in this tab who wait for an action, by its key. @type {Map<string, ((outcome: Outcome) => void)[]>} */
    this.waiters = new Map();
    onChangeElsewhere(this.prefix, () => {
      this.dropSettled();
      follower.draw();
      setTimeout(() => this.send(), HEAD_START_MILLISECONDS);
    });
    document.addEventListener("visibilitychange", () => this.tellOfRefusal());
  }

  /** Oldest first. @returns {(Action & {key: string})[]} */
  get actions() {
    return keysFrom(this.prefix)
      .map((key) => ({ ...recallJson(key), key }))
      .filter(({ kind }) => kind in this.kinds);
  }

  /** The bodies of the waiting actions of one kind. @param {string} kind */
  pending(kind) {
    return this.actions.filter((action) => action.kind === kind).map(({ body }) => body);
  }

  /** Stores an action, and sends it in its turn. @param {string} kind @param {object} body */
  post(kind, body = {}) {
    const { actions } = this;
    const twin = !this.kinds[kind].repeats && actions.find((action) => action.kind === kind);
    if (twin) return this.outcomeOf(twin.key);
    // The clock may stand still or be set back, and the order must hold even so.
    const latest = parseInt(actions.at(-1)?.key.slice(this.prefix.length) ?? "0");
    const key = `${this.prefix}${String(Math.max(Date.now(), latest + 1)).padStart(15, "0")}.${requestId()}`;
    remember(key, JSON.stringify({ kind, body, version: this.follower.view?.version }));
    const outcome = this.outcomeOf(key);
    this.follower.update();
    return outcome;
  }

  /** Gives up the waiting actions of one kind. The server may have had them already. @param {string} kind */
  withdraw(kind) {
    for (const action of this.actions) if (action.kind === kind) this.remove(action.key);
  }

  /** @param {string} key @returns {Promise<Outcome>} */
  outcomeOf(key) {
    return new Promise((resolve) => this.waiters.set(key, [...(this.waiters.get(key) ?? []), resolve]));
  }

  /** @param {string} key @param {Outcome} outcome */
  remove(key, outcome = {}) {
    remember(key, "");
    for (const resolve of this.waiters.get(key) ?? []) resolve(outcome);
    this.waiters.delete(key);
  }

  /** Forgets what another tab has sent, and what the latest view shows to be done or out of date. */
  dropSettled() {
    const { view } = this.follower;
    for (const { key, kind, body, version } of this.actions) {
      // This tab's view may be older than the one on which another tab made the action.
      if (view && view.version >= version && this.kinds[kind].isSettled(view, body)) this.remove(key);
    }
    for (const key of this.waiters.keys()) if (!recall(key)) this.remove(key);
    this.tellOfRefusal();
  }

  /** A refusal is stored until some tab is in sight to show it. */
  tellOfRefusal() {
    if (document.hidden || !recall(this.refusalKey)) return;
    toast(recall(this.refusalKey));
    remember(this.refusalKey, "");
  }

  /** Sends all that waits. While a terminal's host is gone it sends nothing, since they may resume the match. */
  async send() {
    if (this.isSending) return;
    this.isSending = true;
    try {
      while (this.actions.length > 0 && this.follower.view && !this.follower.view.closed) {
        const [action] = this.actions;
        // A view may settle the action while its own answer is stuck on the way.
        await Promise.race([this.deliver(action), this.outcomeOf(action.key)]);
      }
    } finally {
      this.isSending = false;
    }
  }

  /** @param {Action & {key: string}} action */
  async deliver({ key, kind, body }) {
    const { follower } = this;
    const { route, failure, busyTries = 0 } = this.kinds[kind];
    const isDue = () => recall(key) && !follower.view?.closed;
    for (let busy = 0; isDue(); ) {
      try {
        const answer = await follower.ask(() => follower.resource.postOnce(route, body));
        this.remove(key, { answer });
      } catch (error) {
        const isFinal = error instanceof Refusal && !(isRefusal(error, 429) && busy++ < busyTries);
        if (!isFinal) await pauseBeforeRetry();
        // A fresh view may settle the action, and then there is nothing to repeat or to complain of.
        if (!(await follower.refresh())) this.remove(key);
        if (isFinal && isDue()) {
          remember(this.refusalKey, `${failure} ${error.message}`);
          this.remove(key, { isRefused: true });
        }
      }
      follower.update();
    }
  }
}
