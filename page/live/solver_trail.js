import { addressOf } from "./solver_link.js";
import { recall, recallInTab, remember, rememberInTab } from "./store.js";

const KEY = "solver";
const MOST_STEPS = 300;
const RETRY_MILLISECONDS = 1000;

/**
 * The positions that this tab has shown, as the texts of their links. The last is the one in the address,
 * and Undo goes back along the others. Each tab has its own, and a new tab starts at the last edit of any.
 */
export class Trail {
  constructor() {
    this.steps = recallInTab(KEY).split("\n").filter(Boolean);
    this.retry = 0;
  }

  /** Where to go on when the address has no position. "" at a first visit. */
  get last() {
    return this.steps.at(-1) ?? recall(KEY);
  }

  get canUndo() {
    return this.steps.length > 1;
  }

  /** @param {string} text */
  add(text) {
    if (text !== this.steps.at(-1)) this.steps = [...this.steps, text].slice(-MOST_STEPS);
    try {
      rememberInTab(KEY, this.steps.join("\n"));
    } catch {
      // The address still holds the position, and only Undo after a reload is lost.
    }
    this.writeAddress();
  }

  /** Only an edit is kept for the next visit, so that a look at someone's link costs nobody their game. */
  keep() {
    remember(KEY, this.last);
  }

  undo() {
    this.steps.pop();
    this.keep();
  }

  /** A browser refuses or ignores a hundred changes of the address in a few seconds, so it may take a second try. */
  writeAddress() {
    clearTimeout(this.retry);
    const before = location.hash;
    try {
      history.replaceState(null, "", addressOf(this.last));
    } catch {
      // It is tried again below.
    }
    if (location.hash === `#${this.last}`) return;
    this.retry = setTimeout(() => location.hash === before && this.writeAddress(), RETRY_MILLISECONDS);
  }
}
