import { Board } from "./board.js";
import { cellsOf, parseCell, parseFleet } from "./cells.js";
import { fill, h, setVariables } from "./dom.js";
import { markOf, nameOf } from "./narration.js";

/** @typedef {import("./board.js").CellLook} CellLook */

/** One seat's board as a view shows it, with the ships that it has left. */
export class Waters {
  /** @param {View} view @param {number} owner */
  constructor(view, owner) {
    this.owner = owner;
    this.board = new Board(view.setup, this.title(view));
    this.element = this.board.element;
    /** @type {CellLook[]} */
    this.looks = [];
  }

  /** @param {View} view */
  title(view) {
    if (!view.seats[this.owner].name) return "Open seat";
    return this.owner === view.you ? "Your fleet" : `${nameOf(view, this.owner)}’s fleet`;
  }

  /** @param {View} view @param {(looks: CellLook[]) => void} [decorate] adds aims and hints */
  draw(view, decorate) {
    const { setup } = view;
    const known = view.boards[this.owner];
    const shots = view.shots.filter((shot) => shot.by !== this.owner);
    const looks = (this.looks = this.board.cells.map(() => /** @type {CellLook} */ ({})));
    for (const cell of known.water) looks[parseCell(setup, cell)].mark = "water";
    for (const shot of shots) {
      looks[parseCell(setup, shot.cell)] = {
        mark: markOf(shot),
        struck: shot.ship,
        last: shot.call === shots.at(-1)?.call,
      };
    }
    for (const cell of known.wrecks) looks[parseCell(setup, cell)].mark = "sunk";

    const fleet = view.fleets[this.owner];
    const ships = parseFleet(setup, fleet ?? known.sunk).map((ship, index) => {
      const cells = cellsOf(setup, ship).map((cell) => looks[cell]);
      const isSunk = cells.every(({ mark }) => mark === "hit" || mark === "sunk");
      if (isSunk) for (const look of cells) look.mark = "sunk";
      return {
        ...ship,
        name: fleet ? setup.ships[index].name : cells.find((look) => look.struck)?.struck,
        state: isSunk ? "wreck" : "",
      };
    });
    decorate?.(looks);
    this.board.draw(ships, looks);
    this.board.grid.setAttribute("aria-label", this.title(view));
    this.drawCaption(view, fleet ? ships.map((ship) => ship.state === "wreck") : known.ships_sunk);
  }

  /** @param {View} view @param {boolean[]} sunk for each ship of the rules */
  drawCaption(view, sunk) {
    const { ships } = view.setup;
    const { afloat } = view.boards[this.owner];
    // On their own turn the banner says so.
    const isAway = view.seats[this.owner].away && ![view.you, view.turn].includes(this.owner);
    const left = ships.filter((_, index) => !sunk[index]).map(({ name, length }) => `${name ?? "ship"} of ${length}`);
    const pips = ships.map(({ length, name }, index) => {
      const pip = h("i", { class: sunk[index] ? "gone" : null, title: name });
      setVariables(pip, { length });
      return pip;
    });
    const label = `${afloat} afloat${left.length > afloat ? ", among" : ""}: ${left.join(", ")}`;
    fill(
      this.board.caption,
      h("b", {}, isAway ? `${nameOf(view, this.owner)} is away` : this.title(view)),
      h("span", { class: "pips", role: "img", "aria-label": label }, ...pips, h("span", {}, `${afloat}`)),
    );
  }
}
