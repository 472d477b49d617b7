import assert from "node:assert/strict";
import { join as joinPath } from "node:path";
import { after, test } from "node:test";

import { DESKTOP, launchChromium, PHONE, ROOT, stage } from "./harness.mjs";
import { acceptFleet, awaitAnswer, awaitFleet, beginBattle, fire, ownCells, shotsOf } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const CLASSIC_FLEET = "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2";

test("Enter fires only at a cell that was typed exactly", async (t) => {
  const { server, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(DESKTOP, { rules: "classic" });
  await beginBattle(ann, bob, CLASSIC_FLEET, "J10");
  for (const slip of ["b11", "7c", "b", "k1", "b0", "b07", "b-1", "7"]) {
    await bob.keys(...slip, "Enter");
    await bob.isTold(new RegExp(`“${slip.toUpperCase()}” is no cell from A1 to J10`));
  }
  await bob.keys(..."c3b11", "Backspace", "0", "Enter");
  await awaitAnswer(bob, "B10");
  assert.deepEqual(await shotsOf(bob), ["B10"]);
});

test("typing a cell takes it out of a full salvo, and fires nothing", async (t) => {
  const { server, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(DESKTOP, { rules: "classic,rows=5,columns=5,fleet=3+2,turns=salvo" });
  await beginBattle(ann, bob, "A1-A3 C1-C2", "E4", "E5");
  await bob.keys(..."b1", "Enter", ..."b2", "Enter");
  await bob.sees(/Fire 2\/2/);
  await bob.keys(..."b1", "Enter");
  await bob.sees(/Fire 1\/2/);
  await bob.keys(..."b3", "Enter", "ArrowLeft", "Enter", ..."b4", "Enter", "Enter");
  await awaitAnswer(bob, "B4");
  assert.deepEqual(await shotsOf(bob), ["B3", "B4"]);
});

test("ships keep their names, and Same fleet is this match's, whatever was placed in another", async (t) => {
  const { server, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(DESKTOP, { rules: "classic" });
  const link = bob.page.url();
  const names = async (board) => [await bob.cell("G1", board), await bob.cell("E1", board)];
  const ownNames = ["G1, Cruiser", "E1, Submarine"];
  await awaitFleet(bob);
  await bob.press("Clear");
  for (const cell of ["A1", "C1", "G1", "E1", "I1"]) await bob.tapCell(cell);
  assert.deepEqual(await names(), ownNames);
  const { ships } = await ownCells(bob, ".placing");
  await bob.press("Ready");
  await bob.sees(/Your fleet is in place/);
  assert.deepEqual(await names(), ownNames);
  await ann("/moves", { fleet: CLASSIC_FLEET });

  const other = await server.api("matches", { rules: "classic", name: "Bob", opponent: "easy" });
  await bob.page.evaluate(({ match, token }) => localStorage.setItem(`battleship.1.token.${match}`, token), other);
  await bob.page.goto(`${server.url}/m/${other.match}`);
  await acceptFleet(bob);
  await ownCells(bob);
  await bob.page.goto(link);
  await ownCells(bob);
  assert.deepEqual(await names(".near"), ownNames);

  await ann("/resign", {});
  await ann("/rematch", {});
  await bob.press("Rematch");
  await awaitFleet(bob);
  await bob.press("Same fleet");
  assert.deepEqual((await ownCells(bob, ".placing")).ships, ships);
  assert.deepEqual(await names(), ownNames);
});

test("the reviews of earlier matches stay in reach after a rematch", async (t) => {
  const { server, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(PHONE, { rules: "classic,rows=4,columns=4,fleet=2" });
  await beginBattle(ann, bob, "A1-A2", "D4");
  await fire(bob, "C3");
  await ann("/resign", {});
  await ann("/rematch", {});
  await bob.press("Rematch");
  await awaitFleet(bob);
  await bob.press("Review the earlier matches");
  await bob.sees(/Save log[^]*1\/\d[^]*Luck and skill/, "dialog");
  await bob.press("Close");
  await ann("/resign", {});
  await bob.sees(/2–0[^]*No shot was fired/);
  await bob.press("Earlier matches");
  await bob.sees(/Luck and skill/, "dialog");
});

test("a refusal stands beside its field in plain words, and an evening offers the server's own bots", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve("--bot", `mine=python3 ${joinPath(ROOT, "examples/bot.py")}`);
  const olga = await arrive(PHONE);
  const refusalAt = (name) => olga.sees(/^[^"]*1 to \d+ characters\.$/, `.field:has([name=${name}]:focus) + .problem`);
  await olga.press("Run an evening");
  await olga.fill("name", "  ");
  await olga.press("Open the doors");
  await refusalAt("name");
  await olga.fill("name", "Olga");
  await olga.fill("title", "  ");
  await olga.press("Open the doors");
  await refusalAt("title");
  assert.equal(await olga.count("dialog .problem"), 1);
  await olga.fill("title", "Friday");
  await olga.press("Open the doors");
  await olga.sees(/1 of at most 16/);
  await olga.page.select("select", "mine");
  await olga.press("Add a bot");
  await olga.sees(/2 of at most 16[^]*mine/);
});
