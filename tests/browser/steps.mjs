// What people do in several of the tests.

import assert from "node:assert/strict";

/** Changes the keys in the open dialog to a board of 5 by 5. */
export async function chooseSmallRules(person, fleet = "3 2") {
  await person.press("Change the rules");
  await person.fill("rows", "5");
  await person.fill("columns", "5");
  await person.fill("fleet", fleet);
}

export async function join(person, name) {
  await person.fill("name", name);
  await person.press("Join the");
}

export async function enterPassword(person, password) {
  await person.fill("password", password);
  await person.press("Enter");
}

export async function resign(person) {
  await person.press("Resign");
  await person.press("Resign");
}

/** From the lobby to the first turn against the default level. */
export async function playComputer(person, name) {
  await person.press("Play the computer");
  await person.fill("name", name);
  await chooseSmallRules(person);
  await person.press("Start");
  await acceptFleet(person);
  await awaitTurn(person);
}

/** The link that continues on another device, from the lobby or the statistics. */
export async function handoverLink(person) {
  await person.press("Continue on another device");
  await person.press("Show the link");
  return person.waitFor(() => person.page.$eval("dialog input", (input) => input.value), "the link");
}

export async function say(person, text) {
  await person.press("Chat");
  await person.tap(".chat input");
  await person.page.keyboard.type(`${text}\n`);
  await person.press("Close the chat");
}

/** Waits for the random fleet that placing starts with. */
export const awaitFleet = (person) => person.waitFor(() => person.count(".placing .ship"), "a fleet");

export async function acceptFleet(person) {
  await awaitFleet(person);
  await person.press("Ready");
}

/** The cells of one's own ships, and the others. */
export async function ownCells(person, board = ".near") {
  await person.waitFor(() => person.count(`${board} .ship`), "one's ships");
  const labels = await person.page.evaluate(
    (selector) => [...document.querySelectorAll(selector)].map((cell) => cell.getAttribute("aria-label")),
    `${board} [data-cell]`,
  );
  const names = (hasShip) =>
    labels.filter((label) => label.includes(",") === hasShip).map((label) => /^\w+/.exec(label)[0]);
  return { ships: names(true), sea: names(false) };
}

export const awaitTurn = (person) => person.sees(/Your turn/, ".banner");

export const awaitAnswer = (person, cell) =>
  person.waitFor(
    async () => (await person.count(".result")) || /miss|hit|sunk/.test(await person.cell(cell, ".far")),
    `an answer at ${cell}`,
  );

export async function fire(person, cell) {
  await awaitTurn(person);
  await person.tapCell(cell, ".far");
  if (person.screen.hasTouch) await person.press(`Fire at ${cell}`);
  await awaitAnswer(person, cell);
}

/** Whether the person is to move; false once the match is over. */
export const isToMove = async (person) =>
  (await person.sees(/Your turn|You win|You lose/, ".stage h1"))[0] === "Your turn";

/** Two people take turns, each going through their list of cells, until one has won. */
export async function playOut(plans, shoot = fire) {
  const banner = (person) => person.text(".stage h1");
  for (;;) {
    const next = await plans[0].person.waitFor(async () => {
      for (const plan of plans) if (/Your turn/.test(await banner(plan.person))) return plan;
      return /You (win|lose)/.test(await banner(plans[0].person));
    }, "a turn");
    if (next === true) return;
    await shoot(next.person, next.cells.shift());
  }
}

/** Places both fleets through the routes, and has Ann fire at `cells` if she is first. Then Bob is to move. */
export async function beginBattle(ann, bob, fleet, ...cells) {
  await bob.api("/moves", { fleet });
  if ((await ann("/moves", { fleet })).turn === 0) await ann("/moves", { shots: cells });
  await awaitTurn(bob);
}

/** The cells that Bob has fired at, as the server has them. */
export const shotsOf = async (bob) => (await bob.api("")).shots.filter(({ by }) => by === 1).map(({ cell }) => cell);

/** Waits until the page has nothing left to send. */
export const awaitSent = (person) =>
  person.waitFor(async () => (await person.count("#sending:not([hidden])")) === 0, "an empty outbox");

/** Bob beats Ann while the server restarts once, and opens the review. */
export async function winThroughRestart(server, bob) {
  const { match, token } = await server.api("matches", {
    rules: "classic,rows=4,columns=4,fleet=3",
    name: "Ann",
    turn_seconds: 3600,
  });
  const move = (body) => server.api(`matches/${match}/moves`, body, token);
  await move({ fleet: "B1-B3" });
  await bob.page.goto(server.url);
  await bob.press("Ann");
  await join(bob, "Bob");
  await acceptFleet(bob);
  const { sea } = await ownCells(bob);
  for (const cell of ["B1", "B2", "B3"]) {
    if ((await server.api(`matches/${match}`)).turn === 0) await move({ shots: [sea.shift()] });
    await awaitTurn(bob);
    assert.match(await bob.text(".clock"), /^\d\d:\d\d$/);
    await fire(bob, cell);
    if (cell !== "B1") continue;
    await server.kill();
    await bob.sees(/Offline/);
    await server.serve();
  }
  await bob.sees(/You win[^]*Luck and skill/);
  await bob.press("Review");
  await bob.sees(/1\/\d/, ".transport");
}
