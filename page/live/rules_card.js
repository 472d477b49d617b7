import { Board } from "./board.js";
import { h } from "./dom.js";
import { clash, contact } from "./draft.js";
import { capitalised } from "./widgets.js";

/** A fleet for a picture, always the same, with two ships as close as the rules allow. @param {Setup} setup */
function sampleFleet(setup) {
  let seed = 11 + setup.description.length;
  const below = (/** @type {number} */ limit) => (seed = (seed * 16807) % 2147483647) % limit;
  const closest = { no: null, corners: "corner", yes: "side" }[setup.touch];
  /** @type {import("./cells.js").Ship[]} */
  const ships = [];
  for (const { length, name } of setup.ships) {
    for (let tries = 0; tries < 500; tries++) {
      const down = below(2) === 1;
      const [rows, columns] = [setup.rows - (down ? length - 1 : 0), setup.columns - (down ? 0 : length - 1)];
      if (rows < 1 || columns < 1) continue;
      const ship = { row: below(rows), column: below(columns), length, down, name };
      if (ships.some((other) => clash(setup, ship, other))) continue;
      if (ships.length === 1 && tries < 400 && contact(ship, ships[0]) !== closest) continue;
      ships.push(ship);
      break;
    }
  }
  return ships;
}

/** The rules as a small board, with shots that show how turns go. @param {Setup} setup */
function rulesPicture(setup) {
  const board = new Board(setup, "");
  const ships = sampleFleet(setup);
  /** @type {import("./board.js").CellLook[]} */
  const looks = [];
  for (let aim = 0; aim < setup.most_shots; aim++) looks[(37 + 23 * aim) % board.cells.length] = { aimed: true };
  if (ships.length > 0 && (setup.turns === "again" || setup.announce === "name")) {
    looks[ships[0].row * setup.columns + ships[0].column] = { mark: "hit" };
  }
  board.draw(ships, looks);
  return h("div", { class: "picture", inert: true, "aria-hidden": "true" }, board.element);
}

/** @param {Setup} setup */
export function rulesCard(setup) {
  return h(
    "div",
    { class: "rules", title: setup.description },
    rulesPicture(setup),
    h(
      "div",
      {},
      h("b", {}, setup.preset ? capitalised(setup.preset) : "House rules"),
      typeof setup.known_as === "string" && h("small", { class: "known-as" }, setup.known_as),
      ...setup.phrases.map((phrase) => h("small", {}, capitalised(phrase))),
    ),
  );
}
