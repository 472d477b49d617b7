import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, launchChromium, PHONE, stage } from "./harness.mjs";
import { awaitFleet, awaitSent, awaitTurn, beginBattle, ownCells, shotsOf } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const RULES = "classic,rows=5,columns=5,fleet=3+2";
const FLEET = "A1-A3 C1-C2";

async function type(person, ...lines) {
  await person.tap(".chat input");
  for (const line of lines) await person.page.keyboard.type(`${line}\n`);
}

test("a player who was offline while a rematch ended sees its result, and their late actions do nothing", async (t) => {
  const { server, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(PHONE, { rules: RULES });
  await beginBattle(ann, bob, FLEET, "E5");
  await bob.api("/resign", {});
  await bob.sees(/You lose[^]*0–1/);
  await bob.press("Rematch");
  await bob.sees(/Waiting for Ann/);
  await bob.setOffline(true);
  await ann("/rematch", {});
  await ann("/resign", {});
  await bob.setOffline(false);
  await bob.sees(/You win[^]*Ann resigned[^]*1–1/);

  await bob.api("/rematch", {});
  await ann("/rematch", {});
  await beginBattle(ann, bob, FLEET, "E5");
  await bob.setOffline(true);
  await bob.tapCell("B2", ".far");
  await bob.press("Fire at B2");
  await bob.press("Resign");
  await bob.press("Resign");
  await ann("/resign", {});
  await bob.api("/rematch", {});
  await ann("/rematch", {});
  await bob.setOffline(false);
  await bob.sees(/Place your fleet[^]*Score 2–1/);
  await awaitSent(bob);
  assert.equal((await ann("")).phase, "placing");
  assert.deepEqual(await bob.toasts(), [], "an action that is out of date is no refusal");
});

test("chat typed offline outlasts its tab, shows in another, and arrives once and in order", async (t) => {
  const { server, arrive, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(DESKTOP, { rules: RULES });
  const path = `/m/${bob.matchId}`;
  const tab = await arrive(DESKTOP, path, bob.context);
  await awaitFleet(tab);
  await server.kill();
  await type(tab, "one", "two", "two");
  await bob.page.bringToFront();
  await type(bob, "three", "four");
  await bob.waitFor(async () => (await bob.count(".chat .sending")) === 5, "five lines that wait");
  await tab.page.close();
  await bob.page.goto("about:blank");
  await server.serve();
  const [again] = await Promise.all([arrive(DESKTOP, path, bob.context), bob.page.goto(server.url + path)]);
  await again.sees(/four/, ".chat");
  await awaitSent(again);
  const lines = ["one", "two", "two", "three", "four"];
  assert.deepEqual(
    (await ann("")).chat.map(({ text }) => text),
    lines,
  );
  assert.equal(await again.count(".chat li"), lines.length);

  // The server takes only so many lines at once, and a line past that must wait rather than be lost.
  await Promise.allSettled(Array.from({ length: 20 }, () => bob.api("/chat", { text: "more" })));
  await type(again, "five");
  await again.waitFor(async () => (await ann("")).chat.at(-1).text === "five", "the last line");
});

test("Shuffle and Ready tapped offline overwrite no later placing", async (t) => {
  const { server, meet } = stage(t, browser);
  await server.serve();
  const { bob } = await meet(PHONE, { rules: RULES });
  const placed = ["A1", "A2", "A3", "C1", "C2"];
  await awaitFleet(bob);
  await bob.setOffline(true);
  await bob.press("Shuffle");
  await bob.press("Clear");
  await bob.tapCell("A1");
  await bob.tapCell("C1");
  await bob.setOffline(false);
  // The stream and the random fleet come back a moment apart.
  await bob.page.waitForNetworkIdle({ idleTime: 500, concurrency: 1 });
  assert.deepEqual((await ownCells(bob, ".placing")).ships, placed);

  await bob.setOffline(true);
  await bob.press("Ready");
  await bob.tapCell("E1");
  assert.deepEqual((await ownCells(bob, ".placing")).ships, placed, "a fleet that is being sent cannot be moved");
  await bob.sees(/Sending your fleet/, ".message");
  const edge = (selector, side) => bob.page.$eval(selector, (each, side) => each.getBoundingClientRect()[side], side);
  for (const mark of ["#offline", "#sending"]) {
    assert.ok((await edge(mark, "right")) <= (await edge("#actions .icon", "left")), `${mark} covers a button`);
  }
  await bob.setOffline(false);
  await bob.sees(/Your fleet is in place/);
  assert.equal((await bob.api("")).fleets[1], FLEET);
});

test("the clock does not run while the server is down, and a shot that waits is fired once after a reload", async (t) => {
  const { server, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(DESKTOP, { rules: RULES, turn_seconds: 600 });
  await beginBattle(ann, bob, FLEET, "E5");
  await bob.sees(/^\d+:\d\d$/, ".clock");
  await server.kill();
  await bob.sees(/Offline/);
  await bob.sees(/^–:––$/, ".clock");
  await bob.tapCell("B2", ".far");
  await bob.sees(/Sending/, ".fire");
  await bob.tapCell("B3", ".far");
  const link = bob.page.url();
  await bob.page.goto("about:blank");
  await server.serve();
  await bob.page.goto(link);
  await bob.sees(/You missed at B2/, ".feed");
  await ann("/moves", { shots: ["E4"] });
  await awaitTurn(bob);
  await bob.sees(/^\d+:\d\d$/, ".clock");
  assert.deepEqual(await shotsOf(bob), ["B2"]);
});

test("an organiser's actions wait in order, a refusal is told, and the lobby sends what a page left", async (t) => {
  const { server, arriveWith } = stage(t, browser);
  await server.serve();
  const { evening, token } = await server.api("evenings", { rules: RULES, format: "knockout", name: "Olga" });
  const olga = await arriveWith(DESKTOP, `/e/${evening}`, { [`token.${evening}`]: token });
  await olga.sees(/1 of at most 16/);
  await olga.setOffline(true);
  await olga.press("Start the evening");
  await olga.press("Add a bot");
  await olga.sees(/Medium\s+Sending/, ".guests");
  await olga.setOffline(false);
  await olga.isTold(/The evening has not begun\. .*3/);
  await olga.sees(/2 of at most 16/);

  await olga.setOffline(true);
  await olga.press("Add a bot");
  await olga.press("Start the evening");
  await olga.page.goto("about:blank");
  await olga.page.setOfflineMode(false);
  await olga.page.goto(server.url);
  await olga.waitFor(async () => (await server.api(`evenings/${evening}`)).phase === "playing", "the start");
  assert.equal((await server.api(`evenings/${evening}`)).players.length, 3);
});

test("a browser whose storage is full plays on, and says so", async (t) => {
  const { server, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(PHONE, { rules: RULES });
  await beginBattle(ann, bob, FLEET, "E5");
  await bob.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await bob.tapCell("B2", ".far");
  await bob.press("Fire at B2");
  await bob.sees(/storage is full/);
  await awaitSent(bob);
  assert.equal((await ann("")).shots.at(-1).cell, "B2");
});
