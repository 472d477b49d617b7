import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, launchChromium, PHONE, stage } from "./harness.mjs";
import {
  awaitCover,
  draftFleet,
  passTo,
  placeBoth,
  playHotSeatSeries,
  startHotSeat,
  takeDevice,
} from "./hot_seat_steps.mjs";
import { beginBattle, fire, ownCells } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

test("two people play a series on one phone, and neither becomes the browser's player", async (t) => {
  const { server, arriveWith } = stage(t, browser);
  await server.serve();
  const phone = await arriveWith(PHONE, "/", { name: "Owner", "fleet.5x5.22": "B1-B2 D1-D2" });
  await playHotSeatSeries(phone);
  assert.deepEqual(
    [await phone.stored("name"), await phone.stored("player"), await phone.stored("fleet.5x5.22")],
    ["Owner", null, "B1-B2 D1-D2"],
  );
});

test("the cover comes first after a reload, in a second tab and from the lobby, and takes no double tap", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const desk = await arrive(DESKTOP);
  await desk.press("Pass and play");
  await desk.fill("first", "Ada");
  await desk.fill("second", " ");
  await desk.press("Start");
  await desk.waitFor(() => desk.count("[name=second][aria-invalid]"), "the second name to be refused");
  assert.deepEqual((await server.api("matches")).matches, [], "no open seat is left behind");
  await desk.press("Close");

  await startHotSeat(desk, ["Ada", "Bob"], "Allowed", "A salvo");
  await takeDevice(desk, "Ada");
  await draftFleet(desk, "B2");
  await desk.page.reload();
  await takeDevice(desk, "Ada");
  assert.deepEqual((await ownCells(desk, ".placing")).ships, ["B2", "B3"]);
  const tab = await arrive(DESKTOP, desk.page.url(), desk.context);
  await awaitCover(tab, "Ada");
  await tab.page.close();
  await desk.page.bringToFront();
  await placeBoth(desk);

  await takeDevice(desk, "Ada");
  await desk.page.mouse.move(...(await desk.locate(".far [data-cell=E1]")));
  await desk.page.mouse.down({ clickCount: 2 });
  await desk.page.mouse.up({ clickCount: 2 });
  assert.equal(await desk.count(".aimed"), 0, "the second click on the cover does not reach the board");
  await desk.press("Hint");
  await desk.waitFor(() => desk.count(".far .best"), "a hint");
  for (const cell of ["A4", "A5"]) await desk.tapCell(cell, ".far");
  // Each script presses a button in the instant that it appears, as the second half of a double tap would.
  const pressAtOnce = (selector) =>
    desk.page.evaluate((selector) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)?.offsetWidth) return;
        observer.disconnect();
        document.querySelector(selector).click();
      }).observe(document.body, { subtree: true, childList: true });
    }, selector);
  await pressAtOnce(".pass");
  await pressAtOnce(".lift");
  await desk.press("Fire 2/2");
  await desk.sees(/2 hits in 2 shots/, ".banner");
  await passTo(desk, "Bob");
  await desk.locate(".lift[aria-disabled=false]");
  await desk.sees(/Ada sank [^]*A5[^]*Ada has taken 1 hint/, ".cover");

  await takeDevice(desk, "Bob");
  await desk.page.evaluate(() => (window.wasLeft = true));
  await desk.press("Battleship");
  await desk.sees(/Your matches\s+Ada v Bob/);
  await desk.page.goBack();
  await desk.sees(/Pass to Bob/);
  // A page that comes out of the browser's cache loads again by itself, which would undo a tap.
  await desk.waitFor(() => desk.page.evaluate(() => !window.wasLeft), "a fresh page");
  await awaitCover(desk, "Bob");

  // The lobby sends what a closed page left unsent, and must do so for the seat that fired it.
  const id = desk.matchId;
  await takeDevice(desk, "Bob");
  await server.kill();
  await desk.tapCell("E4", ".far");
  await desk.sees(/Sending/, ".fire");
  await desk.page.goto("about:blank");
  await server.serve();
  await desk.page.goto(server.url);
  await desk.waitFor(async () => (await server.api(`matches/${id}`)).shots[2]?.by === 1, "Bob's shot");
  await desk.press("Ada v Bob");
  await awaitCover(desk, "Ada");
});

test("on the narrowest phone the bar has its six words, and a result moves once and has Rematch in sight", async (t) => {
  const { server, meet } = stage(t, browser);
  await server.serve();
  const screen = { ...PHONE, width: 320, height: 568 };
  const { ann, bob } = await meet(screen, { rules: "classic,rows=4,columns=4,fleet=2" });
  await beginBattle(ann, bob, "A1-A2", "A1");
  assert.deepEqual((await bob.text(".bar")).split(/\s+/), ["Invite", "Chat", "Resign", "Sound", "Settings", "Help"]);
  assert.ok(await bob.fits());

  await fire(bob, "A1");
  await ann("/moves", { shots: ["A2"] });
  await bob.sees(/You lose[^]*1 hit from winning[^]*You\s+1\s+100%\s+0\/1\s+Ann\s+2\s+100%\s+1\/1/, ".outcome");
  const motion = () => bob.page.$eval(".swell", (swell) => getComputedStyle(swell).animationName);
  assert.notEqual(await motion(), "none");
  const bottom = await bob.page.$eval(".rematch", (rematch) => rematch.getBoundingClientRect().bottom);
  assert.ok(bottom <= screen.height);
  await bob.page.reload();
  await bob.sees(/You lose/);
  assert.equal(await motion(), "none");
});
