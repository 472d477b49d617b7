// The page that replays and verifies a log from a file. Nothing of it is stored.

import { Refusal } from "./api.js";
import { fill, h } from "./dom.js";
import { fileButton } from "./file_button.js";
import { transport } from "./platform.js";
import { reviewCards } from "./review_cards.js";
import { playerWithSolver } from "./round_review.js";
import { parseAnswer } from "./ship_names.js";
import { card, setTitle, showScreen } from "./widgets.js";

// One byte more than the engine takes is enough for it to refuse the file.
const MOST_BYTES_READ = 8_000_001;

/**
 * @param {string} log @param {Record<string, string>} query
 * @returns {Promise<{title: string, verified: boolean, verdict: string, review: ReplayData}>}
 */
async function ask(log, query) {
  const head = { method: "POST", path: "/api/replay", query, headers: {} };
  const { status, body } = await transport(head, log, new AbortController().signal);
  if (status >= 400) throw new Refusal(status, JSON.parse(body));
  return parseAnswer(body);
}

/** The verdict and the boards come at once, and the ratings of the shots when they are ready. @param {File} file @param {HTMLElement} shown */
async function show(file, shown) {
  const log = await file.slice(0, MOST_BYTES_READ).text();
  const { title, verified, verdict, review } = await ask(log, {});
  const [headline, ...details] = verdict.trim().split("\n");
  const boards = h("div");
  const cards = h("div", { class: "columns" });
  fill(
    shown,
    h(
      "section",
      { class: "card log-verdict" },
      h("h2", {}, h("bdi", {}, title)),
      h("p", { class: verified ? "verified" : "problem", role: "status" }, headline),
      ...details.map((line) => h("small", {}, line)),
    ),
    boards,
    cards,
  );
  let player = playerWithSolver(review);
  fill(boards, player.element);
  player.goTo(review.shots.length);
  if (review.shots.length === 0) return;

  fill(cards, h("section", { class: "card" }, h("p", { class: "muted" }, "Reviewing the shots…")));
  const { review: rated } = await ask(log, { rated: "" });
  const { position, move } = player;
  player.stopAt(position);
  player = playerWithSolver(rated);
  fill(boards, player.element);
  player.goTo(move);
  fill(cards, ...reviewCards(rated, null, (costly) => player.goTo(costly)));
}

export function showOpenedLog() {
  const holder = h("div");
  /** @param {File} file */
  async function open(file) {
    // Each file has an element of its own, so that a late answer for the one before shows nowhere.
    const shown = h("div", { class: "stack" }, h("p", { class: "muted" }, "Checking the log…"));
    fill(holder, shown);
    try {
      await show(file, shown);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      fill(shown, card(file.name, h("p", { class: "problem", role: "alert" }, message)));
    }
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) open(file);
  });
  setTitle("Open a log");
  showScreen(
    "replay",
    h(
      "div",
      { class: "page" },
      h(
        "section",
        { class: "card" },
        h("h1", {}, "Open a log"),
        h("p", { class: "muted" }, "Any match's log, from this site or from the program. It stays on this device."),
        fileButton("Choose a log", open, "primary"),
      ),
      holder,
    ),
  );
}
