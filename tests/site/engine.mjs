// Runs the site's WebAssembly engine under Node, with no browser and no storage.

import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { ROOT } from "../browser/harness.mjs";
import { SITE } from "./harness.mjs";

globalThis.crypto ??= webcrypto;

/** A module of page/site, whose imports Node could not find by itself. */
export function importFromSite(name) {
  const modules = join(ROOT, "build/node/node_modules");
  const { outputFiles } = createRequire(`${modules}/`)("esbuild").buildSync({
    entryPoints: [join(ROOT, "page/site", name)],
    bundle: true,
    write: false,
    format: "esm",
    nodePaths: [modules],
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const { startEngine } = await importFromSite("worker/engine.js");
const file = readdirSync(SITE).find((name) => name.endsWith(".wasm"));
const module = await WebAssembly.compile(readFileSync(join(SITE, file)));

/** Its `api` is that of `Server`. Each request runs all that follows from it, such as a bot's move. */
export async function engineWithSeed(seed) {
  const { step } = await startEngine(module, BigInt(seed));
  const now = Date.now();
  const ask = (method, path, body, headers = {}) => {
    const requests = [{ id: 1, method, path: `/api/${path}`, query: {}, headers, body }];
    const news = [];
    for (let wait = 0; wait <= 0; ) {
      const output = step({ now, requests: requests.splice(0), closed: [] });
      news.push(...output.news);
      wait = output.wait;
    }
    assert.equal(news.length, 1, JSON.stringify(news));
    return news[0];
  };
  const api = (path, body, token) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const answer = ask(body ? "POST" : "GET", path, body ? JSON.stringify(body) : "", headers);
    assert.ok(answer.status < 400, answer.body);
    return JSON.parse(answer.body);
  };
  return { ask, api };
}
