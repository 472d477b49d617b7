import assert from "node:assert/strict";
import { test } from "node:test";

import { Server } from "./harness.mjs";
import { awaitFleet, winThroughRestart } from "./steps.mjs";
import { personInWebKit } from "./webkit.mjs";

test("WebKit plays a whole match through a restart of the server, and Back leaves no dialog open", async (t) => {
  const server = await new Server().serve();
  t.after(() => server.close());
  const bob = await personInWebKit(t);
  await winThroughRestart(server, bob);

  await bob.press("Lobby");
  await bob.press("Play the computer");
  await bob.press("Start");
  await awaitFleet(bob);
  await bob.page.goBack();
  await bob.sees(/Ahoy, Bob[^]*Your matches/);
  assert.equal(await bob.count("dialog"), 0);
});
