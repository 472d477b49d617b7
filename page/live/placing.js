import { request } from "./api.js";
import { Banner } from "./banner.js";
import { Board } from "./board.js";
import { shipText } from "./cells.js";
import { fill, h, setVariables } from "./dom.js";
import { Draft } from "./draft.js";
import { nameOf, refereeWarning } from "./narration.js";
import { ShipMover } from "./ship_mover.js";
import { shipArt } from "./ship_art.js";
import { recall, remember } from "./store.js";
import { button, capitalised, pluralised, setReady, setText } from "./widgets.js";

/** Placing a fleet, and then waiting for the other's. It starts from a random one, so one tap is enough. */
export class Placing {
  /** @param {import("./match.js").Match} match @param {View} view */
  constructor(match, view) {
    const { setup } = view;
    this.match = match;
    this.view = view;
    this.draft = new Draft(setup);
    this.draftId = `${match.resource.id} ${view.round}`;
    this.lastFleetKey = `fleet.${setup.rows}x${setup.columns}.${setup.ships.map((ship) => ship.length).join("")}`;
    this.banner = new Banner();
    this.board = new Board(setup, "Your fleet");
    this.mover = new ShipMover(this.draft, this.board, () => this.draw());
    this.message = h("p", { class: "message", role: "status" });
    this.dock = this.draft.ships.map((ship, index) => {
      const berth = h("button", { class: "berth", title: ship.name }, shipArt(ship.length, ship.name));
      setVariables(berth, { length: ship.length });
      this.mover.addBerth(berth, index);
      return berth;
    });
    const last = button("history", view.round > 1 ? "Same fleet" : "Last fleet", () =>
      this.load(recall(this.lastFleetKey)),
    );
    last.hidden = !recall(this.lastFleetKey);
    this.ready = button("check", "Ready", () => this.submit(), "primary");
    this.controls = h(
      "div",
      { class: "stack" },
      view.refereed && h("p", { class: "warning" }, refereeWarning(view)),
      h("div", { class: "dock", role: "group", "aria-label": "Ships" }, ...this.dock),
      h(
        "div",
        { class: "tools" },
        button("rotate", "Rotate", () => this.mover.rotate()),
        button("shuffle", "Shuffle", () => this.shuffle()),
        last,
        button("clear", "Clear", () => this.clear()),
      ),
      this.ready,
    );
    this.invite = button("invite", "Show the invitation", () => match.invite(), "primary");
    this.element = h(
      "section",
      { class: "placing fit" },
      this.banner.element,
      this.board.element,
      h("div", { class: "panel" }, this.message, this.controls, this.invite),
    );
    this.board.grid.addEventListener("keydown", (event) => {
      if (event.key === "s" && !event.ctrlKey && !event.metaKey && !this.mover.isLocked) this.shuffle();
    });

    const saved = JSON.parse(recall("draft") || "{}");
    if (saved.id === this.draftId) this.draft.ships = saved.ships;
    else if (!view.seats[view.you ?? 0].placed) this.shuffle();
    this.mover.selected = this.draft.nextUnplaced();
  }

  focus() {
    this.banner.title.focus();
  }

  /** @param {View} view */
  update(view) {
    this.view = view;
    this.banner.update(view);
    const fleet = view.fleets[view.you ?? 0];
    this.mover.isLocked = fleet !== null;
    if (fleet === null) this.draw();
    else this.load(fleet);
  }

  /** @param {string} fleet */
  load(fleet) {
    this.draft.load(fleet);
    this.mover.select(-1);
  }

  async shuffle() {
    const { fleet } = await request("fleets", { rules: this.view.setup.rules });
    if (!this.mover.isLocked) this.load(fleet);
  }

  clear() {
    this.draft.clear();
    this.mover.select(0);
  }

  async submit() {
    if (this.draft.nextUnplaced() >= 0) return this.mover.select(this.draft.nextUnplaced());
    if (this.draft.problem(-1))
      return this.mover.select(this.draft.ships.findIndex((_, index) => this.draft.problemOf(index)));
    const fleet = this.draft.text();
    remember(this.lastFleetKey, fleet);
    await this.match.act("/moves", { fleet });
    if (this.view.phase === "waiting" && !document.querySelector("dialog")) this.match.invite();
  }

  draw() {
    const { draft, view } = this;
    const { selected, isLocked } = this.mover;
    this.board.draw(
      draft.ships.flatMap((ship, key) =>
        ship.placed
          ? { ...ship, key, state: `${key === selected ? "selected" : ""} ${draft.problemOf(key) ? "illegal" : ""}` }
          : [],
      ),
    );
    draft.ships.forEach((ship, index) => {
      this.dock[index].classList.toggle("launched", ship.placed);
      this.dock[index].setAttribute("aria-pressed", String(index === selected));
      this.dock[index].setAttribute("aria-label", this.describe(index));
    });
    const other = 1 - (view.you ?? 0);
    fill(
      this.board.caption,
      h("b", {}, "Your fleet"),
      h(
        "small",
        {},
        view.phase === "waiting"
          ? "Nobody has joined yet"
          : `${nameOf(view, other)} is ${view.seats[other].placed ? "ready" : "placing"}`,
      ),
    );
    const problem = draft.problem(selected);
    setText(this.message, problem || this.advice());
    this.message.classList.toggle("problem", Boolean(problem));
    setReady(this.ready, !problem && draft.nextUnplaced() < 0);
    this.controls.hidden = isLocked;
    this.invite.hidden = !isLocked || view.phase !== "waiting";
    this.element.classList.toggle("locked", isLocked);
    if (!isLocked && draft.ships.some((ship) => ship.placed))
      remember("draft", JSON.stringify({ id: this.draftId, ships: draft.ships }));
  }

  /** "Cruiser, B2-B4", or "Cruiser, 3 cells". @param {number} index */
  describe(index) {
    const ship = this.draft.ships[index];
    return `${capitalised(this.draft.nameOf(index))}, ${ship.placed ? shipText(this.view.setup, ship) : pluralised(ship.length, "cell")}`;
  }

  advice() {
    const { selected, isLocked, isCarrying } = this.mover;
    if (isLocked) return "Your fleet is in place. The battle begins when theirs is too.";
    if (selected < 0) return "Drag a ship to move it, or tap it twice to turn it.";
    const how = isCarrying
      ? "Arrows move it, R turns it, Enter sets it down."
      : this.draft.ships[selected].placed
        ? "Tap the sea to move it, or the ship to turn it."
        : "Choose where it starts.";
    return `${this.describe(selected)}. ${how}`;
  }
}
