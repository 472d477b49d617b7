// page/live/extras.js as the site has it: in place of what needs a server, logs to open and the person's own data.

import { openDataDialog } from "./data_dialog.js";
import { h } from "./dom.js";
import { showOpenedLog } from "./opened_log.js";
import { linkTo } from "./platform.js";
import { button, card } from "./widgets.js";

/** @type {typeof import("../live/extras.js").extraTiles} */
export const extraTiles = () => ({
  first: [],
  last: [["review", "Open a log", "Replay and verify a match", () => location.assign(linkTo("/replay"))]],
});

export const extraCards = () => [
  card(
    "Your data",
    h("p", { class: "muted" }, "Your matches stay in this browser, and are sent nowhere."),
    button("download", "Export or import", openDataDialog),
  ),
  h(
    "p",
    { class: "muted" },
    "To play friends on other devices or run an evening, get the program battleship, and run ",
    h("kbd", {}, "battleship serve"),
    " on a Linux machine.",
  ),
];

/** @type {typeof import("../live/extras.js").EXTRA_PAGES} */
export const EXTRA_PAGES = new Map([["replay", showOpenedLog]]);

/** @type {typeof import("../live/extras.js").nextMatch} */
export const nextMatch = null;

export const WHY_MISSING =
  "A match stays in the browser that played it. To show one to someone else, send them the file from Save log.";

/** No match is rated here. @type {(match: string) => HTMLElement | null} */
export const ratingChange = () => null;
