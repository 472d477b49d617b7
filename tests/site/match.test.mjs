import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { playWholeDay } from "../browser/daily_steps.mjs";
import { DESKTOP, launchChromium, PHONE, ROOT, Server } from "../browser/harness.mjs";
import { playHotSeatSeries } from "../browser/hot_seat_steps.mjs";
import { awaitAnswer, awaitTurn, fire, resign } from "../browser/steps.mjs";
import { choose, saved, siteStage } from "./harness.mjs";
import { beginMatch, finishMatch } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

test("a whole match outlasts a reload and a second tab, and leaves a sound log, statistics and a memory", async (t) => {
  const { arrive } = await siteStage(t, browser);
  const ada = await arrive(PHONE);
  await ada.sees(/Play the computer[^]*battleship serve/);
  assert.doesNotMatch(await ada.text(), /Invite|Run an evening|another device|Open seats|Live now/);
  await beginMatch(ada, "Adaptive");
  assert.doesNotMatch(await ada.text(".bar"), /Invite|Chat/);
  await ada.press("Hint");
  await ada.waitFor(() => ada.count(".far .best"), "a hint");
  await ada.keys("A", "1", "Enter");
  await awaitAnswer(ada, "A1");
  await ada.page.reload();
  await awaitAnswer(ada, "A1");

  const tab = await arrive(DESKTOP, "", ada.context);
  await tab.press("Ada v Computer");
  await fire(tab, "E5");
  await ada.page.bringToFront();
  await awaitAnswer(ada, "E5");
  await finishMatch(ada);
  await ada.sees(/Forget me/);
  await tab.page.bringToFront();
  await tab.sees(/You (win|lose)/);

  const native = await new Server().serve();
  t.after(() => native.close());
  writeFileSync(join(native.folder, "saved.jsonl"), await saved(tab, "Save log"));
  assert.match(native.run("replay", "saved.jsonl", "--verify"), /^Verified: a finished match/);

  await tab.press("Your statistics");
  await tab.sees(/Record[^]*adaptive\s+(1\s+0|0\s+1)/i);
  assert.doesNotMatch(await tab.text(), /another device|player ID/);
});

test("two tabs that both run the bot make one match of it", async (t) => {
  const { arrive } = await siteStage(t, browser);
  const ada = await arrive(DESKTOP);
  await beginMatch(ada);
  const tab = await arrive(DESKTOP, new URL(ada.page.url()).search, ada.context);
  await awaitTurn(tab);
  // Each engine now has the bot's moves to make, and only one may store each.
  for (const [person, cell] of [
    [tab, "A1"],
    [ada, "C1"],
    [tab, "E1"],
  ]) {
    await person.page.bringToFront();
    await fire(person, cell);
  }
  await awaitTurn(tab);
  await resign(tab);
  await tab.sees(/Luck and skill/);
  const log = await saved(tab, "Save log");
  await ada.page.bringToFront();
  await ada.sees(/Luck and skill/);
  assert.equal(await saved(ada, "Save log"), log);
  await ada.page.goto(new URL("?replay", ada.page.url()).href);
  await choose(t, ada, "Choose a log", log);
  await ada.sees(/Verified: a finished match of [67] moves/);
});

test("two people pass one phone, and the daily fleet is played", async (t) => {
  const { arrive } = await siteStage(t, browser);
  await playHotSeatSeries(await arrive(PHONE));
  await playWholeDay(await arrive(DESKTOP));
});

test("a signed log from the program opens, and a changed one or another file is refused with the cause", async (t) => {
  const { arrive } = await siteStage(t, browser);
  const ada = await arrive(PHONE);
  await ada.press("Open a log");
  const log = readFileSync(join(ROOT, "tests/data/logs/v2-extended.jsonl"), "utf8");
  await choose(t, ada, "Choose a log", `\uFEFF${log.replaceAll("\n", "\r\n")}`);
  await ada.sees(/Verified: a finished match[^]*Fair play: proved[^]*Fingerprint[^]*The match in figures/);
  await choose(t, ada, "Choose a log", log.replace('"miss"', '"hit"'));
  await ada.sees(/Verification FAILED at line \d+/);
  await choose(t, ada, "Choose a log", Buffer.from([0x89, 0x50, 0, 0xff, 10, 10]));
  await ada.sees(/The file cannot be opened: it is/);
});
