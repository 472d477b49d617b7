import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { storeDays } from "../browser/daily_steps.mjs";
import { DESKTOP, launchChromium, Person, ROOT } from "../browser/harness.mjs";
import { awaitOdds } from "../browser/solver_steps.mjs";
import { awaitAnswer, awaitTurn, fire, resign } from "../browser/steps.mjs";
import { choose, FileServer, saved, siteStage } from "./harness.mjs";
import { beginMatch } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

// It holds a match that Ada resigned, and one in which she has fired at A1.
const SAMPLE = readFileSync(join(ROOT, "tests/data/site-backup-1.json"), "utf8");

async function importing(t, person, text, outcome) {
  if (!(await person.count("dialog"))) await person.press("Export or import");
  await choose(t, person, "Import", text);
  await person.sees(outcome, "dialog");
}

test("an export of version 1 goes on in another browser, and merges with what is there", async (t) => {
  const { server, arrive } = await siteStage(t, browser);
  const ada = await arrive(DESKTOP);
  await importing(t, ada, `\uFEFF${JSON.stringify(JSON.parse(SAMPLE), null, 2)}`, /with 2 matches new/);
  await importing(t, ada, SAMPLE, /with 0 matches new or further on\.$/m);
  await ada.press("Close");
  await ada.sees(/Ahoy, Ada[^]*Resume[^]*Finished/);
  await ada.press("Ada v Computer");
  await awaitAnswer(ada, "A1");
  await fire(ada, "E5");
  await awaitTurn(ada);

  // The older copy takes nothing back, and this one takes another browser further.
  await ada.page.goto(server.url);
  await importing(t, ada, SAMPLE, /with 0 matches new or further on\.$/m);
  const further = await saved(ada, "Export");
  const phone = await arrive(DESKTOP);
  await importing(t, phone, SAMPLE, /with 2 matches new/);
  await importing(t, phone, further, /with 1 match new/);
  assert.deepEqual(JSON.parse(await saved(phone, "Export")), JSON.parse(further));
  await phone.page.goto(`${server.url}?stats`);
  await phone.sees(/Record[^]*easy\s+0\s+1/i);

  await phone.page.goto(server.url);
  await phone.press("Export or import");
  await phone.press("Erase everything");
  await phone.press("Erase");
  await phone.sees(/Welcome aboard[^]*None is under way/);
});

test("a match that went on differently in two browsers stays as it is here, and a finished day wins", async (t) => {
  const { server, arrive } = await siteStage(t, browser);
  const [here, there] = [await arrive(DESKTOP), await arrive(DESKTOP)];
  for (const [person, cell, day] of [
    [here, "E5", { shots: ["A1"] }],
    [there, "C3", { shots: ["B2", "B3"], par: 40 }],
  ]) {
    await person.page.bringToFront();
    await importing(t, person, SAMPLE, /Imported/);
    await storeDays(person, { "2025-03-08": day });
    await person.page.goto(server.url);
    await person.press("Ada v Computer");
    await fire(person, cell);
  }
  await resign(there);
  await there.press("Lobby");
  await there.press("Export or import");
  const exported = await saved(there, "Export");
  await here.page.bringToFront();
  await here.page.goto(server.url);
  await importing(t, here, exported, /1 match went on differently/);
  assert.equal(JSON.parse(await here.stored("daily.2025-03-08")).par, 40);
  await here.page.goto(server.url);
  await here.press("Ada v Computer");
  await awaitTurn(here);
  assert.match(await here.cell("E5", ".far"), /miss|hit|sunk/);
});

test("a damaged export is refused whole, with the cause", async (t) => {
  const { arrive } = await siteStage(t, browser);
  const ada = await arrive(DESKTOP);
  const changed = (more) => JSON.stringify({ ...JSON.parse(SAMPLE), ...more });
  const { files } = JSON.parse(SAMPLE);
  for (const [text, cause] of [
    [SAMPLE.slice(0, 900), /cut short/],
    ["null", /not an export of this site\./],
    [changed({ version: 2 }), /its version is 2/],
    [changed({ files: [files[0], { ...files[1], written: 1e300 }] }), /file number 2 is damaged/],
    [changed({ files: [{ ...files[1], name: "../x" }] }), /file number 1 is damaged/],
    [changed({ values: { name: 7 } }), /values are damaged/],
    [files[0].bytes, /a match's log/],
  ]) {
    await importing(t, ada, text, new RegExp(`Nothing was imported: .*${cause.source}`));
  }
  const { files: kept, values } = JSON.parse(await saved(ada, "Export"));
  assert.deepEqual([kept, values], [[], {}]);
});

test("a move that full storage cannot keep is refused, and the match goes on once there is room", async (t) => {
  const { arrive } = await siteStage(t, browser);
  const ada = await arrive(DESKTOP);
  await beginMatch(ada);
  // Chromium looks at a changed quota only every half minute, so the worker's writes are made to fail as they then do.
  const setFull = (isFull) =>
    ada.page.workers()[0].evaluate((isFull) => {
      self.put ??= IDBObjectStore.prototype.put;
      const refuse = () => {
        throw new DOMException("", "QuotaExceededError");
      };
      IDBObjectStore.prototype.put = isFull ? refuse : self.put;
    }, isFull);
  await setFull(true);
  await ada.tapCell("A1", ".far");
  await ada.sees(/storage is full/, "#trouble");
  await ada.isTold(/Nothing was fired.*storage is full/);
  assert.doesNotMatch(await ada.cell("A1", ".far"), /miss|hit|sunk/);
  await setFull(false);
  await fire(ada, "A1");
  assert.equal(await ada.count("#trouble"), 0);
});

test("a browser that blocks all storage is told so, and still has the solver", async (t) => {
  const userDataDir = mkdtempSync(join(tmpdir(), "battleship-profile-"));
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(join(userDataDir, "Default"));
  writeFileSync(join(userDataDir, "Default/Preferences"), JSON.stringify(blocked));
  const [strict, server] = [await launchChromium({ userDataDir }), await new FileServer().start()];
  t.after(async () => {
    await strict.close();
    server.stop();
    rmSync(userDataDir, { recursive: true });
  });
  const ada = await Person.open(strict, DESKTOP, server.url);
  await ada.sees(/refuses to store anything/, "#trouble");
  await ada.press("Play the computer");
  await ada.fill("name", "Ada");
  await ada.press("Start");
  await ada.sees(/cannot keep matches/, "dialog");
  await ada.press("Close");
  await ada.press("Solver");
  await awaitOdds(ada);
  await ada.sees(/15,046,987,768/);
  assert.deepEqual(ada.errors, []);
});
