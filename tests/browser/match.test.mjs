import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join as joinPath } from "node:path";
import { after, test } from "node:test";

import { DESKTOP, launchChromium, PHONE, stage } from "./harness.mjs";
import {
  acceptFleet,
  awaitAnswer,
  awaitFleet,
  awaitTurn,
  chooseSmallRules,
  enterPassword,
  fire,
  isToMove,
  join,
  ownCells,
  playOut,
  resign,
  say,
} from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const NAME = "<img src=x>Ann";

async function placeByTouch(ann) {
  await awaitFleet(ann);
  await ann.press("Clear");
  await ann.tapCell("A1");
  await ann.tapCell("B4");
  await ann.sees(/touches the \w+ at A1-A3. Ships may not touch/);
  await ann.press("Ready");
  assert.equal(await ann.count(".placing:not(.locked) .ship.illegal"), 2);
  await ann.drag("[data-cell=B4]", "[data-cell=D4]");
  await ann.sees(/D4-D5/, ".message");
  await ann.tapCell("D4");
  await ann.sees(/D4-E4/, ".message");
  await ann.page.reload();
  assert.deepEqual((await ownCells(ann, ".placing")).ships, ["A1", "A2", "A3", "D4", "E4"]);
  assert.ok(await ann.fits());
  await ann.press("Ready");
}

test("two phones play a match by touch, through a restart of the server, and a rematch", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const ann = await arrive(PHONE);
  await ann.press("Invite a friend");
  await ann.fill("name", NAME);
  await chooseSmallRules(ann);
  await ann.press("Get the link");
  const link = await ann.waitFor(() => ann.page.$eval("dialog .invitation input", (input) => input.value), "the link");
  await ann.press("Place my fleet");
  const bob = await arrive(PHONE, new URL(link).pathname);
  await bob.sees(/<img src=x>Ann challenges you/);
  assert.doesNotMatch(await bob.text(), /sees your fleet/);
  await join(bob, "Bob");
  await placeByTouch(ann);
  await acceptFleet(bob);
  const watcher = await arrive(DESKTOP);
  await watcher.press(`${NAME} v Bob`);
  await watcher.waitFor(() => watcher.count(".feed"), "the battle");

  const plans = [
    { person: ann, cells: (await ownCells(bob)).ships },
    { person: bob, cells: (await ownCells(ann)).sea },
  ];
  const { turn } = await server.api(`matches/${ann.matchId}`);
  const [first, second] = [plans[turn], plans[1 - turn]];
  await awaitTurn(first.person);
  assert.match(await first.person.page.title(), /your turn/i);
  assert.ok(await first.person.fits());
  const cell = first.cells.shift();
  await first.person.tapCell(cell, ".far");
  await first.person.sees(new RegExp(`Fire at ${cell}`));
  assert.deepEqual((await server.api(`matches/${ann.matchId}`)).shots, [], "one touch only aims");

  await server.kill();
  await second.person.sees(/Offline/);
  await first.person.tapCell(cell, ".far");
  await first.person.press("Fire");
  await server.serve();
  await awaitAnswer(first.person, cell);
  await awaitTurn(second.person);
  assert.doesNotMatch(await second.person.text(), /Offline/);
  assert.equal((await server.api(`matches/${ann.matchId}`)).shots.length, 1);
  await watcher.sees(new RegExp(`at ${cell}`), ".feed");
  assert.equal(await watcher.count(".ship, img"), 0);

  await say(bob, "<b>hi</b>");
  await ann.press("Chat");
  await ann.sees(/<b>hi<\/b>/, ".chat");
  await ann.press("Close the chat");

  await playOut(plans);
  await ann.sees(/You win[^]*1–0[^]*Luck and skill/);
  await bob.sees(/You lose[^]*0–1[^]*cost you most/);
  await watcher.sees(/Ann wins[^]*in figures/);
  assert.equal(await bob.count(".result .ship"), 4);
  await bob.press("Review");
  await bob.press("Next move");
  await bob.sees(/2\/\d+[^]*chance/, ".player");

  await ann.press("Rematch");
  await bob.sees(/wants a rematch/);
  await bob.press("Rematch");
  await awaitFleet(ann);
  await ann.press("Same fleet");
  await ann.sees(/Score 1–0/);
  assert.deepEqual((await ownCells(ann, ".placing")).ships, ["A1", "A2", "A3", "D4", "E4"]);
  await ann.press("Ready");
  await acceptFleet(bob);
  await resign(ann);
  await bob.sees(/You win[^]*resigned[^]*1–1/);
});

test("keys alone play salvos with named hits against the computer, and save the log", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const context = await browser.createBrowserContext({
    downloadBehavior: { policy: "allow", downloadPath: server.folder },
  });
  const ada = await arrive(DESKTOP, "/", context);
  const use = async (words, ...keys) => {
    await ada.tabTo(words);
    await ada.keys(...keys);
  };
  await use("Play the computer", "Enter");
  await use("Your name", ..."Ada");
  await use("Change the rules", "Enter");
  await use("Rows", "3");
  await use("Columns", "5");
  await use("Fleet, by length", ..."2 2");
  await use("One shot", "ArrowRight", "ArrowRight");
  await use("Sunk length", "ArrowRight");
  await use("Start", "Enter");

  await awaitFleet(ada);
  await ada.keys("F1");
  await ada.sees(/pick a ship up/, "dialog");
  await ada.keys("Escape");
  await use("Clear", "Enter");
  await use("A1", "Enter", ...Array(4).fill("ArrowRight"), "ArrowUp", "Enter");
  await ada.keys(...Array(4).fill("ArrowLeft"), "Enter", "r", "Enter");
  assert.match(await ada.cell("A5"), /1st /, "the owner's order is not the reading order");
  await use("Ready", "Enter");
  await awaitTurn(ada);
  assert.match(await ada.cell("A5", ".near"), /1st /);
  assert.match(await ada.cell("A1", ".near"), /2nd /);

  await ada.keys("?");
  await ada.waitFor(() => ada.count(".far .best"), "a hint");
  const cells = [..."ABC"].flatMap((row) => [1, 2, 3, 4, 5].map((column) => row + column));
  while (await isToMove(ada)) {
    const salvo = cells.splice(0, Number(/(\d) shots/.exec(await ada.text(".banner"))?.[1] ?? 1));
    const isWater = /known water/.test(await ada.cell(salvo[0], ".far"));
    for (const cell of salvo) await ada.keys(...cell, "Enter");
    if (salvo.length > 1 || isWater) await ada.keys("Enter");
    await awaitAnswer(ada, salvo[0]);
  }
  await ada.sees(/the (1st|2nd) /, "#announcer");
  await ada.sees(/Luck and skill/);
  await use("Save log", "Enter");
  const log = await ada.waitFor(
    () => readdirSync(server.folder).find((name) => name.endsWith(".jsonl")),
    "the download",
  );
  assert.match(server.run("replay", joinPath(server.folder, log), "--verify"), /Verified: a finished match/);
  await use("Your statistics", "Enter");
  await ada.sees(/Ada[^]*Record[^]*1 match[^]*medium/);
});

test("a phone with the letters on its columns plays a host in a terminal, with a password and a second tab", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.start(
    "host",
    "--web",
    "--port",
    "0",
    "--web-port",
    "0",
    "--plain",
    "--name",
    "Hal",
    "--password",
    "sésame",
    "--rules",
    "classic,rows=2,columns=4,fleet=2",
  );
  const cells = ["A1", "A2", "A3", "A4", "B1", "B2", "B3", "B4"];
  server.process.stdin.write(["A1-A2", ...cells, ""].join("\n"));
  const bob = await arrive(PHONE);
  await enterPassword(bob, "wrong");
  await bob.sees(/password/i, ".problem");
  await enterPassword(bob, "sésame");
  await bob.sees(/Hal challenges you[^]*their machine sees your fleet/);
  await bob.press("Settings");
  await bob.press("Columns");
  await Promise.all([bob.page.waitForNavigation(), bob.press("Close")]);
  await join(bob, "Bob");
  await awaitFleet(bob);
  await bob.sees(/Hal is both your opponent and the referee/, ".placing");
  assert.ok(await bob.fits());
  assert.equal(await bob.stored("player"), null);
  await bob.press("Clear");
  await bob.tapCell("B4");
  await bob.press("Ready");
  await awaitTurn(bob);
  const [a1, b1] = [await bob.locate(".far [data-cell=A1]"), await bob.locate(".far [data-cell=B1]")];
  assert.ok(b1[0] > a1[0] && b1[1] === a1[1], "B is to the right of A");
  await fire(bob, "A1");

  const tab = await arrive(PHONE, "/", bob.context);
  await fire(tab, "A2");
  await tab.sees(/You win[^]*Luck and skill/);
  server.process.stdin.end();
  assert.deepEqual(await server.exit, [0, null]);
  assert.match(server.output, /Bob/);
  await tab.sees(/The host has left/);
});
