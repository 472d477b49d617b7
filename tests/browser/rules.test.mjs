import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, launchChromium, PHONE, ROOT, stage } from "./harness.mjs";
import { acceptFleet, awaitAnswer, awaitFleet, awaitTurn, chooseSmallRules } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

/** Ada, with the dialog of a match against the computer open. */
async function openPicker(t, screen, ...serverArguments) {
  const { server, arrive } = stage(t, browser);
  await server.serve(...serverArguments);
  const ada = await arrive(screen);
  await ada.press("Play the computer");
  await ada.fill("name", "Ada");
  return { server, ada };
}

const viewOf = (server, person) => server.api(`matches/${person.matchId}`);
const isShown = (person, name) => person.page.$eval(`input[name=${name}]`, (input) => input.checkVisibility());

test("after impossible house rules, the preset that they began from can be chosen again", async (t) => {
  const { server, ada } = await openPicker(t, PHONE);
  await ada.press("Change the rules");
  await ada.fill("rows", "2");
  await ada.keys("Tab");
  await ada.sees(/No fleet fits these rules \(2x10/, "dialog");
  assert.equal(await ada.count("input[name=preset]:checked"), 0);
  await ada.press("German");
  assert.doesNotMatch(await ada.text("dialog"), /No fleet fits/);
  await ada.press("Start");
  await awaitFleet(ada);
  assert.equal((await viewOf(server, ada)).rules, "german");
});

test("a bad value in the folded rules unfolds them at Start, and can be mended", async (t) => {
  const { server, ada } = await openPicker(t, DESKTOP);
  const startFolded = async () => {
    await ada.press("Change the rules");
    assert.equal(await ada.count("details[open]"), 0);
    await ada.press("Start");
    await ada.waitFor(() => ada.count("details[open]"), "the rules to unfold");
  };
  await chooseSmallRules(ada);
  // The browser refuses this one, and only the engine knows what is wrong with the next.
  await ada.fill("rows", "27");
  await startFolded();
  assert.equal(await ada.page.evaluate(() => document.activeElement.name), "rows");
  await ada.fill("rows", "5");
  await ada.fill("fleet", "3 9");
  await startFolded();
  await ada.sees(/A ship's length must be from 1 to 8, not '9'/, "dialog [role=alert]");
  assert.equal((await ada.text("dialog")).match(/must be/g).length, 1);
  await ada.fill("fleet", "3, 2");
  await ada.press("Start");
  await awaitFleet(ada);
  assert.equal((await viewOf(server, ada)).rules, "german,rows=5,columns=5,fleet=3+2");
});

test("house rules are named in plain words, in the lobby and in refusals", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  await server.api("matches", { rules: "classic,rows=4,columns=4,fleet=3+2", name: "Ann" });
  const ada = await arrive(PHONE);
  await ada.sees(/Classic, 4x4, ships 3 2/);
  await ada.press("Play the computer");
  await ada.fill("name", "Ada");
  await chooseSmallRules(ada, "5 5 5 5");
  await ada.press("Start");
  await ada.sees(/No fleet fits these rules \(5x5, ships 5 5 5 5, no touching/, "dialog [role=alert]");
  assert.doesNotMatch(await ada.text(), /\w=|rules:/);
});

test("the size of a salvo is offered under salvos alone, played and remembered", async (t) => {
  const { server, ada } = await openPicker(t, DESKTOP);
  await chooseSmallRules(ada, "5 2");
  assert.equal(await isShown(ada, "salvo"), false);
  await ada.press("A salvo");
  await ada.fill("salvo", "3");
  await ada.sees(/A salvo of 3 shots/, "details");
  await ada.press("Until a miss");
  await ada.sees(/House rules[^]*A hit earns another shot/, "details");
  await ada.press("A salvo");
  await ada.sees(/A salvo of 3 shots/, "details");
  await ada.press("Start");
  await acceptFleet(ada);
  await awaitTurn(ada);
  for (const cell of ["A1", "C3", "E5"]) await ada.tapCell(cell, ".far");
  await ada.press("Fire");
  await awaitAnswer(ada, "E5");
  assert.equal((await viewOf(server, ada)).shots.filter((shot) => shot.by === 0).length, 3);

  await ada.page.goto(server.url);
  await ada.press("Play the computer");
  await ada.sees(/A salvo of 3 shots/, "details");
  assert.equal(await ada.page.$eval("input[name=salvo]", (input) => input.value), "3");
});

test("a server's own bots are offered after the levels", async (t) => {
  const name = "Ann's <b>bold bot";
  const { server, ada } = await openPicker(t, PHONE, "--bot", `${name}=python3 "${ROOT}/examples/bot.py"`);
  await ada.press(name);
  await ada.sees(/A bot that was added to this server/, "dialog");
  assert.ok(await ada.page.$eval("dialog", (dialog) => dialog.scrollWidth <= dialog.clientWidth));
  await chooseSmallRules(ada);
  await ada.press("Start");
  await acceptFleet(ada);
  await awaitTurn(ada);
  assert.deepEqual((await viewOf(server, ada)).players, ["Ada", name]);
});
