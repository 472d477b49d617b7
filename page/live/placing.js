import { request } from "./api.js";
import { Banner } from "./banner.js";
import { Board } from "./board.js";
import { shipText } from "./cells.js";
import { fill, h, setVariables } from "./dom.js";
import { Draft } from "./draft.js";
import { doing, refereeWarning } from "./narration.js";
import { ShipMover } from "./ship_mover.js";
import { shipArt } from "./ship_art.js";
import { button, capitalised, pluralised, setReady, setLabel, setText } from "./widgets.js";

/** Placing a fleet, and then waiting for the other's. It starts from a random one, so one tap is enough. */
export class Placing {
  /** @param {import("./match.js").Match} match @param {View} view */
  constructor(match, view) {
    this.match = match;
    this.draft = new Draft(view.setup);
    /** The request for a random fleet that is still wanted. @type {Promise<{fleet: string}> | null} */
    this.shuffling = null;
    this.banner = new Banner(match);
    this.board = new Board(view.setup, "Your fleet");
    this.mover = new ShipMover(this.draft, this.board, () => this.edited());
    this.message = h("p", { class: "message", role: "status" });
    this.dock = this.draft.ships.map((ship, index) => {
      const berth = h("button", { class: "berth", title: ship.name }, shipArt(ship.length, ship.name));
      setVariables(berth, { length: ship.length });
      this.mover.addBerth(berth, index);
      return berth;
    });
    this.earlier = button("history", "Last fleet", () => this.load(match.fleets.earlier(match.view).fleet));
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
        this.earlier,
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

    const ships = match.fleets.draft(view);
    // The player may have chosen other names since the draft was stored.
    if (ships) this.draft.ships = ships.map((ship, index) => ({ ...ship, name: view.setup.ships[index].name }));
    /** The draft as it was after the last edit. */
    this.lastEdit = JSON.stringify(this.draft.ships);
    this.mover.selected = ships ? this.draft.nextUnplaced() : 0;
    if (!ships && !this.sentFleet(view)) this.shuffle();
  }

  focus() {
    this.banner.title.focus();
  }

  /** The fleet that the server has, or that is on its way there. @param {View} view @returns {string | undefined} */
  sentFleet(view) {
    return view.fleets[view.you ?? 0] ?? this.match.pending("fleet")[0]?.fleet;
  }

  /** Stores a changed draft. A random fleet that was asked for before the change must not undo it. */
  edited() {
    const { view, fleets } = this.match;
    const ships = JSON.stringify(this.draft.ships);
    if (ships !== this.lastEdit && !this.mover.isLocked) {
      this.lastEdit = ships;
      this.shuffling = null;
      fleets.keepDraft(view, this.draft.ships);
    }
    this.draw(view);
  }

  /** @param {string} fleet */
  load(fleet) {
    this.shuffling = null;
    this.draft.load(fleet);
    this.mover.select(-1);
  }

  async shuffle() {
    const asked = (this.shuffling ??= request("fleets", { rules: this.match.view.setup.rules }));
    this.draw(this.match.view);
    try {
      const { fleet } = await asked;
      if (this.shuffling === asked && this.element.isConnected) this.load(fleet);
    } finally {
      if (this.shuffling === asked) this.shuffling = null;
    }
  }

  clear() {
    this.shuffling = null;
    this.draft.clear();
    this.mover.select(0);
  }

  async submit() {
    const { draft, match } = this;
    if (draft.nextUnplaced() >= 0) return this.mover.select(draft.nextUnplaced());
    if (draft.problem(-1)) return this.mover.select(draft.ships.findIndex((_, index) => draft.problemOf(index)));
    const fleet = draft.text();
    match.fleets.keepPlaced(match.view, fleet);
    const { isRefused } = await match.act("fleet", { fleet });
    if (!isRefused && match.view.phase === "waiting" && !document.querySelector("dialog")) match.invite();
  }

  /** @param {View} view */
  draw(view) {
    const sent = this.sentFleet(view);
    if (sent) {
      this.shuffling = null;
      this.draft.load(sent);
      Object.assign(this.mover, { selected: -1, isCarrying: false });
    }
    const isLocked = (this.mover.isLocked = Boolean(sent));
    const { draft } = this;
    const { selected } = this.mover;
    this.banner.draw();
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
          : doing(view, other, view.seats[other].placed ? "ready" : view.isHotSeat ? "next" : "placing"),
      ),
    );
    const problem = draft.problem(selected);
    setText(this.message, problem || this.advice(view));
    this.message.classList.toggle("problem", Boolean(problem));
    setReady(this.ready, !problem && draft.nextUnplaced() < 0);
    this.controls.hidden = isLocked;
    this.invite.hidden = !isLocked || view.phase !== "waiting" || !this.match.reachesOthers;
    this.element.classList.toggle("locked", isLocked);
    const earlier = this.match.fleets.earlier(view);
    this.earlier.hidden = !earlier.fleet;
    setLabel(this.earlier, earlier.isOfThisMatch ? "Same fleet" : "Last fleet");
  }

  /** "Cruiser, B2-B4", or "Cruiser, 3 cells". @param {number} index */
  describe(index) {
    const ship = this.draft.ships[index];
    return `${capitalised(this.draft.nameOf(index))}, ${ship.placed ? shipText(this.draft.setup, ship) : pluralised(ship.length, "cell")}`;
  }

  /** @param {View} view */
  advice(view) {
    const { selected, isLocked, isCarrying } = this.mover;
    if (view.fleets[view.you ?? 0]) return "Your fleet is in place. The battle begins when theirs is too.";
    if (isLocked) return "Sending your fleet…";
    if (this.shuffling) return "Shuffling…";
    if (selected < 0) return "Drag a ship to move it, or tap it twice to turn it.";
    const how = isCarrying
      ? "Arrows move it, R turns it, Enter sets it down."
      : this.draft.ships[selected].placed
        ? "Tap the sea to move it, or the ship to turn it."
        : "Choose where it starts.";
    return `${this.describe(selected)}. ${how}`;
  }
}
