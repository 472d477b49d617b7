import assert from "node:assert/strict";
import { test } from "node:test";

import { Server } from "./harness.mjs";
import { acceptFleet, awaitFleet, fire, join, ownCells } from "./steps.mjs";
import { personInWebKit } from "./webkit.mjs";

test("WebKit plays a whole match through a restart of the server, and Back leaves no dialog open", async (t) => {
  const server = await new Server().serve();
  t.after(() => server.close());
  const bob = await personInWebKit(t);
  const { match, token } = await server.api("matches", { rules: "classic,rows=4,columns=4,fleet=2", name: "Ann" });
  const move = (body) => server.api(`matches/${match}/moves`, body, token);
  await move({ fleet: "B1-B2" });
  await bob.page.goto(server.url);
  await bob.press("Ann");
  await join(bob, "Bob");
  await acceptFleet(bob);
  const { sea } = await ownCells(bob);
  for (const cell of ["B1", "B2"]) {
    if ((await server.api(`matches/${match}`)).turn === 0) await move({ shots: [sea.shift()] });
    await fire(bob, cell);
    if (cell !== "B1") continue;
    await server.kill();
    await bob.sees(/Offline/);
    await server.serve();
  }
  await bob.sees(/You win[^]*Luck and skill/);
  await bob.press("Review");
  await bob.sees(/1\/\d/, ".transport");

  await bob.press("Lobby");
  await bob.press("Play the computer");
  await bob.press("Start");
  await awaitFleet(bob);
  await bob.page.goBack();
  await bob.sees(/Ahoy, Bob[^]*Your matches/);
  assert.equal(await bob.count("dialog"), 0);
});
