// Two people at one device. Each step takes a `Person`, and uses nothing but the page, so it runs with or without a server.

import assert from "node:assert/strict";

import { awaitFleet, awaitTurn, chooseSmallRules, fire, ownCells, resign } from "./steps.mjs";

/** From the lobby to the first cover, on 5 by 5 with two ships of 2. `choices` are more labels of the form to press. */
export async function startHotSeat(person, names, ...choices) {
  await person.press("Pass and play");
  await person.fill("first", names[0]);
  await person.fill("second", names[1]);
  await chooseSmallRules(person, "2 2");
  for (const choice of choices) await person.press(choice);
  await person.press("Start");
  await awaitCover(person, names[0]);
}

/** Waits for the cover, and checks that the page holds no board and says nothing of a ship's place. */
export async function awaitCover(person, name) {
  await person.sees(new RegExp(`^Pass to ${name}$`), ".cover h1");
  const { markup, title } = await person.page.evaluate(() => ({
    markup: document.body.innerHTML,
    title: document.title,
  }));
  assert.doesNotMatch(markup, /data-cell|class="(ship|berth)|[A-Z]\d+-[A-Z]\d+/);
  assert.equal(title, `Pass to ${name} · Battleship`);
  assert.equal(await person.count("#announcer p, dialog[open]"), 0);
}

const pressWhenReady = (person, words) => person.tap("button[aria-disabled=false]", words);

export async function takeDevice(person, name) {
  await awaitCover(person, name);
  await pressWhenReady(person, `I am ${name}`);
  await person.sees(new RegExp(`, ${name}`), ".banner");
}

export const passTo = (person, name) => pressWhenReady(person, `Pass to ${name}`);

/** Places ships that lie across, from these cells. It stops short of Ready. */
export async function draftFleet(person, ...cells) {
  await awaitFleet(person);
  await person.press("Clear");
  for (const cell of cells) await person.tapCell(cell);
}

/** Ada hides at A1-A2 and C1-C2, and Bob at A4-A5 and E4-E5. */
export async function placeBoth(person) {
  for (const [name, ...cells] of [
    ["Ada", "A1", "C1"],
    ["Bob", "A4", "E4"],
  ]) {
    await takeDevice(person, name);
    assert.doesNotMatch(await person.text(), /Last fleet/, "nobody is offered another's fleet");
    await draftFleet(person, ...cells);
    await person.press("Ready");
  }
}

/** From the lobby: a match in which a hit earns another shot, its review, and a rematch that ends by resigning. */
export async function playHotSeatSeries(person) {
  await startHotSeat(person, ["Ada", "Bob"], "Until a miss");
  await person.page.evaluate(() => (window.isSamePage = true));
  await placeBoth(person);

  await takeDevice(person, "Ada");
  assert.deepEqual((await ownCells(person)).ships, ["A1", "A2", "C1", "C2"]);
  assert.equal(await person.count(".far .ship"), 0);
  assert.doesNotMatch(await person.text(), /Invite|Chat|away/);
  await fire(person, "A4");
  await fire(person, "C3");
  await person.sees(/You missed at C3/, ".banner");
  await passTo(person, "Bob");
  await person.sees(/Ada hit at A4[^]*Ada missed at C3/, ".cover");

  await takeDevice(person, "Bob");
  assert.deepEqual((await ownCells(person)).ships, ["A4", "A5", "C3", "E4", "E5"], "C3 is labelled as the last shot");
  for (const cell of ["A1", "A2", "C1", "C2"]) await fire(person, cell);
  await person.sees(/Bob wins[^]*0–1[^]*Ada\s+2\s+50%\s+0\/2\s+Bob\s+4\s+100%\s+2\/2[^]*in figures/, ".result");
  assert.doesNotMatch(await person.text(".outcome"), /\byou/i);
  assert.equal(await person.count(".result .ship"), 4);
  await person.press("Review");
  await person.sees(/1\/6/, ".transport");

  await person.press("Rematch");
  for (const [name, ships] of [
    ["Ada", ["A1", "A2", "C1", "C2"]],
    ["Bob", ["A4", "A5", "E4", "E5"]],
  ]) {
    await takeDevice(person, name);
    await awaitFleet(person);
    await person.press("Same fleet");
    assert.deepEqual((await ownCells(person, ".placing")).ships, ships);
    await person.press("Ready");
  }
  await takeDevice(person, "Bob");
  await awaitTurn(person);
  await resign(person);
  await person.sees(/Ada wins\s+Bob resigned[^]*1–1/, ".result");
  assert.ok(await person.page.evaluate(() => window.isSamePage), "changing seats loads no page");
}
