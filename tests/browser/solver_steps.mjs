// What people do in the solver. Each step takes a `Person` who has it open, in any browser, on a server or on the site.

import assert from "node:assert/strict";

/** One ship of 3 on a board of 3 by 3 lies in six ways, so its odds can be worked out by hand. */
export const TINY = "classic,rows=3,columns=3,fleet=3";

export const hashOf = (person) => person.page.evaluate(() => location.hash.slice(1));

export const awaitOdds = (person) => person.waitFor(() => person.count(".solver:not(.stale)"), "the odds");

/** Changes what follows "#", as pasting a link into the open tab does. */
export const paste = (person, text) => person.page.evaluate((text) => void (location.hash = text), text);

export async function openPosition(person, text) {
  const handled = (text) =>
    new Promise((done) => {
      addEventListener("hashchange", () => setTimeout(done), { once: true });
      location.hash = text;
    });
  await person.page.evaluate(handled, text);
  // Rules of no preset take a request, during which the earlier position is still shown.
  const cells = Number(/rows=(\d+)/.exec(text)?.[1] ?? 10) * Number(/columns=(\d+)/.exec(text)?.[1] ?? 10);
  await person.waitFor(async () => (await person.count(".solver [data-cell]")) === cells, "the link's board");
  await awaitOdds(person);
}

const awaitCell = (person, cell, pattern) =>
  person.waitFor(async () => pattern.test(await person.cell(cell)), `${cell} to be ${pattern}`);

export async function cycleAndUndo(person) {
  await openPosition(person, `rules=${TINY}&v=1`);
  await person.sees(/\b6 layouts/, ".summary");
  await person.tapCell("B2");
  await person.sees(/\b4 layouts/, ".summary");
  assert.match(await person.cell("A1"), /^A1 50%/);
  assert.match(await person.cell("A2"), /^A2 25%/);
  await person.tapCell("B2");
  await person.sees(/\b2 layouts/, ".summary");
  assert.equal(await person.cell("A1"), "A1 known water");
  assert.match(await hashOf(person), /&hits=B2&v=1$/);
  await person.tapCell("B2");
  await awaitCell(person, "B2", /^B2 sunk/);
  await person.tapCell("B2");
  await awaitCell(person, "B2", /^B2 33%/);
  for (const mark of [/^B2 sunk/, /^B2 hit/]) {
    await person.press("Undo");
    await awaitCell(person, "B2", mark);
  }
  await person.press("Clear");
  await person.sees(/\b6 layouts/, ".summary");
  await person.press("Undo");
  await person.sees(/\b2 layouts/, ".summary");
}

export async function mendPosition(person) {
  await openPosition(person, `rules=${TINY}&misses=A2&hits=A1&v=1`);
  await person.tapCell("B1");
  await person.sees(/No fleet fits/i, ".advice");
  assert.match(await person.text(".mend"), /Mark|Take/);
  assert.equal(await person.count(".to-mend"), 1);
  assert.equal(await person.count(".solver .best, .answers [aria-disabled=false]"), 0);
  await person.tap(".mend");
  await person.sees(/\d layouts?/, ".summary");
  assert.equal(await person.count(".to-mend"), 0);

  // Someone who marks a sunken ship cell by cell is offered the rest of it.
  await openPosition(person, `rules=${TINY}&hits=A1,A2,A3&v=1`);
  await person.tapCell("A1");
  await person.press("Mark 2 cells as sunk");
  await person.sees(/All ships are sunk/, ".summary");
}

const placesOf = (person) =>
  person.page.evaluate(() =>
    [...document.querySelectorAll(".sea, .answers button, .edits button")].map((part) => {
      const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = part;
      return [offsetLeft, offsetTop, offsetWidth, offsetHeight].join();
    }),
  );

/** Answers each suggestion truly for `ships`, which are lists of cells, until they are all sunk. */
export async function sinkFleet(person, ships) {
  const places = await placesOf(person);
  const fired = new Set();
  while (!ships.flat().every((cell) => fired.has(cell))) {
    const [, cell] = await person.sees(/Fire at (\w+)/, ".suggestion h1");
    assert.ok(!fired.has(cell), `${cell} is suggested again`);
    fired.add(cell);
    const ship = ships.find((cells) => cells.includes(cell));
    const answer = !ship ? "Miss" : ship.every((each) => fired.has(each)) ? "Sunk" : "Hit";
    await person.press(`${answer} at ${cell}`);
    const isMarked = async () => /miss|hit|sunk/.test(await person.cell(cell));
    await person.waitFor(async () => (await isMarked()) || person.count("dialog[open]"), `a mark at ${cell}`);
    if (!(await isMarked())) await person.press(`${ship[0]}-${ship.at(-1)}`);
    await person.waitFor(isMarked, `a mark at ${cell}`);
    await awaitOdds(person);
    assert.deepEqual(await placesOf(person), places);
  }
  await person.sees(/Solved/, ".suggestion h1");
  assert.equal(await person.count(".ships-left li:not(.gone)"), 0);
}

export async function solveWithSunkCells(person) {
  await openPosition(person, "rules=classic,rows=4,columns=4,fleet=3+2&v=1");
  await sinkFleet(person, [
    ["B1", "B2", "B3"],
    ["C2", "D2"],
  ]);
  assert.match(await hashOf(person), /&sunk=B1,B2,B3,C2,D2&v=1$/);
}

export async function solveWithSunkCount(person) {
  await openPosition(person, "rules=classic,rows=3,columns=4,fleet=3+2,announce=plain&sunk_count=0&v=1");
  await sinkFleet(person, [
    ["A1", "A2", "A3"],
    ["B2", "C2"],
  ]);
  assert.match(await hashOf(person), /&hits=A1,A2,A3,B2,C2&sunk_count=2&v=1$/);
}

export async function refuseDamagedLinks(person) {
  await openPosition(person, "rules=classic&misses=J10&v=1");
  for (const [text, cause] of [
    ["rules=classic&misses=J1", /cut short/],
    ["rules=classic&v=2", /version “2”/],
    ["rules=classic&miss=A1&v=1", /unknown key “miss”/],
    ["rules=classic&hits=A1&hits=A2&v=1", /“hits” twice/],
    ["rules=classic&hits=A11&v=1", /“A11” in “hits” is no cell from A1 to J10/],
    ["rules=classic&misses=A1&hits=a1&v=1", /A1 twice/],
    ["rules=classic&sunk_count=6&v=1", /no number from 0 to 5/],
    ["rules=classic&sunk=A1,A2&sunk_count=1&v=1", /both/],
    ["rules=classic&hits=%E0&v=1", /“%”/],
    ["rules=chess&v=1", /chess/],
    ["misses=A1&v=1", /no rules/],
  ]) {
    await paste(person, text);
    await person.sees(cause, "main");
    assert.equal(await person.count(".solver"), 0);
  }
  await person.press("Open the solver without it");
  await awaitCell(person, "J10", /miss/);
}

/** All of the above. */
export async function useSolver(person) {
  await awaitOdds(person);
  for (const step of [cycleAndUndo, mendPosition, solveWithSunkCells, solveWithSunkCount, refuseDamagedLinks]) {
    await step(person);
  }
}
