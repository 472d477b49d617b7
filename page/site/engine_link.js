// The page's end of a worker that runs the engine.

import { showTrouble } from "./trouble.js";

// The page takes a stream that is silent for long to be lost.
const HEARTBEAT_MILLISECONDS = 5000;
const CONFLICT = 409;

/** @typedef {import("../live/sealing.js").Head} Head @typedef {import("../live/sealing.js").Answer} Answer */

/** All workers share it. @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

async function compile() {
  const response = await fetch(ENGINE_FILE);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${ENGINE_FILE}`);
  // Not every web server gives the type that `compileStreaming` demands.
  return WebAssembly.compile(await response.arrayBuffer());
}

export class EngineLink {
  /** Those that have a worker. @type {Set<EngineLink>} */
  static running = new Set();

  static stopAll() {
    for (const link of EngineLink.running) link.stop();
  }

  /** @param {boolean} hearsOthers whether it follows what other tabs store, and starts its work again if need be */
  constructor(hearsOthers) {
    this.hearsOthers = hearsOthers;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    this.lastId = 0;
    /** By their IDs. @type {Map<number, {request: EngineRequest, hear: (news: EngineNews) => void}>} */
    this.open = new Map();
  }

  start() {
    const worker = new Worker(WORKER_FILE);
    EngineLink.running.add(this);
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || "its file did not load: reload the page");
    };
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if ("trouble" in data) return showTrouble(data.trouble);
      for (const news of data.news) news.warning ? console.warn(news.warning) : this.open.get(news.id)?.hear(news);
    };
    (compiling ??= compile()).then(
      (module) => worker.postMessage({ module, hearsOthers: this.hearsOthers }),
      (error) => this.fail(error.message),
    );
    return worker;
  }

  /** Ends the worker, which frees its memory. The next request starts another. */
  stop() {
    this.worker?.terminate();
    this.worker = undefined;
    EngineLink.running.delete(this);
  }

  /** Puts a new worker in its place, since the engine's memory never shrinks. Every request is safe to repeat. */
  replaceWorker() {
    this.stop();
    for (const { request } of this.open.values()) this.post({ request });
  }

  /** Refuses what waits, since to ask again might only fail again. @param {string} cause */
  fail(cause) {
    this.stop();
    compiling = undefined;
    const body = JSON.stringify({ error: `the engine is not running (${cause})` });
    for (const [id, { hear }] of this.open) hear({ id, status: CONFLICT, body });
  }

  /** @param {ToWorker} message */
  post(message) {
    try {
      (this.worker ??= this.start()).postMessage(message);
    } catch {
      this.fail("a page that is opened as a file can have no worker: it needs a web server");
    }
  }

  /**
   * The engine is never out of reach, so `signal` only ends a stream.
   * @param {Head} head @param {string} body @param {AbortSignal} signal @returns {Promise<Answer>}
   */
  async request(head, body, signal) {
    const id = ++this.lastId;
    /** @type {EngineNews[]} */
    const unread = [];
    let wake = () => {};
    const hear = (/** @type {EngineNews} */ news) => {
      unread.push(news);
      if (!news.more) this.open.delete(id);
      wake();
    };
    /** Nothing if no news has come for a while, or if the signal has. */
    const next = async () => {
      if (unread.length === 0) {
        await new Promise((resolve) => {
          wake = () => resolve(null);
          setTimeout(resolve, HEARTBEAT_MILLISECONDS);
        });
      }
      return unread.shift();
    };
    const request = { ...head, id, body };
    this.open.set(id, { request, hear });
    this.post({ request });
    let answer;
    while (!answer) answer = await next();
    const first = { status: answer.status ?? CONFLICT, body: answer.body ?? "" };
    if (!answer.more) return first;
    const close = () => {
      if (this.open.delete(id)) this.post({ closed: id });
      wake();
    };
    signal.aborted ? close() : signal.addEventListener("abort", close);
    return { ...first, events: eventsOf(next, signal) };
  }
}

/** An engine that restarts answers again, and then goes on. @param {() => Promise<EngineNews | undefined>} next @param {AbortSignal} signal */
async function* eventsOf(next, signal) {
  while (!signal.aborted) {
    const news = await next();
    yield* news?.events?.split("\n\n") ?? [":"];
    if (news && !news.more) return;
  }
}
