import { Battle } from "./battle.js";
import { Chat } from "./chat.js";
import { byId, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { headline, isVoid, nameOf, refereeWarning } from "./narration.js";
import { leadToNextMatch } from "./next_match.js";
import { Placing } from "./placing.js";
import { keyToPlay } from "./player.js";
import { Result } from "./result.js";
import { rulesCard } from "./rules_card.js";
import { explainInHelp } from "./shell.js";
import { play } from "./sound.js";
import { isFirstTime, onChangeElsewhere, tokenKey } from "./store.js";
import { askFirst, button, form, iconButton, nameField, openDialog, setTitle, showScreen, toast } from "./widgets.js";

// The last ship is seen to sink before the result takes the screen.
const LAST_SHOT_MILLISECONDS = 1500;

/** A match's page: it follows the server's views, and shows the stage that each calls for. */
export class Match {
  /** @param {ServerInfo} server @param {import("./api.js").Resource} resource */
  constructor(server, resource) {
    this.server = server;
    this.resource = resource;
    /** @type {View | undefined} */
    this.view = undefined;
    /** @type {Stage | undefined} */
    this.stage = undefined;
    this.stageKey = "";
    this.onlyWatching = false;
    this.lastShotTimer = 0;
    /** @type {HTMLDialogElement | undefined} */
    this.invitation = undefined;
    this.holder = h("div", { class: "stage" });
    this.notice = h("div", { class: "notice", role: "status" });
    this.chat = new Chat(this);
    this.resign = iconButton("flag", "Resign", () => {
      const round = this.view?.round;
      askFirst("Resign?", "Your opponent wins this match.", "Resign", () => this.act("/resign", { round }));
    });
  }

  async run() {
    onChangeElsewhere(tokenKey(this.resource.id), () => location.reload());
    for await (const view of this.resource.changes(() => this.canWait())) {
      if (!this.view) this.open(view);
      this.receive(view);
      if (view.closed) return this.showClosed();
    }
  }

  /** Whether nothing that could happen next needs this person. */
  canWait() {
    const { view } = this;
    return view !== undefined && (view.you === null || (view.phase === "over" && !view.seats[view.you].wants_rematch));
  }

  /** Sends an action, and shows the view that answers it. @param {string} route @param {object} body */
  async act(route, body = {}) {
    this.receive(await this.resource.post(route, { round: this.view?.round, ...body }));
  }

  /** @param {View} view */
  open(view) {
    explainInHelp(view.setup);
    showScreen("match", this.notice, h("div", { class: "match" }, this.holder, this.chat.element));
    fill(
      byId("actions"),
      view.evening
        ? h(
            "a",
            { class: "button square quiet", href: `/e/${view.evening}`, "aria-label": "Standings", title: "Standings" },
            icon("trophy"),
          )
        : iconButton("invite", "Invite", () => this.invite()),
      this.chat.toggle,
      this.resign,
    );
    if (view.evening) leadToNextMatch(this, view.evening);
  }

  /** @param {View} view */
  receive(view) {
    const before = this.view;
    if (before && view.version < before.version) return;
    this.view = view;
    const isPlayer = view.you !== null;
    setTitle(headline(view));
    this.resign.hidden = !isPlayer || view.closed || !["placing", "battle"].includes(view.phase);
    this.chat.update(view);
    if (before?.phase === "waiting" && view.phase !== "waiting") {
      this.invitation?.close();
      toast(`${nameOf(view, 1)} has joined.`);
      play("turn");
    }
    if (before?.phase === "battle" && view.phase === "over" && !isVoid(view)) {
      if (isPlayer) play(view.winner === view.you ? "won" : "lost");
      if (view.reason === "sunk") this.lastShotTimer = setTimeout(() => this.endLastShot(), LAST_SHOT_MILLISECONDS);
    }
    // A page that was away may have missed a whole round, and a finished match may turn out to be void.
    if (view.phase === "over" && (before?.round !== view.round || before.reason !== view.reason)) {
      this.result = new Result(this, view);
    }
    this.showStage(view);
    if (isPlayer && view.phase === "waiting" && isFirstTime(`invited.${this.resource.id}`)) this.invite();
  }

  endLastShot() {
    this.lastShotTimer = 0;
    if (this.view) this.showStage(this.view);
  }

  /** @param {View} view */
  showStage(view) {
    const name = this.stageName(view);
    const key = `${name} ${view.round} ${isVoid(view)}`;
    const isNew = this.stageKey !== key;
    if (isNew || !this.stage) {
      this.stageKey = key;
      this.stage =
        name === "join"
          ? this.joining(view)
          : name === "placing"
            ? new Placing(this, view)
            : name === "result" && this.result
              ? this.result
              : new Battle(this, view);
      document.body.dataset.screen = name;
      fill(this.holder, this.stage.element);
      scrollTo(0, 0);
    }
    this.stage.update(view);
    if (isNew && !this.chat.element.contains(document.activeElement)) this.stage.focus();
  }

  /** @param {View} view */
  stageName({ phase, you }) {
    if (phase === "over" && !this.lastShotTimer) return "result";
    if (you === null) return phase === "waiting" && !this.onlyWatching ? "join" : "watching";
    return phase === "waiting" || phase === "placing" ? "placing" : "battle";
  }

  /** @param {View} view @returns {Stage} */
  joining(view) {
    const join = form(
      "Join the match",
      async ({ name }) => {
        await this.resource.join("/seats", name, await keyToPlay(this.server, name));
        location.reload();
      },
      nameField(this.server),
    );
    const watch = button(
      null,
      "Only watch",
      () => {
        this.onlyWatching = true;
        this.showStage(this.view ?? view);
      },
      "quiet",
    );
    const element = h(
      "section",
      { class: "card narrow" },
      h("h1", {}, h("bdi", {}, nameOf(view, 0)), " challenges you"),
      view.refereed && h("p", { class: "warning" }, refereeWarning(view)),
      rulesCard(view.setup),
      view.clock && h("p", { class: "muted" }, `${view.clock.seconds} seconds for each turn.`),
      join,
      watch,
    );
    return { element, update() {}, focus: () => join.querySelector("input")?.focus() };
  }

  invite() {
    const isOpen = this.view?.phase === "waiting";
    const cancel = async () => {
      await this.resource.post("/cancel");
      location.assign("/");
    };
    const dialog = openDialog(
      isOpen ? "Invite a friend" : "Invite spectators",
      h(
        "p",
        { class: "muted" },
        isOpen ? "They scan the code or open the link, on the same network." : "They see only what both players know.",
      ),
      invitation(this.resource.link),
      isOpen &&
        this.view?.you === 0 &&
        h(
          "div",
          { class: "row fill" },
          button(null, "Cancel match", cancel),
          button(null, this.view.seats[0].placed ? "Wait" : "Place my fleet", () => dialog.close(), "primary"),
        ),
    );
    this.invitation = dialog;
  }

  showClosed() {
    document.body.classList.add("closed");
    fill(this.notice, h("p", {}, "The host has left."));
  }
}
