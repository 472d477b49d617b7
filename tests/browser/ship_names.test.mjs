import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchChromium, PHONE, stage } from "./harness.mjs";
import { awaitFleet, beginBattle, fire } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

test("a player's choice of names holds in placing, battle and review, and for that player alone", async (t) => {
  const { server, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(PHONE, { rules: "hasbro,rows=4,columns=4,fleet=3+2", name: "Destroyer" });
  const labels = () => bob.page.$$eval("[data-cell]", (cells) => cells.map((cell) => cell.ariaLabel).join());
  await awaitFleet(bob);
  assert.match(await labels(), /Cruiser/);
  await bob.press("Settings");
  await bob.press("Modern");
  await Promise.all([bob.page.waitForNavigation(), bob.press("Close")]);
  await awaitFleet(bob);
  assert.match(await labels(), /Patrol Boat/);
  assert.doesNotMatch(await labels(), /Cruiser/);

  await beginBattle(ann, bob, "A1-A3 C1-C2", "D4");
  await fire(bob, "C1");
  assert.match(await bob.cell("C1", ".far"), /Patrol Boat/);
  const { shots } = await ann("/moves", { shots: ["A1"] });
  assert.equal(shots.find(({ cell }) => cell === "C1").ship, "Destroyer");
  await bob.sees(/Destroyer hit the Destroyer at A1/);

  await ann("/resign", {});
  await bob.press("Review");
  await bob.sees(/\d\/\d/, ".transport");
  await bob.keys("End");
  await bob.sees(/Destroyer: A1 hit \(the Destroyer\)/);
});
