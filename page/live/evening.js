import { EVENING_ACTIONS } from "./actions.js";
import { visit } from "./api.js";
import { h } from "./dom.js";
import { roundsOf, standingsOf } from "./evening_tables.js";
import { Follower } from "./follower.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { claimSeats } from "./next_match.js";
import { keyToPlay } from "./player.js";
import { rulesCard } from "./rules_card.js";
import { explainInHelp } from "./shell.js";
import { isFirstTime, requestId } from "./store.js";
import {
  askFirst,
  button,
  capitalised,
  form,
  iconButton,
  nameField,
  refill,
  setReady,
  setLabel,
  setTitle,
  showScreen,
} from "./widgets.js";

/** @param {Evening} evening */
const present = (evening) => evening.players.flatMap((player, index) => (player.dropped ? [] : index));

const sendingMark = () => h("small", { class: "sending" }, "Sending…");

/** @param {Evening} evening @param {number} fewestPlayers */
function status(evening, fewestPlayers) {
  const { phase, you, players, next } = evening;
  if (phase === "over") {
    const names = evening.winners.map((index) => players[index].name);
    return names.length === 0
      ? "Nobody is left."
      : `${names.join(" and ")} ${names.length > 1 ? "share the win" : "wins the evening"}!`;
  }
  if (you !== null && players[you].dropped) return "You are no longer in this evening.";
  if (phase === "gathering") {
    const missing = fewestPlayers - present(evening).length;
    return missing > 0
      ? `Waiting for at least ${missing} more.`
      : evening.organiser
        ? "Start when everyone is here."
        : "Waiting for the organiser to start.";
  }
  if (next) return "Your match is ready.";
  if (you === null) return "The matches are under way.";
  return evening.standings.find((row) => row.player === you)?.out
    ? "You are out. Stay and watch!"
    : "When your next match is ready, you will be taken there.";
}

/** An evening's page: who has come, and then the standings and the rounds. */
class EveningPage {
  /** @param {ServerInfo} server @param {Follower<Evening>} follower @param {Evening} evening */
  constructor(server, follower, evening) {
    const { resource, outbox } = follower;
    this.outbox = outbox;
    this.limits = server.limits;
    this.botLabel = (/** @type {string} */ name) => (server.levels.includes(name) ? capitalised(name) : name);
    this.status = h("div", { class: "row wrap", role: "status" });
    this.people = h("div", { class: "stack" });
    this.rounds = h("section", { class: "card" });
    this.join = h(
      "section",
      { class: "card" },
      form(
        "Join the evening",
        async ({ name }) => {
          await resource.join("/players", name, await keyToPlay(server, name));
          location.reload();
        },
        nameField(server),
      ),
    );
    const level = h(
      "select",
      { "aria-label": "Which bot" },
      ...[...server.levels, ...server.bots].map((name) =>
        h("option", { value: name, selected: name === server.default_level }, this.botLabel(name)),
      ),
    );
    this.start = button("check", "Start the evening", () => outbox.post("start"), "primary");
    this.organising = h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row" },
        level,
        button("bot", "Add a bot", () => outbox.post("bot", { bot: level.value, id: requestId() })),
      ),
      this.start,
    );
    this.invitationTitle = h("h2");
    explainInHelp(evening.setup);
    showScreen(
      "evening",
      h(
        "div",
        { class: "page" },
        h(
          "header",
          { class: "hero" },
          h("small", {}, evening.format === "knockout" ? "Knockout" : "Round robin"),
          h("h1", {}, evening.title),
          this.status,
        ),
        h(
          "div",
          { class: "with-aside" },
          h(
            "div",
            { class: "stack" },
            this.join,
            h("section", { class: "card" }, this.people, this.organising),
            this.rounds,
          ),
          h("section", { class: "card" }, this.invitationTitle, invitation(resource.link), rulesCard(evening.setup)),
        ),
      ),
    );
  }

  /** @param {Evening} evening */
  draw(evening) {
    const { fewest_players: fewest, most_players: most } = this.limits;
    const isGathering = evening.phase === "gathering";
    const hasLeft = evening.you !== null && evening.players[evening.you].dropped;
    setTitle(evening.next ? "Your match is ready" : evening.title);
    refill(
      this.status,
      evening.phase === "over" && icon("trophy"),
      h("p", {}, status(evening, fewest)),
      evening.next && h("a", { class: "button", href: `/m/${evening.next}` }, "Go to your match"),
    );
    this.join.hidden = !isGathering || evening.organiser || (evening.you !== null && !hasLeft);
    this.organising.hidden = !isGathering || !evening.organiser;
    this.rounds.hidden = isGathering;
    this.invitationTitle.textContent = isGathering ? "Scan to join" : "Scan to follow";
    const bots = this.outbox.pending("bot");
    const isStarting = this.outbox.pending("start").length > 0;
    setReady(this.start, !isStarting && present(evening).length + bots.length >= fewest);
    setLabel(this.start, isStarting ? "Sending…" : "Start the evening");
    const dropButton = (/** @type {number} */ player) => this.dropButton(evening, player);
    if (isGathering) {
      refill(
        this.people,
        h("h2", {}, "Players ", h("small", {}, `${present(evening).length} of at most ${most}`)),
        h(
          "ul",
          { class: "guests" },
          ...present(evening).map((index) =>
            h(
              "li",
              { class: index === evening.you ? "you" : null },
              icon(evening.players[index].bot ? "bot" : "friends"),
              h("bdi", {}, evening.players[index].name),
              dropButton(index),
            ),
          ),
          ...bots.map(({ bot }) => h("li", {}, icon("bot"), h("bdi", {}, this.botLabel(bot)), sendingMark())),
        ),
      );
    } else {
      refill(this.people, h("h2", {}, "Standings"), standingsOf(evening, dropButton));
      refill(this.rounds, h("h2", {}, "Matches"), roundsOf(evening));
    }
  }

  /** @param {Evening} evening @param {number} player */
  dropButton(evening, player) {
    const { name, dropped } = evening.players[player];
    const isYou = player === evening.you;
    if (dropped || evening.phase === "over" || !(isYou || evening.organiser)) return null;
    if (this.outbox.pending("drop").some((body) => body.player === player)) return sendingMark();
    const drop = () => this.outbox.post("drop", { player });
    const label = isYou ? "Leave the evening" : `Drop ${name}`;
    const control = iconButton("close", label, () =>
      evening.phase === "gathering" && !isYou
        ? drop()
        : askFirst(
            `${label}?`,
            "A match in play is lost, and any still to come are walkovers.",
            isYou ? "Leave" : "Drop",
            drop,
          ),
    );
    control.dataset.key = `drop ${player} ${evening.phase}`;
    return control;
  }
}

/** @param {ServerInfo} server @param {import("./api.js").Resource} resource */
export function showEvening(server, resource) {
  /** @type {EveningPage | undefined} */
  let page;
  const follower = new Follower(resource, EVENING_ACTIONS, (evening) => {
    page ??= new EveningPage(server, follower, evening);
    claimSeats(resource, evening);
    page.draw(evening);
    // Only once, so that a player can come back to see the standings or to drop someone.
    if (evening.next && isFirstTime(`led.${evening.next}`)) visit(`/m/${evening.next}`);
  });
  return follower.follow((evening) => evening.you === null || evening.phase === "over");
}
