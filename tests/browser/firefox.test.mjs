import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, launchFirefox, stage } from "./harness.mjs";
import { acceptFleet, awaitTurn, fire, join, ownCells } from "./steps.mjs";

const browser = await launchFirefox();
after(() => browser.close());

test("Firefox plays a whole match by mouse, through a restart of the server", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const { match, token } = await server.api("matches", {
    rules: "classic,rows=4,columns=4,fleet=3",
    name: "Ann",
    turn_seconds: 3600,
  });
  const move = (body) => server.api(`matches/${match}/moves`, body, token);
  await move({ fleet: "B1-B3" });
  const bob = await arrive(DESKTOP);
  await bob.press("Ann");
  await join(bob, "Bob");
  await acceptFleet(bob);
  const { sea } = await ownCells(bob);
  for (const cell of ["B1", "B2", "B3"]) {
    if ((await server.api(`matches/${match}`)).turn === 0) await move({ shots: [sea.shift()] });
    await awaitTurn(bob);
    assert.match(await bob.text(".clock"), /^\d\d:\d\d$/);
    await fire(bob, cell);
    if (cell !== "B1") continue;
    await server.kill();
    await bob.sees(/Offline/);
    await server.serve();
  }
  await bob.sees(/You win[^]*Luck and skill/);
  await bob.press("Review");
  await bob.sees(/1\/\d/, ".transport");
});
