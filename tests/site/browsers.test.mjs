import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, launchFirefox } from "../browser/harness.mjs";
import { useSolver } from "../browser/solver_steps.mjs";
import { personInWebKit } from "../browser/webkit.mjs";
import { FileServer, siteStage } from "./harness.mjs";
import { beginMatch, finishMatch } from "./steps.mjs";

async function playAndSolve(person) {
  await beginMatch(person);
  await finishMatch(person);
  await person.press("Lobby");
  await person.sees(/Finished/);
  await person.press("Solver");
  await useSolver(person);
}

test("Firefox plays a whole match, and uses the solver", async (t) => {
  const browser = await launchFirefox();
  const { arrive } = await siteStage(t, browser);
  t.after(() => browser.close());
  await playAndSolve(await arrive(DESKTOP));
});

test("WebKit plays a whole match, and uses the solver", async (t) => {
  const server = await new FileServer().start();
  t.after(() => server.stop());
  const person = await personInWebKit(t);
  await person.page.goto(server.url);
  await playAndSolve(person);
  assert.deepEqual(server.strays, []);
});
