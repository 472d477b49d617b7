// The only module that talks to the server. It needs one function, `transport`, which takes a request
// and gives its answer and events.

import { byId } from "./dom.js";
import { transport } from "./platform.js";
import { parseAnswer } from "./ship_names.js";
import { randomId, recall, remember, tokenKey } from "./store.js";

const RETRY_MILLISECONDS = 1000;
// The server sends a comment every 5 seconds.
const SILENCE_MILLISECONDS = 12_000;
const REVIEW_MILLISECONDS = 180_000;
// The server holds a request for a rated match this long.
const QUEUE_MILLISECONDS = 25_000;

/** The server's "no", with its cause. */
export class Refusal extends Error {
  /** @param {number} status @param {{error: string, field?: string}} answer `field` is the key of the body at fault */
  constructor(status, answer) {
    const { error: cause, field } = answer;
    super(cause.charAt(0).toUpperCase() + cause.slice(1) + (/[.?!]$/.test(cause) ? "" : "."));
    this.status = status;
    this.field = field;
    this.answer = answer;
  }
}

/** Whether `error` is the server's refusal with that status. @param {unknown} error @param {number} status */
export const isRefusal = (error, status, cause = /./) =>
  error instanceof Refusal && error.status === status && cause.test(error.message);

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits before another attempt, but no longer than until the browser finds a network. */
export async function pauseBeforeRetry() {
  const listening = new AbortController();
  const online = new Promise((resolve) => addEventListener("online", resolve, { signal: listening.signal }));
  await Promise.race([online, sleep(RETRY_MILLISECONDS)]);
  listening.abort();
}

/** @param {boolean} isOnline */
function showOnline(isOnline) {
  const text = isOnline ? "" : "Offline";
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
}

/** @typedef {{token?: string, key?: string}} Credentials a seat's token, and a player's key */

/**
 * One attempt. It throws a `Refusal` if another would do no better.
 * @param {string} path @param {object | undefined} body @param {Credentials} credentials @param {AbortSignal} signal
 */
async function attempt(path, body, { token, key }, signal) {
  const { pathname, searchParams } = new URL(`/api/${path}`, location.origin);
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(key && { player: key }),
    ...(recall("password") && { password: encodeURIComponent(recall("password")) }),
  };
  const head = { method: body ? "POST" : "GET", path: pathname, query: Object.fromEntries(searchParams), headers };
  const answer = await transport(head, body ? JSON.stringify(body) : "", signal);
  if (answer.status >= 500) throw new Error(`the server answered ${answer.status}`);
  showOnline(true);
  if (answer.status >= 400) throw new Refusal(answer.status, JSON.parse(answer.body));
  return answer;
}

/** How long an answer may take. @param {string} path */
function timeoutFor(path) {
  if (path === "queue") return QUEUE_MILLISECONDS + SILENCE_MILLISECONDS;
  return /review|habits|hint|stats|odds|daily/.test(path) ? REVIEW_MILLISECONDS : SILENCE_MILLISECONDS;
}

/**
 * One attempt that gives up after a while, and says so on the page if no answer came.
 * @param {string} path @param {object | undefined} body @param {Credentials} credentials @param {AbortSignal} [cancel]
 */
async function askOnce(path, body, credentials, cancel) {
  cancel?.throwIfAborted();
  // `AbortSignal.any` is too new for the browsers of 2023.
  const link = new AbortController();
  const giveUp = () => link.abort();
  const timer = setTimeout(giveUp, timeoutFor(path));
  cancel?.addEventListener("abort", giveUp);
  try {
    return (await attempt(path, body, credentials, link.signal)).body;
  } catch (error) {
    cancel?.throwIfAborted();
    if (!(error instanceof Refusal)) showOnline(false);
    throw error;
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", giveUp);
  }
}

/**
 * Asks until it is answered: every request of ours is safe to repeat. With a body it is a POST.
 * Once `cancel` is aborted, it closes its connection and throws that signal's reason, as `fetch` does.
 * @param {string} path @param {object} [body] @param {Credentials} credentials @param {AbortSignal} [cancel]
 */
export async function requestText(path, body, credentials = {}, cancel = undefined) {
  for (;;) {
    try {
      return await askOnce(path, body, credentials, cancel);
    } catch (error) {
      if (cancel?.aborted || (error instanceof Refusal && (body || error.status !== 429))) throw error;
      await pauseBeforeRetry();
    }
  }
}

/**
 * The answer's JSON, or null for a 204, which has none.
 * @param {string} path @param {object} [body] @param {Credentials} [credentials] @param {AbortSignal} [cancel]
 */
export const request = async (path, body, credentials, cancel) =>
  parseAnswer((await requestText(path, body, credentials, cancel)) || "null");

/** Goes to a page once the server answers, since the browser's own error page would not retry. @param {string} link */
export async function visit(link) {
  await request("server");
  location.assign(link);
}

/**
 * Each event of a stream, through any number of lost connections. It gives null when one is lost.
 * A browser has only six connections for a server, so a hidden tab gives its own up while it `canWait`.
 * @param {string} path @param {string} token @param {() => boolean} canWait
 */
async function* events(path, token, canWait) {
  const isResting = () => document.hidden && canWait();
  for (;;) {
    while (isResting())
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    const link = new AbortController();
    const { signal } = link;
    let watchdog = 0;
    const expectMore = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => link.abort(), SILENCE_MILLISECONDS);
    };
    addEventListener("offline", () => link.abort(), { signal });
    // A phone that was locked has lost its connection, and is not told so.
    document.addEventListener("visibilitychange", () => (document.hidden && !canWait()) || link.abort("on purpose"), {
      signal,
    });
    try {
      expectMore();
      const answer = await attempt(path, undefined, { token }, signal);
      for await (const event of answer.events ?? []) {
        expectMore();
        if (event.startsWith("data:")) yield parseAnswer(event.slice(5));
        if (isResting()) break;
      }
    } catch (error) {
      if (error instanceof Refusal && error.status !== 429) throw error;
      if (signal.reason === "on purpose") continue;
      showOnline(false);
    } finally {
      clearTimeout(watchdog);
      link.abort();
    }
    yield null;
    await pauseBeforeRetry();
  }
}

/** A match or an evening, with this browser's token for it. */
export class Resource {
  /** @param {"matches" | "evenings"} kind @param {string} id */
  constructor(kind, id) {
    this.id = id;
    this.path = `${kind}/${id}`;
    this.link = `/${kind[0]}/${id}`;
  }

  /** @param {"matches" | "evenings"} kind @param {object} settings @param {string} key the player's */
  static async create(kind, settings, key) {
    const made = await request(kind, { ...settings, token: randomId() }, { key });
    const resource = new Resource(kind, made.match ?? made.evening);
    resource.token = made.token;
    return resource;
  }

  get token() {
    return recall(tokenKey(this.id));
  }

  set token(token) {
    remember(tokenKey(this.id), token);
  }

  /** @param {string} route */
  get(route = "") {
    return request(this.path + route, undefined, { token: this.token });
  }

  /** One attempt. The outbox decides whether to make another. @param {string} route @param {object} body */
  async postOnce(route, body) {
    return parseAnswer(await askOnce(this.path + route, body, { token: this.token }));
  }

  /**
   * The token is stored first, so that a seat is never taken by a request whose answer was lost.
   * @param {string} route @param {string} name @param {string} key the player's
   */
  async join(route, name, key) {
    const token = recall(`joining.${this.id}`) || randomId();
    remember(`joining.${this.id}`, token);
    try {
      this.token = (await request(this.path + route, { name, token }, { key })).token;
    } finally {
      remember(`joining.${this.id}`, "");
    }
  }

  /**
   * Its view, now and at each change, and null whenever the connection is lost.
   * @param {() => boolean} canWait whether news may wait until the tab is seen
   */
  async *changes(canWait) {
    this.token ||= recall(`joining.${this.id}`);
    try {
      yield* events(`${this.path}/events`, this.token, canWait);
    } catch (error) {
      if (!isRefusal(error, 403, /token has no seat/)) throw error;
      this.token = "";
      yield* events(`${this.path}/events`, "", canWait);
    }
  }
}
