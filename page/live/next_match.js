import { sleep, visit } from "./api.js";
import { byId, h } from "./dom.js";
import { askOwnPart, attendedEvenings } from "./evening_seats.js";
import { currentPath, linkTo } from "./platform.js";
import { play } from "./sound.js";
import { isFirstTime, recall, recallInTab, remember, rememberInTab, tokenKey } from "./store.js";
import { button, refill } from "./widgets.js";

const POLL_MILLISECONDS = 1500;
const WARNING_MILLISECONDS = 6000;

/** The key of the last match of an evening that any tab has had its player in. @param {string} evening */
const openedKey = (evening) => `opened.${evening}`;

/** @param {string} href @param {string} words */
const link = (href, words) => h("a", { class: "button", href }, words);

/** Whether leaving the page would throw away something that is being chosen or typed. */
export function isInTheMidst() {
  const focused = document.activeElement;
  const isTyping =
    focused instanceof HTMLInputElement && focused.type === "text" && !focused.readOnly && focused.value !== "";
  return isTyping || document.querySelector("dialog[open]") !== null;
}

/**
 * The strip above every page that takes a player to their next match of an evening. It polls, since a browser has few
 * connections to spare, and only while the browser has a place in an unfinished evening.
 */
export class NextMatch {
  constructor() {
    this.element = h("div", { class: "notice next-match", role: "status", hidden: true });
    /** The latest news of each evening, by its ID. @type {Map<string, OwnPart | null>} */
    this.parts = new Map();
    /** The match on this page. @type {{id: string, view: View} | undefined} */
    this.shown = undefined;
    /** The timer that will leave this page, or 0. */
    this.leaving = 0;
    /** The matches that this page has told of. @type {Set<string>} */
    this.announced = new Set();
  }

  async follow() {
    const [, kind, id, rest] = currentPath().split("/");
    // A projector stays where it is, even if its browser is a player's.
    if ([id, rest].includes("projector")) return;
    byId("screen").before(this.element);
    for (; ; await sleep(POLL_MILLISECONDS)) {
      // An evening's own page has its events.
      const wanted = attendedEvenings().filter((each) => !(kind === "e" && each === id) && !this.isPlayingIn(each));
      // Another tab may have been the first to hear of an evening's end.
      const untold = [...this.parts].filter(([, part]) => part?.next || part?.more_to_play).map(([each]) => each);
      for (const evening of new Set([...wanted, ...untold])) if (!this.isPlayingIn(evening)) await this.ask(evening);
    }
  }

  /** @param {string} evening */
  async ask(evening) {
    const part = await askOwnPart(evening);
    this.parts.set(evening, part);
    const { shown } = this;
    // This is one's own match, opened before the browser knew that.
    if (shown?.view.you === null && part?.next === shown.id && isFirstTime(`seated.${shown.id}`)) location.reload();
    this.update();
  }

  /** Gets the tokens for this browser's matches, so that the lobby knows them. @param {Listing} listing */
  async claimSeats({ evenings, matches }) {
    const running = matches.filter(({ phase }) => phase !== "over").map(({ evening }) => evening);
    for (const id of new Set([...running, ...evenings.filter(({ past }) => !past).map(({ evening }) => evening)])) {
      if (id && recall(tokenKey(id))) await this.ask(id);
    }
  }

  /** @param {string} id @param {View} view the latest of the match on this page */
  noteMatch(id, view) {
    const isNews = this.shown?.view.phase !== view.phase && (!this.shown || view.phase === "over");
    this.shown = { id, view };
    if (view.evening && this.isPlayingIn(view.evening)) remember(openedKey(view.evening), id);
    if (view.evening && isNews) this.ask(view.evening);
    this.update();
  }

  /** @param {string} evening */
  isPlayingIn(evening) {
    const view = this.shown?.view;
    return view?.evening === evening && view.you !== null && view.phase !== "over";
  }

  /** The match elsewhere that this player should be in now. */
  get due() {
    const [evening, part] = [...this.parts].find(([, each]) => each?.next && each.next !== this.shown?.id) ?? [];
    return evening && part?.next ? { evening, match: part.next } : null;
  }

  /** A game against the computer waits, as do the solver and the daily fleet. A person or a clock does not. */
  get mustStay() {
    const view = this.shown?.view;
    if (document.hidden || isInTheMidst()) return true;
    if (!view || view.you === null || view.phase === "over") return false;
    const hasOpponentWaiting = !view.isHotSeat && !view.seats[1 - view.you].bot;
    return hasOpponentWaiting || view.clock !== null || view.rated || view.evening !== null;
  }

  update() {
    const { due } = this;
    if (due && !this.announced.has(due.match)) play("turn");
    if (due) this.announced.add(due.match);
    const isOpenElsewhere = due && recall(openedKey(due.evening)) === due.match;
    if (due && !isOpenElsewhere && !this.mustStay && isFirstTime(`led.${due.match}`)) {
      clearTimeout(this.leaving);
      this.leaving = setTimeout(() => (this.mustStay ? this.stay() : this.go()), WARNING_MILLISECONDS);
    }
    const parts = this.notice();
    this.element.hidden = parts.length === 0;
    refill(this.element, ...parts);
  }

  go() {
    const { due } = this;
    if (!due) return this.stay();
    const kind = currentPath().split("/")[1];
    const isOwnGame = this.shown && !this.shown.view.evening && this.shown.view.phase !== "over";
    if (isOwnGame || kind === "solver" || kind === "daily") rememberInTab("left", currentPath() + location.hash);
    return visit(linkTo(`/m/${due.match}`));
  }

  stay() {
    clearTimeout(this.leaving);
    this.leaving = 0;
    this.update();
  }

  notice() {
    if (this.due) {
      const stay = this.leaving > 0 && button(null, "Stay", () => this.stay());
      return [h("p", {}, "Your next match is ready."), stay, button(null, "Go", () => this.go())];
    }
    const evening = this.shown?.view.evening;
    const part = evening && !this.isPlayingIn(evening) && this.parts.get(evening);
    if (!part || part.next) return [];
    const back = recallInTab("left") && link(linkTo(recallInTab("left")), "Back to your game");
    if (part.phase === "over")
      return [h("p", {}, "The evening is over."), link(linkTo(`/e/${evening}`), "See who won"), back];
    if (part.more_to_play) return [h("p", {}, "You will be taken to your next match."), back];
    return back ? [back] : [];
  }
}
