import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, launchChromium, PHONE, stage, until } from "./harness.mjs";
import { acceptFleet, awaitFleet, resign } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const SMALL = "classic,rows=5,columns=5,fleet=3+2";

const queueHas = (server, name) =>
  until(
    async () => (await server.api("ladder")).waiting === name,
    () => `${name} in the queue`,
  );

async function askForMatch(person, name) {
  await person.press("Play a rated match");
  await person.fill("name", name);
  await person.press("Find an opponent");
}

test("two people meet in the queue across a restart, and the wall shows their match and its result", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve("--ladder-rules", SMALL);
  const ada = await arrive(PHONE);
  await askForMatch(ada, "<b>Ada</b>");
  await queueHas(server, "<b>Ada</b>");
  await server.kill();
  await server.serve("--ladder-rules", SMALL);
  const bob = await arrive(DESKTOP, "/ladder");
  await bob.sees(/<b>Ada<\/b> is waiting/);
  await askForMatch(bob, "Bob");
  for (const person of [ada, bob]) await acceptFleet(person);
  assert.equal(ada.matchId, bob.matchId);

  const wall = await arrive({ width: 1920, height: 1080 }, "/ladder/projector");
  await wall.sees(/In play[^]*Bob[^]*Ships afloat/);
  await bob.page.goto(`${server.url}/ladder`);
  await bob.press("Back to your match");
  await resign(bob);
  await ada.sees(/\+\d\d Your rating is 11\d\d\? ± \d+/);
  await wall.page.bringToFront();
  await wall.sees(/<b>Ada<\/b> beat Bob\s+Bob resigned/);
  assert.ok(await wall.fits());

  await ada.press("The ladder");
  await ada.sees(/Your rating is provisional/);
  await ada.tap(".ranking a", "<b>Ada");
  await ada.sees(/Provisional rating[^]*Won against Bob/);
  assert.equal(await ada.count(".plot polyline"), 3);
});

test("whoever stops waiting is not paired, and a level steps in on request", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve("--ladder-rules", SMALL);
  const ada = await arrive(PHONE, "/ladder");
  await askForMatch(ada, "Ada");
  await queueHas(server, "Ada");
  await ada.press("Stop waiting");
  await queueHas(server, null);
  await askForMatch(ada, "Ada");
  await ada.press("Play the computer");
  await awaitFleet(ada);
  await resign(ada);
  await ada.sees(/−\d+ Your rating is/);
  await ada.press("Another rated match");
  await ada.sees(/Waiting for an opponent/, "dialog");
  assert.equal(ada.page.url(), `${server.url}/ladder`);
  await ada.page.goto(server.url);
  await queueHas(server, null);
  await ada.page.goto(`${server.url}/ladder`);
  await ada.sees(/Computer \(\w+\) beat Ada/);
  assert.equal(await ada.count(".list .gain"), 0);
});
