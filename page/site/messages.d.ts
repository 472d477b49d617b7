// What the page, the worker and the engine of src/wasm say to each other.

interface EngineRequest {
  id: number;
  method: string;
  path: string;
  query: Record<string, string>;
  headers: Record<string, string>;
  body: string;
}

/** An answer has a `status`. Those of a stream, and its `events`, have `more` until it ends. */
interface EngineNews {
  id: number;
  status?: number;
  body?: string;
  events?: string;
  more?: boolean;
  /** A fault that is no request's. It has no `id`. */
  warning?: string;
}

/** One that has no `bytes` has been removed. */
interface StoredFile {
  name: string;
  bytes?: string;
  /** In milliseconds since 1970. */
  written?: number;
  /** It differs after each write. The engine does not use it. */
  revision?: number;
}

interface Step {
  /** Gives files as they are in the browser's storage. An engine that has `restarted` has forgotten every request. */
  (input: { now: number; files: StoredFile[]; restart: boolean }): { restarted: boolean };
  /** `closed` are the streams that nobody reads any more, and `files` are to be stored before the `news` is told. */
  (input: { now: number; requests: EngineRequest[]; closed: number[] }): {
    files: StoredFile[];
    news: EngineNews[];
    wait: number;
  };
}

type ToWorker = { module: WebAssembly.Module; hearsOthers: boolean } | { request: EngineRequest } | { closed: number };

/** `trouble` is what is wrong with the storage, or "" once it works again. */
type FromWorker = { news: EngineNews[] } | { trouble: string };

/** The build puts the names of the files here, since they depend on the contents. */
declare const ENGINE_FILE: string;
declare const WORKER_FILE: string;
declare const SITE_FILES: string[];
declare const RELEASE: string;
