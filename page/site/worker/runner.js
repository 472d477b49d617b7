import { readFiles, troubleOf, updateFiles } from "../database.js";

// These routes use no file, so they wait for none, and work where the browser stores nothing.
const NEEDS_NO_FILES = /^\/api\/(server|rules|fleets|odds|daily|replay)$/;
const PAUSE_AFTER_TROUBLE_MILLISECONDS = 1000;
const FILES_A_MESSAGE = 100;
const CONFLICT = 409;

/** The engine can work these out again, so a failure to store them stops nothing. @param {StoredFile} file */
const isCache = ({ name }) => name.startsWith("reviews/");

/**
 * Steps one engine, and keeps its files and the browser's storage the same.
 *
 * Nothing that a step says is passed on before its files are stored. Each tab has an engine of its own. If another has
 * changed a file first, the step counts for nothing: this engine restarts from what is stored, as a server would, and
 * gets the open requests again. All of the page's requests are safe to repeat.
 */
export class Runner {
  /** @param {{step: Step}} engine @param {(message: FromWorker) => void} tell */
  constructor(engine, tell) {
    this.engine = engine;
    this.tell = tell;
    /** The requests that wait for an answer, and the streams. @type {Map<number, EngineRequest>} */
    this.open = new Map();
    /** Those of them that the engine has not been given. @type {Set<number>} */
    this.unsent = new Set();
    /** The streams whose answer has been passed on. @type {Set<number>} */
    this.begun = new Set();
    /** @type {number[]} */
    this.closed = [];
    /** The revision of each file that the engine has. Null until they are read. @type {Map<string, number | undefined> | null} */
    this.revisions = null;
    /** The files that the engine must be given again. @type {Set<string>} */
    this.stale = new Set();
    this.mustRestart = false;
    this.trouble = "";
    /** Whether something has come since the latest step began. */
    this.hasWork = false;
    this.endRest = () => {};
  }

  /** @param {EngineRequest} request */
  ask(request) {
    this.open.set(request.id, request);
    this.unsent.add(request.id);
    this.wake();
  }

  /** @param {number} id */
  close(id) {
    this.open.delete(id);
    this.closed.push(id);
    this.wake();
  }

  /** Another tab has changed these. @param {string[]} names */
  noteChanged(names) {
    for (const name of names) this.stale.add(name);
    this.wake();
  }

  wake() {
    this.hasWork = true;
    this.endRest();
  }

  async run() {
    for (;;) {
      this.hasWork = false;
      const wait = await this.step();
      if (this.hasWork || wait <= 0) continue;
      await new Promise((resolve) => {
        this.endRest = () => resolve(null);
        setTimeout(resolve, wait);
      });
    }
  }

  /** @returns {Promise<number>} how many milliseconds the next step may wait */
  async step() {
    try {
      this.give(await this.filesToGive());
    } catch (error) {
      // A failure of the engine itself ends the worker.
      if (!(error instanceof DOMException)) throw error;
      this.refuseAll(error);
      // An engine that is ahead of the storage must not run.
      if (this.mustRestart) return PAUSE_AFTER_TROUBLE_MILLISECONDS;
    }
    const mayGo = (/** @type {EngineRequest} */ { id, path }) =>
      this.unsent.has(id) && (this.revisions || NEEDS_NO_FILES.test(path));
    const requests = [...this.open.values()].filter(mayGo);
    for (const { id } of requests) this.unsent.delete(id);
    const closed = this.closed.splice(0);
    const output = this.engine.step({ now: Date.now(), requests, closed });
    if (output.files.length > 0) {
      try {
        if (!(await this.store(output.files))) return 0;
      } catch (error) {
        if (!output.files.every(isCache)) {
          this.takeBack(output.files);
          this.refuseAll(error);
          return PAUSE_AFTER_TROUBLE_MILLISECONDS;
        }
      }
    }
    this.passOn(output.news);
    return output.wait;
  }

  /** The engine holds a message three times over, so a long history goes in parts. @param {StoredFile[]} files */
  give(files) {
    while (files.length > 0) {
      const input = { now: Date.now(), files: files.splice(0, FILES_A_MESSAGE), restart: this.mustRestart };
      if (this.engine.step(input).restarted) this.unsent = new Set(this.open.keys());
      this.mustRestart = false;
    }
  }

  /** All of the files once a request first needs any, and from then on those that are stale. */
  async filesToGive() {
    const needsFiles = [...this.open.values()].some(({ path }) => !NEEDS_NO_FILES.test(path));
    if (this.revisions ? this.stale.size === 0 : !needsFiles) return [];
    const names = [...this.stale];
    this.stale.clear();
    try {
      const files = await readFiles(this.revisions ? names : undefined);
      this.noteRevisions(files);
      return files;
    } catch (error) {
      for (const name of names) this.stale.add(name);
      throw error;
    }
  }

  /** @param {StoredFile[]} files */
  noteRevisions(files) {
    this.revisions ??= new Map();
    for (const { name, revision } of files) this.revisions.set(name, revision);
  }

  /** False if another tab has changed one of them first. @param {StoredFile[]} files */
  async store(files) {
    const isKnown = (/** @type {StoredFile} */ file) =>
      isCache(file) || file.revision === this.revisions?.get(file.name);
    const written = await updateFiles(
      files.map(({ name }) => name),
      (stored) => (stored.every(isKnown) ? files : []),
    );
    if (written.length === 0) this.takeBack(files);
    this.noteRevisions(written);
    if (written.length > 0) this.report("");
    return written.length > 0;
  }

  /** Makes the engine forget a step that wrote these. @param {StoredFile[]} files */
  takeBack(files) {
    for (const { name } of files) this.stale.add(name);
    this.mustRestart = true;
  }

  /** Tells every request that waits for the storage why it fails. A stream that has begun stays open. @param {unknown} error */
  refuseAll(error) {
    this.report(troubleOf(error));
    const body = JSON.stringify({ error: this.trouble });
    const refused = [...this.open.values()].filter(({ id, path }) => !NEEDS_NO_FILES.test(path) && !this.begun.has(id));
    this.passOn(refused.map(({ id }) => ({ id, status: CONFLICT, body })));
  }

  /** @param {string} trouble */
  report(trouble) {
    if (trouble !== this.trouble) this.tell({ trouble });
    this.trouble = trouble;
  }

  /** @param {EngineNews[]} news */
  passOn(news) {
    for (const { id, more } of news) {
      if (more) this.begun.add(id);
      else this.open.delete(id);
    }
    if (news.length > 0) this.tell({ news });
  }
}
