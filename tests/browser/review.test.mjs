import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launchChromium, PHONE, stage } from "./harness.mjs";

const browser = await launchChromium();
after(() => browser.close());

const SCREEN = { ...PHONE, width: 390, height: 720 };

/** Both sides hide the same fleet and fire the same turns, and then Ann resigns. Gives both views of the review. */
async function reviewsOf(t, rules, turns) {
  const { server, arrive, meet } = stage(t, browser);
  await server.serve();
  const { ann, bob } = await meet(SCREEN, { rules });
  const seats = [ann, bob.api];
  for (const seat of seats) await seat("/moves", { fleet: "A1-A3 D4-D5" });
  for (const shots of turns.flatMap((turn) => [turn, turn])) await seats[(await ann("")).turn]("/moves", { shots });
  await ann("/resign", {});
  await bob.sees(/Luck and skill/);
  await bob.press("Review");

  const log = await fetch(`${server.url}/api/matches/${bob.matchId}/log`, { headers: { Connection: "close" } });
  writeFileSync(join(server.folder, "match.log"), await log.text());
  server.run("replay", "match.log", "--html", "page.html");
  const reader = await arrive(SCREEN, `${pathToFileURL(join(server.folder, "page.html"))}#1`);
  return { server, people: [bob, reader] };
}

const labelsOf = (person, selector) =>
  person.page.$$eval(`.current ${selector}`, (cells) => cells.map((cell) => cell.getAttribute("aria-label")));

/** Taps one point again and again, since a driver's click would first scroll to the button. */
async function stepAtOnePoint(person, moves) {
  await person.sees(new RegExp(`^${moves[0]}/`), ".counter");
  await person.page.$eval(".player", (player) => player.scrollIntoView());
  const middleOfNext = () =>
    person.page.$eval("[aria-label='Next move']", async (button) => {
      // The browser adjusts its scrolling when it next draws.
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const { left, top, width, height } = button.getBoundingClientRect();
      return [left + width / 2, top + height / 2].map(Math.round);
    });
  const point = await middleOfNext();
  for (const move of moves.slice(1)) {
    await person.tapAt(point);
    await person.sees(new RegExp(`^${move}/`), ".counter");
    assert.deepEqual(await middleOfNext(), point, `Next has moved at move ${move}`);
    const top = await person.page.$eval(".current .sea", (sea) => sea.getBoundingClientRect().top);
    assert.ok(top >= 0 && top < point[1], "the board under fire is above the controls");
  }
}

test("Next stays under the finger when the shooter changes, in the review and in the replay page", async (t) => {
  const { people } = await reviewsOf(t, "classic,rows=5,columns=5,fleet=3+2", [["E1"], ["A1"], ["C3"]]);
  for (const person of people) await stepAtOnePoint(person, [1, 2, 3, 4, 5, 6]);
});

test("a salvo is one step, with its cells marked together on the board as it was before them", async (t) => {
  const rules = "russian,rows=5,columns=5,fleet=3+2,turns=salvo";
  const { server, people } = await reviewsOf(t, rules, [["D4", "B2"]]);
  const before = JSON.parse(server.run("odds", "--rules", rules, "--json")).cells;
  for (const person of people) {
    await person.sees(/D4 hit[^]*chance[^]*B2 miss[^]*chance/, ".turn");
    const marked = await labelsOf(person, ".last");
    assert.deepEqual(
      marked.map((label) => label.split(",")[0]),
      ["B2 miss", "D4 hit"],
    );
    // Once D4 has hit, the cells at its corners are known to be water. The shooter did not know that yet.
    assert.deepEqual(await labelsOf(person, ".water"), []);
    const shown = Number(/(\d+)%/.exec(await person.cell("C3", ".current"))[1]);
    assert.ok(Math.abs(shown - 100 * before[2][2]) < 1, `C3 shows ${shown}%`);
    await stepAtOnePoint(person, [2, 4]);
    assert.equal(await person.count(".frame:not(.current) .water"), 4);
  }
});
