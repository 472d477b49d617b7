// The web worker that answers the page's requests, so that the page never waits for the engine.

import { changes } from "../database.js";
import { startEngine } from "./engine.js";
import { Runner } from "./runner.js";

/** @param {WebAssembly.Module} module @param {boolean} hearsOthers */
async function startRunner(module, hearsOthers) {
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  const started = new Runner(await startEngine(module, seed), (message) => postMessage(message));
  if (hearsOthers) changes.onmessage = ({ data }) => started.noteChanged(data);
  started.run();
  return started;
}

/** Requests may come before the module has been compiled. @type {Promise<Runner>} */
const runner = new Promise((resolve) => {
  addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    if ("module" in data) resolve(startRunner(data.module, data.hearsOthers));
    else if ("request" in data) (await runner).ask(data.request);
    else (await runner).close(data.closed);
  });
});

// Only an error reaches the page, which then starts another worker.
addEventListener("unhandledrejection", (event) => reportError(event.reason));
