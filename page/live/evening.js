import { EVENING_ACTIONS } from "./actions.js";
import { request, requestText, Resource, visit } from "./api.js";
import { h } from "./dom.js";
import { followMatchesInPlay, holdups } from "./evening_live.js";
import { showPastEvenings } from "./evening_list.js";
import { People } from "./evening_people.js";
import { showEveningProjector } from "./evening_projector.js";
import { askToChange, askToEnd, openPlaceHandover } from "./evening_questions.js";
import { askOwnPart, notePart } from "./evening_seats.js";
import { roundsOf } from "./evening_tables.js";
import { finishTakeover, hasTakeoverLink } from "./evening_takeover.js";
import { outcomeText, present, progressText } from "./evening_words.js";
import { Follower } from "./follower.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { isInTheMidst } from "./next_match.js";
import { currentPath, linkTo } from "./platform.js";
import { rulesCard } from "./rules_card.js";
import { saveAs } from "./save_as.js";
import { explainInHelp } from "./shell.js";
import { isFirstTime } from "./store.js";
import { button, iconButton, refill, setTitle, showScreen, toast } from "./widgets.js";

/** @param {Evening} evening @param {number} fewestPlayers */
function status(evening, fewestPlayers) {
  const { phase, you, players, next } = evening;
  if (phase === "over") return outcomeText(evening);
  if (you !== null && players[you].dropped) return "You are no longer in this evening.";
  if (phase === "gathering") {
    const missing = fewestPlayers - present(evening).length;
    if (missing > 0) return `Waiting for at least ${missing} more.`;
    return evening.organiser ? "Start when everyone is here." : "Waiting for the organiser to start.";
  }
  if (next) return "Your match is ready.";
  if (you === null) return "The matches are under way.";
  if (evening.more_to_play) return "When your next match is ready, you will be taken there.";
  const isOut = evening.standings.find((row) => row.player === you)?.out;
  return `${isOut ? "You are out" : "You have no more matches to play"}. Stay and watch!`;
}

/** An evening's page: who has come, and then the standings and the rounds. */
class EveningPage {
  /** @param {ServerInfo} server @param {Follower<Evening>} follower @param {Evening} evening */
  constructor(server, { resource, outbox }, evening) {
    this.resource = resource;
    this.outbox = outbox;
    this.fewest = server.limits.fewest_players;
    this.evening = evening;
    /** The round of a Swiss that was chosen, if that is not the latest. @type {number | undefined} */
    this.round = undefined;
    this.progress = h("small");
    this.status = h("div", { class: "row wrap", role: "status" });
    this.people = new People(server, resource, outbox, evening);
    this.holdups = h("section", { class: "card", hidden: true });
    this.rounds = h("section", { class: "card matches" });
    this.changes = h("section", { class: "card" });
    this.tools = h("section", { class: "card" });
    this.invitationTitle = h("h2");
    explainInHelp(evening.setup);
    showScreen(
      "evening",
      h(
        "div",
        { class: "page" },
        h("header", { class: "hero" }, this.progress, h("h1", {}, evening.title), this.status),
        h(
          "div",
          { class: "with-aside" },
          h(
            "div",
            { class: "stack" },
            this.people.join,
            this.people.organising,
            this.holdups,
            this.people.list,
            this.rounds,
          ),
          h(
            "div",
            { class: "stack" },
            this.tools,
            this.changes,
            h("section", { class: "card" }, this.invitationTitle, invitation(resource.link), rulesCard(evening.setup)),
          ),
        ),
      ),
    );
    followMatchesInPlay(
      resource,
      () => this.isSupervising,
      (matches) => {
        refill(this.holdups, ...holdups(this.evening, matches));
        this.holdups.hidden = !this.isSupervising;
      },
    );
  }

  get isSupervising() {
    return this.evening.organiser && this.evening.phase === "playing";
  }

  /** @param {Evening} evening */
  draw(evening) {
    if (this.evening.organiser && !evening.organiser) toast("Another device organises this evening now.");
    if (this.evening.you !== null && evening.you === null) toast("Your place has moved to another device.");
    this.evening = evening;
    const { phase, next, again, changes } = evening;
    setTitle(next ? "Your match is ready" : evening.title);
    refill(this.progress, progressText(evening));
    refill(
      this.status,
      evening.winners.length > 0 && icon("trophy"),
      h("p", {}, status(evening, this.fewest)),
      next && h("a", { class: "button", href: linkTo(`/m/${next}`) }, "Go to your match"),
      again && h("a", { class: "button", href: linkTo(`/e/${again}`) }, "To the next evening"),
    );
    this.people.draw(evening);
    this.holdups.hidden ||= !this.isSupervising;
    this.invitationTitle.textContent = People.isOpen(evening) ? "Scan to join" : "Scan to follow";
    this.changes.hidden = changes.length === 0;
    refill(
      this.changes,
      h("h2", {}, "Changes"),
      h("ul", { class: "changes" }, ...changes.map((text) => h("li", {}, text)).reverse()),
    );
    this.drawRounds(evening);
    const { organiser } = evening;
    const hasBegun = evening.rounds.length > 0;
    refill(
      this.tools,
      organiser &&
        phase === "over" &&
        !again &&
        button("rotate", "Again with the same people", () => this.playAgain(), "primary"),
      h(
        "a",
        { class: "button", href: linkTo(`${this.resource.link}/projector`), target: "_blank" },
        icon("stats"),
        "Projector view",
      ),
      hasBegun && button("download", "Results as CSV", () => this.save("results")),
      hasBegun && button("download", "Matches as CSV", () => this.save("matches")),
      organiser && button("device", "Hand over…", () => openPlaceHandover(this.evening, this.resource)),
      organiser && phase !== "over" && button("flag", "End the evening…", () => askToEnd(this.outbox)),
    );
  }

  /** A Swiss can have hundreds of matches, so it shows a round at a time. @param {Evening} evening */
  drawRounds(evening) {
    const latest = evening.rounds.length - 1;
    const only = evening.format === "swiss" ? (this.round ?? latest) : undefined;
    const tab = (/** @type {unknown} */ _, /** @type {number} */ round) => {
      const onclick = () => {
        this.round = round === this.evening.rounds.length - 1 ? undefined : round;
        this.drawRounds(this.evening);
      };
      const marks = {
        "aria-label": `Round ${round + 1}`,
        "aria-pressed": `${round === only}`,
        "data-key": `round ${round}`,
      };
      return h("button", { class: round === only ? "square primary" : "square", onclick, ...marks }, `${round + 1}`);
    };
    this.rounds.hidden = latest < 0;
    refill(
      this.rounds,
      h("h2", {}, "Matches"),
      only !== undefined && latest > 0 && h("div", { class: "row wrap" }, ...evening.rounds.map(tab)),
      roundsOf(evening, (pairing, round) => this.changeButton(pairing, round), only),
    );
  }

  /** @param {Pairing} pairing @param {number} round */
  changeButton(pairing, round) {
    const { organiser, players } = this.evening;
    if (!organiser || pairing.players.includes(null)) return null;
    const names = pairing.players.map((player) => players[player ?? 0].name).join(" v ");
    const control = iconButton("settings", `Change ${names}`, () =>
      askToChange(this.evening, pairing, round, this.outbox),
    );
    control.dataset.key = `change ${round} ${pairing.players}`;
    return control;
  }

  /** Without the byte-order mark, a spreadsheet may misread names that are not ASCII. @param {string} name */
  async save(name) {
    const text = await requestText(`${this.resource.path}/${name}.csv`);
    saveAs(`battleship-${this.resource.id}-${name}.csv`, new Blob(["\uFEFF", text], { type: "text/csv" }));
  }

  async playAgain() {
    const { token, path } = this.resource;
    const next = new Resource("evenings", (await request(`${path}/again`, {}, { token })).evening);
    next.token = token;
    await visit(linkTo(next.link));
  }
}

/** Those who were there at the end have their places in the next evening, with the same tokens. @param {Resource} resource @param {string} id */
function carryOver(resource, id) {
  new Resource("evenings", id).token ||= resource.token;
  askOwnPart(id);
}

/** @param {ServerInfo} server @param {string} id */
export async function showEvening(server, id) {
  if (id === "all") return showPastEvenings();
  if (currentPath().endsWith("/projector")) return showEveningProjector(id);
  const resource = new Resource("evenings", id);
  addEventListener("hashchange", () => hasTakeoverLink() && location.reload());
  await finishTakeover(server, resource);
  /** @type {EveningPage | undefined} */
  let page;
  const follower = new Follower(resource, EVENING_ACTIONS, (evening) => {
    const { you, next, again } = evening;
    page ??= new EveningPage(server, follower, evening);
    notePart(resource, evening, you !== null && evening.players[you].left);
    if (again && resource.token && isFirstTime(`carried.${again}`)) carryOver(resource, again);
    page.draw(evening);
    // Only once, so that a player can come back to see the standings or to drop someone.
    if (next && !isInTheMidst() && isFirstTime(`led.${next}`)) visit(linkTo(`/m/${next}`));
  });
  addEventListener("close", () => follower.draw(), true);
  return follower.follow((evening) => evening.you === null || evening.phase === "over");
}
