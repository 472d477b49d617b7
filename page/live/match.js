import { isClosedForGood, MATCH_ACTIONS } from "./actions.js";
import { Battle, LAST_SHOT_MILLISECONDS } from "./battle.js";
import { Chat } from "./chat.js";
import { byId, fill, h } from "./dom.js";
import { playEffects } from "./effects.js";
import { nextMatch } from "./extras.js";
import { Follower } from "./follower.js";
import { HotSeatResource, matchResource } from "./hot_seat_resource.js";
import { HotSeat } from "./hot_seat_turns.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { joining } from "./joining.js";
import { headline, isVoid, nameOf } from "./narration.js";
import { Notice } from "./notice.js";
import { OwnFleets } from "./own_fleets.js";
import { Placing } from "./placing.js";
import { linkTo } from "./platform.js";
import { Result } from "./result.js";
import { fetchRecord } from "./round_review.js";
import { explainInHelp } from "./shell.js";
import { isFirstTime, onChangeElsewhere, tokenKey } from "./store.js";
import { askFirst, barButton, button, openDialog, setReady, setTitle, showScreen } from "./widgets.js";

/** Whether nothing that could happen next needs this person. @param {View} view */
const canWait = ({ you, phase, seats }) => you === null || (phase === "over" && !seats[you].wants_rematch);

/** A match's page. It draws all of itself from the latest view and the outbox, whatever came before. */
export class Match {
  /** @param {ServerInfo} server @param {import("./api.js").Resource} resource */
  constructor(server, resource) {
    this.server = server;
    this.resource = resource;
    /** @type {Follower<View>} */
    this.follower = new Follower(resource, MATCH_ACTIONS, (view) => this.show(view));
    this.ownFleets = new OwnFleets(resource.id);
    /** The view on the screen. Nothing reads it before the first has come. @type {View} */
    this.view;
    /** @type {Stage | undefined} */
    this.stage = undefined;
    this.stageKey = "";
    this.isOnlyWatching = false;
    /** The round whose last shot is still being shown, or 0. */
    this.sinkingRound = 0;
    /** The round that ended while this page was open, or 0. Only its result is set in motion. */
    this.endedRound = 0;
    /** @type {Map<number, import("./round_review.js").RoundRecord>} */
    this.records = new Map();
    /** The dialog that offers the open seat. @type {HTMLDialogElement | undefined} */
    this.invitation = undefined;
    this.holder = h("div", { class: "stage" });
    this.hotSeat = resource instanceof HotSeatResource ? new HotSeat(this, resource) : null;
    /** Whether anyone on another device could join, watch or chat. */
    this.reachesOthers = !server.standalone && !this.hotSeat;
    this.notice = new Notice(this);
    this.chat = new Chat(this);
    this.resign = barButton("flag", "Resign", () => {
      const { round, you, rated } = this.view;
      const winner = this.hotSeat ? nameOf(this.view, 1 - (you ?? 0)) : "Your opponent";
      const detail = `${winner} wins this match.${rated ? " It is rated, so it counts as a loss, as leaving it does." : ""}`;
      askFirst("Resign?", detail, "Resign", () => this.act("resign", { round }));
    });
  }

  get fleets() {
    return this.hotSeat?.fleets ?? this.ownFleets;
  }

  run() {
    onChangeElsewhere(tokenKey(this.resource.id), () => location.reload());
    return this.follower.follow(canWait, isClosedForGood);
  }

  /** Puts an action of this round in the outbox. @param {string} kind @param {object} body */
  act(kind, body = {}) {
    return this.follower.outbox.post(kind, { round: this.view.round, seat: this.hotSeat?.seat ?? undefined, ...body });
  }

  /** The bodies of the actions of one kind that are still being sent. @param {string} kind */
  pending(kind) {
    return this.follower.outbox.pending(kind);
  }

  /** A finished round's review and log, which are asked for once. @param {number} round */
  recordOf(round) {
    const record = this.records.get(round) ?? fetchRecord(this.resource, round);
    this.records.set(round, record);
    return record;
  }

  /** @param {View} latest */
  show(latest) {
    const before = this.view;
    if (before?.round === latest.round && before.phase !== "over" && latest.phase === "over") this.noteEnd(latest);
    const view = (this.view = this.hotSeat?.viewOf(latest) ?? this.fleets.inOwnOrder(latest));
    if (!before) this.open(view);
    // A host in a terminal stops serving soon after its last match, so these cannot wait until they are needed.
    if (view.phase === "over" && !isVoid(view)) this.recordOf(view.round);
    this.draw();
    nextMatch?.noteMatch(this.resource.id, view);
    if (before) playEffects(this, before, view);
    if (view.you !== null && view.phase === "waiting" && isFirstTime(`invited.${this.resource.id}`)) this.invite();
  }

  redraw() {
    if (this.follower.view) this.show(this.follower.view);
  }

  /** Builds the parts that no later view changes. @param {View} view */
  open(view) {
    explainInHelp(view.setup);
    showScreen("match", this.notice.element, h("div", { class: "match" }, this.holder, this.chat.element));
    fill(
      byId("actions"),
      view.evening
        ? h(
            "a",
            { class: "button quiet", href: linkTo(`/e/${view.evening}`) },
            icon("trophy"),
            h("span", {}, "Standings"),
          )
        : this.reachesOthers && barButton("invite", "Invite", () => this.invite()),
      this.chat.toggle,
      this.resign,
    );
  }

  /** @param {View} view the first to show that the round is over */
  noteEnd({ round, reason }) {
    this.endedRound = round;
    if (reason !== "sunk") return;
    this.sinkingRound = round;
    setTimeout(() => {
      this.sinkingRound = 0;
      if (this.holder.isConnected) this.redraw();
    }, LAST_SHOT_MILLISECONDS);
  }

  onlyWatch() {
    this.isOnlyWatching = true;
    this.draw();
  }

  draw() {
    const { view } = this;
    setTitle(headline(view));
    document.body.classList.toggle("closed", view.closed);
    this.resign.hidden = view.you === null || view.closed || !["placing", "battle"].includes(view.phase);
    setReady(this.resign, this.pending("resign").length === 0);
    if (view.phase !== "waiting") this.invitation?.close();
    this.notice.draw();
    this.chat.draw(view);

    // A stage is built anew when its key changes. So it may build itself from what the key fixes, and draws the rest.
    const name = this.stageName(view);
    const key = `${name} ${view.round} ${view.you} ${isVoid(view)}`;
    if (this.stage && this.stageKey === key) return this.stage.draw(view);
    this.stageKey = key;
    this.stage = this.hotSeat?.newStage(name, view) ?? this.newStage(name, view);
    document.body.dataset.screen = name;
    fill(this.holder, this.stage.element);
    scrollTo(0, 0);
    this.stage.draw(view);
    if (!this.chat.element.contains(document.activeElement)) this.stage.focus();
  }

  /** @param {View} view */
  stageName({ phase, you, round }) {
    if (phase === "over" && this.sinkingRound !== round) return "result";
    if (you === null && this.hotSeat) return phase === "over" ? "result" : "cover";
    if (you === null) return phase === "waiting" && !this.isOnlyWatching ? "join" : "watching";
    return phase === "waiting" || phase === "placing" ? "placing" : "battle";
  }

  /** @param {string} name @param {View} view @returns {Stage} */
  newStage(name, view) {
    if (name === "join") return joining(this, view);
    if (name === "placing") return new Placing(this, view);
    return name === "result" ? new Result(this, view) : new Battle(this, view);
  }

  invite() {
    if (!this.reachesOthers) return;
    const { phase, you, seats } = this.view;
    const isOpen = phase === "waiting";
    const cancel = async () => {
      dialog.close();
      const { isRefused } = await this.act("cancel");
      if (!isRefused && this.view.phase === "waiting") location.assign(linkTo("/"));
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
        you === 0 &&
        h(
          "div",
          { class: "row fill" },
          button(null, "Cancel match", cancel),
          button(null, seats[0].placed ? "Wait" : "Place my fleet", () => dialog.close(), "primary"),
        ),
    );
    if (isOpen) this.invitation = dialog;
  }
}

/** @param {ServerInfo} server @param {string} id */
export const showMatch = (server, id) => new Match(server, matchResource(id)).run();
