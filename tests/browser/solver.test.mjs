import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, launchChromium, PHONE, stage } from "./harness.mjs";
import { awaitOdds, hashOf, openPosition, TINY, useSolver } from "./solver_steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const SCREEN = { ...PHONE, width: 390, height: 664 };

async function openSolver(t, screen, path = "/solver") {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const person = await arrive(screen, path);
  await awaitOdds(person);
  return { server, arrive, person };
}

test("a phone marks, mends and solves, with nothing to scroll", async (t) => {
  const { person } = await openSolver(t, SCREEN);
  // The published 30,093,975,536 tells the two ships of 3 apart.
  await person.sees(/15,046,987,768/, ".summary");
  assert.ok(await person.fits());
  await useSolver(person);
  assert.ok(await person.fits());
});

test("the position outlasts a reload, Back and the lobby, and its link opens elsewhere", async (t) => {
  const { server, arrive, person } = await openSolver(t, DESKTOP);
  await person.press("Classic rules");
  await person.press("Russian");
  await person.press("Use these rules");
  await person.sees(/Russian/, ".edits");
  await openPosition(person, `rules=${TINY}&v=1`);
  await person.tabTo("A1");
  await person.keys("Enter", "ArrowRight", "ArrowDown", "h", "ArrowDown", "m", "Delete");
  const marked = await hashOf(person);
  assert.match(marked, /&misses=A1&hits=B2&v=1$/);

  await person.page.reload();
  await awaitOdds(person);
  await person.press("Undo");
  assert.equal(await person.cell("C2"), "C2 miss");
  await person.page.keyboard.down("Control");
  await person.keys("z");
  await person.page.keyboard.up("Control");
  assert.equal(await hashOf(person), marked);

  await openPosition(person, "rules=classic&hits=E5&v=1");
  await person.page.goBack();
  await person.sees(/\b2 layouts/, ".summary");
  await person.press("Battleship: the lobby");
  await person.press("Solver");
  await person.sees(/\b2 layouts/, ".summary");

  await person.page.evaluate(() => addEventListener("copy", ({ target }) => (window.copied = target.value)));
  await person.press("Copy link");
  await person.isTold(/copied/);
  const link = await person.page.evaluate(() => window.copied);
  assert.equal(link, `${server.url}/solver#${marked}`);
  await (await arrive(DESKTOP, link)).sees(/\b2 layouts/, ".summary");
  await (await arrive(DESKTOP, "/solver", person.context)).sees(/\b2 layouts/, ".summary");
});

test("taps ahead of the engine make one more request, and answer at no old suggestion", async (t) => {
  const { person } = await openSolver(t, SCREEN, `/solver#rules=${TINY}&v=1`);
  await person.page.evaluate(() => {
    const send = window.fetch;
    window.held = [];
    window.fetch = (...request) => new Promise((pass) => window.held.push(() => pass(send(...request))));
  });
  const requests = () => person.page.evaluate(() => window.held.length);
  for (const cell of ["B2", "A1", "A3", "A3"]) await person.tapCell(cell);
  await person.press("Miss");
  assert.match(await hashOf(person), /&misses=A1,B2&hits=A3&v=1$/);
  assert.equal(await requests(), 1);
  await person.page.evaluate(() => window.held[0]());
  await person.waitFor(async () => (await requests()) === 2, "the latest position to be sent");
  assert.equal(await person.cell("C3"), "C3");
  await person.waitFor(() => person.count(".faded"), "the heat map to fade");
  assert.equal(await person.count(".solver .best"), 0);
  await person.page.evaluate(() => window.held[1]());
  await awaitOdds(person);
  assert.match(await person.cell("C3"), /^C3 100%/);
  assert.equal(await requests(), 2);
});

test("a move of a review opens as it was before its salvo", async (t) => {
  const { server, arrive, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(SCREEN, { rules: "salvo,rows=5,columns=5,fleet=3+2,salvo=3" });
  const seats = [ann, bob.api];
  for (const seat of seats) await seat("/moves", { fleet: "A1-A3 D4-D5" });
  const [first, second] = [
    ["D4", "D5", "B2"],
    ["A1", "C1", "E1"],
  ];
  for (const shots of [first, first, second]) await seats[(await ann("")).turn]("/moves", { shots });
  await ann("/resign", {});
  await bob.sees(/Luck and skill/);
  await bob.press("Review");
  for (const move of [6, 9]) {
    await bob.press("Next move");
    await bob.sees(new RegExp(`^${move}/`), ".counter");
  }
  const link = await bob.page.$eval(".to-solver", (link) => link.href);
  assert.match(link, /&misses=B2&sunk=D4,D5&v=1$/);
  const reader = await arrive(SCREEN, link);
  await awaitOdds(reader);
  const chanceOf = async (person, board) => /\d+%/.exec(await person.cell("A3", board))[0];
  assert.equal(await chanceOf(reader), await chanceOf(bob, ".current"));
});
