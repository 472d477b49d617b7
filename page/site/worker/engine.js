// Starts the WebAssembly module of src/wasm, and gives it what it imports.

import { sodiumOver } from "./sodium.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(seed: bigint) => void} begin
 * @property {(size: number) => number} input
 * @property {() => number} step
 */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** As near as JavaScript comes to ICU's NFKC_Casefold, which the program compares names by. @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "");

/** @param {WebAssembly.Module} module @param {bigint} seed that of the bots */
export async function startEngine(module, seed) {
  // The view is made anew each time, since the memory's buffer is replaced whenever it grows.
  const bytes = (/** @type {number} */ at, /** @type {number | undefined} */ size) =>
    new Uint8Array(engine.memory.buffer, at, size);
  const instance = await WebAssembly.instantiate(module, {
    env: {
      ...sodiumOver(bytes),
      /** @param {number} text @param {number} size @param {number} to @param {number} room */
      foldText: (text, size, to, room) =>
        encoder.encodeInto(folded(decoder.decode(bytes(text, size))), bytes(to, room)).written,
      emscripten_notify_memory_growth() {},
    },
    wasi_snapshot_preview1: {
      // The C library reads its environment as it starts, and there is none.
      /** @param {number} count @param {number} size */
      environ_sizes_get(count, size) {
        for (const at of [count, size]) bytes(at, 4).fill(0);
        return 0;
      },
      environ_get: () => 0,
      proc_exit() {
        throw new Error("it has aborted");
      },
    },
  });
  const engine = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  engine._initialize();
  engine.begin(seed);
  return {
    /** @type {Step} */
    step(/** @type {object} */ input) {
      const message = encoder.encode(JSON.stringify(input, wellFormed));
      bytes(engine.input(message.length), message.length).set(message);
      const output = bytes(engine.step(), undefined);
      return JSON.parse(decoder.decode(output.subarray(0, output.indexOf(0))));
    },
  };
}

/** The engine's JSON refuses half of a surrogate pair, which a text cut short may hold. @type {(key: string, value: unknown) => unknown} */
const wellFormed = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value);
