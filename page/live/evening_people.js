import { request } from "./api.js";
import { h } from "./dom.js";
import { askToDrop, askToReinstate } from "./evening_questions.js";
import { standingsOf } from "./evening_tables.js";
import { present } from "./evening_words.js";
import { icon } from "./icons.js";
import { keyToPlay } from "./player.js";
import { requestId } from "./store.js";
import { button, capitalised, form, iconButton, nameField, refill, setLabel, setReady } from "./widgets.js";

const sendingMark = () => h("small", { class: "sending" }, "Sending…");

/** The people of an evening's page: the form to join, the organiser's buttons, and the players or their standings. */
export class People {
  /** Whether anyone new can join. @param {Evening} evening */
  static isOpen({ phase, format }) {
    return phase === "gathering" || (phase === "playing" && format === "swiss");
  }

  /**
   * @param {ServerInfo} server @param {import("./api.js").Resource} resource
   * @param {import("./outbox.js").Outbox<Evening>} outbox @param {Evening} evening
   */
  constructor(server, resource, outbox, evening) {
    this.outbox = outbox;
    this.evening = evening;
    this.fewest = server.limits.fewest_players;
    this.botLabel = (/** @type {string} */ name) => (server.levels.includes(name) ? capitalised(name) : name);
    const submit = async (/** @type {Record<string, string>} */ { name }) => {
      const key = await keyToPlay(server, name);
      // A browser has one token for an evening, so the organiser joins with the one that they have.
      if (this.evening.organiser) await request(`${resource.path}/players`, { name, token: resource.token }, { key });
      else await resource.join("/players", name, key);
      location.reload();
    };
    const joining = form("Join the evening", submit, nameField(server));
    this.form = evening.organiser ? h("details", {}, h("summary", {}, "Play too"), joining) : joining;
    this.lateNote = h("p", { class: "muted" });
    this.rejoin = button(
      "undo",
      "Join again",
      () => outbox.post("reinstate", { player: this.evening.you, id: requestId() }),
      "primary",
    );
    this.join = h("section", { class: "card" }, this.lateNote, this.form, this.rejoin);

    const level = h(
      "select",
      { "aria-label": "Which bot" },
      ...[...server.levels, ...server.bots].map((name) =>
        h("option", { value: name, selected: name === server.default_level }, this.botLabel(name)),
      ),
    );
    const addBot = button("bot", "Add a bot", () => outbox.post("bot", { bot: level.value, id: requestId() }));
    this.start = button("check", "Start the evening", () => outbox.post("start"), "primary");
    // This belongs above the list. Below it, a change in the list could move "Start" under a finger meant for "Add".
    this.organising = h("section", { class: "card" }, h("div", { class: "row" }, level, addBot), this.start);
    this.list = h("section", { class: "card" });
  }

  /** @param {Evening} evening */
  draw(evening) {
    this.evening = evening;
    const { phase, you, players, organiser, rounds } = evening;
    const isOpen = People.isOpen(evening);
    const mayReturn = you !== null && (players[you].left || (organiser && players[you].dropped));
    this.form.hidden = !isOpen || (you !== null && (mayReturn || !players[you].dropped || phase !== "gathering"));
    this.rejoin.hidden =
      !mayReturn || !(isOpen || (phase === "playing" && evening.standings.some((row) => row.player === you)));
    this.join.hidden = this.form.hidden && this.rejoin.hidden;
    this.lateNote.hidden = this.form.hidden || organiser || phase !== "playing";
    const isLastRound = rounds.length === evening.planned_rounds;
    refill(
      this.lateNote,
      isLastRound ? "The last round is under way." : "It has begun. You can play from the next round on.",
    );

    const isStarting = this.outbox.pending("start").length > 0;
    this.organising.hidden = !isOpen || !organiser;
    this.start.hidden = phase !== "gathering";
    setReady(this.start, !isStarting && present(evening).length + this.outbox.pending("bot").length >= this.fewest);
    setLabel(this.start, isStarting ? "Sending…" : "Start the evening");
    if (rounds.length === 0) return refill(this.list, ...this.guests(evening));
    const table = standingsOf(evening, (player) => this.control(player));
    return refill(this.list, h("h2", {}, "Standings"), table, h("small", {}, evening.ranking));
  }

  /** @param {Evening} evening */
  guests(evening) {
    const { players, you, organiser } = evening;
    const guest = (/** @type {number} */ index) =>
      h(
        "li",
        { class: players[index].dropped ? "muted" : index === you ? "you" : null },
        icon(players[index].bot ? "bot" : "friends"),
        h("bdi", {}, players[index].name),
        this.control(index),
      );
    const coming = this.outbox
      .pending("bot")
      .map(({ bot }) => h("li", {}, icon("bot"), h("bdi", {}, this.botLabel(bot)), sendingMark()));
    const gone = players.flatMap(({ dropped }, index) => (dropped && organiser && index !== you ? index : []));
    return [
      h("h2", {}, "Players ", h("small", {}, `${present(evening).length} of at most ${evening.most_players}`)),
      h("ul", { class: "guests" }, ...present(evening).map(guest), ...coming),
      gone.length > 0 && h("small", {}, "No longer in the list"),
      gone.length > 0 && h("ul", { class: "guests" }, ...gone.map(guest)),
    ];
  }

  /** The button that drops a player, or brings them back. @param {number} player */
  control(player) {
    const { evening, outbox } = this;
    const { name, dropped } = evening.players[player];
    const isYou = player === evening.you;
    const isOffered = dropped
      ? evening.organiser && !isYou && !evening.ended_early
      : evening.phase !== "over" && (isYou || evening.organiser);
    if (!isOffered) return null;
    if (outbox.pending(dropped ? "reinstate" : "drop").some((body) => body.player === player)) return sendingMark();
    const control = dropped
      ? iconButton("undo", `Bring back ${name}`, () => askToReinstate(this.evening, player, outbox))
      : iconButton("close", isYou ? "Leave the evening" : `Drop ${name}`, () =>
          askToDrop(this.evening, player, outbox),
        );
    control.dataset.key = `player ${player}`;
    return control;
  }
}
