import { legend } from "./board.js";
import { byId, fill, followTheme, h } from "./dom.js";
import { icon } from "./icons.js";
import { linkTo } from "./platform.js";
import { rulesCard } from "./rules_card.js";
import { nameSets, SHIP_NAMES_KEY } from "./ship_names.js";
import { allowSound, play } from "./sound.js";
import { recall, remember } from "./store.js";
import { barButton, capitalised, choice, openDialog } from "./widgets.js";

// What every screen has: the theme, sound, settings and help.

const applyTheme = followTheme(() => recall("theme"));
/** @type {Setup | null} */
let rulesInPlay = null;

/** @param {Setup} setup */
export function explainInHelp(setup) {
  rulesInPlay = setup;
}

function openHelp() {
  if (document.querySelector("dialog.help")) return;
  const pages = /** @type {HTMLTemplateElement} */ (byId("help")).content.children;
  const here = [...pages].filter((page) => page.getAttribute("data-for")?.includes(document.body.dataset.screen ?? ""));
  openDialog(
    "How to play",
    ...here.map((page) => page.cloneNode(true)),
    rulesInPlay && rulesCard(rulesInPlay),
    legend(true),
  ).classList.add("help");
}

/** Nothing until the server has told the page the sets. */
function shipNamesChoice() {
  const sets = nameSets();
  if (sets.length === 0) return [];
  return [
    choice(
      "Ships’ names",
      SHIP_NAMES_KEY,
      sets.map(({ name }) => [name, capitalised(name)]),
      recall(SHIP_NAMES_KEY) || sets[0].name,
      (name) => remember(SHIP_NAMES_KEY, name),
    ),
    h("small", {}, sets.map(({ name, description }) => `${capitalised(name)}: ${description}.`).join(" ")),
  ];
}

function openSettings() {
  const letters = recall("letters");
  const names = recall(SHIP_NAMES_KEY);
  const dialog = openDialog(
    "Settings",
    choice(
      "Theme",
      "theme",
      [
        ["", "Automatic"],
        ["light", "Light"],
        ["dark", "Dark"],
      ],
      recall("theme"),
      (theme) => {
        remember("theme", theme);
        applyTheme();
      },
    ),
    choice(
      "Letters on the",
      "letters",
      [
        ["", "Rows"],
        ["columns", "Columns"],
      ],
      letters,
      (on) => remember("letters", on),
    ),
    h("small", {}, "Only your own boards turn, and B7 is still B7."),
    ...shipNamesChoice(),
  );
  dialog.addEventListener("close", () => {
    if (recall("letters") !== letters || recall(SHIP_NAMES_KEY) !== names) location.reload();
  });
}

function soundButton() {
  const draw = () => {
    toggle.firstChild?.replaceWith(icon(recall("muted") ? "muted" : "sound"));
    toggle.setAttribute("aria-pressed", String(!recall("muted")));
  };
  const toggle = barButton("sound", "Sound", () => {
    remember("muted", recall("muted") ? "" : "yes");
    draw();
    allowSound();
    play("chat");
  });
  draw();
  return toggle;
}

export function startShell() {
  document.documentElement.dataset.letters = recall("letters");
  document.querySelector(".brand")?.setAttribute("href", linkTo("/"));
  fill(
    byId("tools"),
    soundButton(),
    barButton("settings", "Settings", openSettings),
    barButton("help", "Help", openHelp),
  );
  addEventListener("click", allowSound);
  addEventListener("keydown", (event) => {
    allowSound();
    if (event.key !== "F1") return;
    event.preventDefault();
    openHelp();
  });
}
