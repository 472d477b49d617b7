import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { launchChromium, PHONE, ROOT } from "../browser/harness.mjs";
import { useSolver } from "../browser/solver_steps.mjs";
import { awaitAnswer, fire } from "../browser/steps.mjs";
import { scratchFolder, SITE, siteStage } from "./harness.mjs";
import { beginMatch, finishMatch } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

test("the whole site is under 700 kB compressed", () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 700_000, String(sizes));
});

/** The site with an engine that differs by an empty section, so that its files have other names. */
function nextRelease(t) {
  const folder = scratchFolder(t);
  const engine = readFileSync(join(ROOT, "build/wasm/engine.wasm"));
  writeFileSync(join(folder, "next.wasm"), Buffer.concat([engine, Buffer.from([0, 1, 0])]));
  execFileSync("node", [join(ROOT, "tools/build_site.mjs"), join(folder, "next.wasm"), join(folder, "site")]);
  return join(folder, "site");
}

test("it can be installed, takes a new release in the middle of a match, and then works offline", async (t) => {
  const { server, arrive } = await siteStage(t, browser);
  const ada = await arrive(PHONE);
  await ada.waitFor(() => ada.page.evaluate(() => navigator.serviceWorker.controller !== null), "a service worker");
  const { installabilityErrors } = await (await ada.page.createCDPSession()).send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await beginMatch(ada);
  await fire(ada, "A1");

  const script = () => ada.page.evaluate(() => document.querySelector("script").src);
  const first = await script();
  server.folder = nextRelease(t);
  await ada.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  for (let reloads = 0; (await script()) === first; reloads++) {
    assert.ok(reloads < 100, "the new release is never used");
    await ada.page.reload();
    await awaitAnswer(ada, "A1");
  }
  // While the service workers change places, Chromium may also ask the network for a file that they have.
  server.strays = server.strays.filter((path) => !readdirSync(SITE).includes(basename(path)));

  server.stop();
  await ada.page.reload();
  await awaitAnswer(ada, "A1");
  await finishMatch(ada);
  await ada.page.goto(`${server.url}index.html?fbclid=x&solver=`);
  await useSolver(ada);
  assert.equal(await ada.text("#offline"), "");
});
