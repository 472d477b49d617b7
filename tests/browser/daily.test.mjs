import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  awaitDailyAnswer,
  playInTwoTabs,
  playThroughMidnight,
  playWholeDay,
  SATURDAY,
  setClock,
  sharedText,
  shipCells,
  storeDays,
  surviveDamage,
} from "./daily_steps.mjs";
import { DESKTOP, launchChromium, PHONE, stage } from "./harness.mjs";

const browser = await launchChromium();
after(() => browser.close());

async function atLobby(t, screen) {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  return { server, arrive, ada: await arrive(screen) };
}

test("a day is played once on a phone, and adds to the streak", async (t) => {
  await playWholeDay((await atLobby(t, PHONE)).ada);
});

test("a game outlasts midnight, daylight saving and a journey west", async (t) => {
  await playThroughMidnight((await atLobby(t, DESKTOP)).ada);
});

test("two tabs play one game, and damaged records do no harm", async (t) => {
  const { arrive, ada } = await atLobby(t, DESKTOP);
  const other = await arrive(DESKTOP, "/", ada.context);
  await playInTwoTabs(ada, other);
  await other.page.close();
  await ada.press("Battleship");
  await ada.sees(/2 shots so far/);
  await surviveDamage(ada);
});

test("a shot fired offline counts, and the result is copied with no clipboard API or shared", async (t) => {
  const { ada } = await atLobby(t, DESKTOP);
  const [last, ...others] = shipCells(SATURDAY);
  await setClock(ada, "2025-03-08T12:00:00-05:00");
  await storeDays(ada, { [SATURDAY.date]: { shots: others } });
  await ada.press("Daily fleet");
  await ada.sees(/16 shots/);
  await ada.page.setOfflineMode(true);
  await ada.tapCell(last);
  await ada.sees(/Offline[^]*Sending…/);
  await ada.page.evaluate(() => {
    delete Navigator.prototype.clipboard;
    navigator.share = async ({ text }) => (window.shared = text);
    addEventListener("copy", () => (window.copied = String(getSelection())));
  });
  await ada.setOffline(false);
  await awaitDailyAnswer(ada, last);
  await ada.press("Copy result");
  await ada.isTold(/Copied/);
  await ada.press("Share");
  const text = await sharedText(ada);
  assert.match(text, /\n17 shots, \d+ under par\n/);
  assert.deepEqual(await ada.page.evaluate(() => [window.copied, window.shared]), [text, text]);

  await ada.tap(".stepper input");
  await ada.keys("Home", "ArrowRight");
  await ada.sees(/Shot 1\n/);
  assert.equal(await ada.count(".both .cell:is(.miss, .hit, .sunk)"), 2);
});
