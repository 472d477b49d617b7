// What people do in several of the site's tests.

import { acceptFleet, awaitTurn, chooseSmallRules, fire, isToMove } from "../browser/steps.mjs";

/** Fires at the cells of a board of 5 by 5 that are left, in order, until the match is over. */
export async function finishMatch(person) {
  for (const cell of [..."ABCDE"].flatMap((row) => [1, 2, 3, 4, 5].map((column) => row + column))) {
    if (!(await isToMove(person))) break;
    // A ship's neighbours are not known to be water under the rules that the tests choose.
    if (!/miss|hit|sunk/.test(await person.cell(cell, ".far"))) await fire(person, cell);
  }
  await person.sees(/You (win|lose)[^]*Luck and skill/);
}

/** From the lobby to the first turn of a small match against that level. */
export async function beginMatch(person, level = "Easy") {
  await person.press("Play the computer");
  await person.fill("name", "Ada");
  await person.press(level);
  await person.press("Classic");
  await chooseSmallRules(person);
  await person.press("Start");
  await acceptFleet(person);
  await awaitTurn(person);
}
