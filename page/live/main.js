import { isRefusal, Refusal, request } from "./api.js";
import { showDaily } from "./daily.js";
import { byId, fill, h } from "./dom.js";
import { EXTRA_PAGES, nextMatch, WHY_MISSING } from "./extras.js";
import { finishHandover, takeKeyFromAddress } from "./handover.js";
import { showLobby } from "./lobby.js";
import { showMatch } from "./match.js";
import { currentPath, linkTo } from "./platform.js";
import { collectSeats } from "./player.js";
import { startShell } from "./shell.js";
import { showSolver } from "./solver.js";
import { showStats } from "./stats.js";
import { eveningKey, onStorageFailure, recall, recallInTab, remember, rememberInTab, tokenKey } from "./store.js";
import { closeDialogs, field, form, setTitle, showScreen, toast } from "./widgets.js";

// Each address is a page of its own, so a reload, Back and a second tab need no code.
const [, kind, id] = currentPath().split("/");

/** Clears what a match or an evening has put outside its own screen. */
function leaveScreen() {
  setTitle("");
  fill(byId("actions"));
  closeDialogs();
}

function askForPassword() {
  const input = h("input", { type: "password", name: "password", required: true, autofocus: true });
  leaveScreen();
  showScreen(
    "lobby",
    h(
      "section",
      { class: "card narrow" },
      h("h1", {}, "This game has a password"),
      form(
        "Enter",
        async ({ password }) => {
          remember("password", password);
          await request("matches");
          location.reload();
        },
        field("Password", input),
      ),
    ),
  );
}

/** @param {Refusal} refusal */
function showDeadEnd(refusal) {
  const isGone = refusal.status === 404;
  const isVoid = isRefusal(refusal, 409, /void/);
  const evening = recall(eveningKey(id));
  leaveScreen();
  showScreen(
    "lobby",
    h(
      "section",
      { class: "card narrow" },
      h("h1", {}, isGone ? "Nothing but open sea" : isVoid ? "This game is void" : "That did not work"),
      h("p", {}, isGone ? `There is no game at this link. ${WHY_MISSING}` : refusal.message),
      evening && h("a", { class: "button primary", href: linkTo(`/e/${evening}`) }, "Back to the evening"),
      h("a", { class: evening ? "button" : "button primary", href: linkTo("/") }, "To the lobby"),
    ),
  );
}

async function start() {
  /** @type {ServerInfo} */
  const server = await request("server");
  if (server.password) {
    if (!recall("password")) return askForPassword();
    // A seat's token opens its match, even if the password has changed since.
    if (!recall(tokenKey(id ?? server.hosted))) await request("matches");
  }
  if (recallInTab("news")) toast(recallInTab("news"));
  rememberInTab("news", "");
  await finishHandover(server);
  if (id && !server.hosted && !recall(tokenKey(id))) await collectSeats();
  if (!server.hosted) nextMatch?.follow();
  if (kind === "m") return showMatch(server, id);
  const showExtra = EXTRA_PAGES.get(kind);
  if (showExtra) return showExtra(server, id);
  if (server.hosted) return location.replace(linkTo(`/m/${server.hosted}`));
  if (kind === "solver") return showSolver(server);
  if (kind === "daily") return showDaily(server);
  return kind === "stats" ? showStats(server) : showLobby(server);
}

onStorageFailure((state) => toast(`This browser's storage is ${state}. Play on, but a reload may lose your seat.`));
takeKeyFromAddress();
// A link that differs from the open page's only after the "#" does not load the page again.
addEventListener("hashchange", () => takeKeyFromAddress() && location.reload());
// A page that Back brings out of the browser's cache is as it was left, with its dialog open and its news old.
addEventListener("pageshow", async ({ persisted }) => {
  if (!persisted) return;
  closeDialogs();
  await request("server");
  location.reload();
});
startShell();
// Whatever a button asked for, its refusal is shown. If the password has changed, the page starts afresh and asks for it.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if (!isRefusal(event.reason, 401)) return toast(event.reason.message);
  remember("password", "");
  location.reload();
});
start().catch((error) => {
  if (isRefusal(error, 401)) askForPassword();
  else if (error instanceof Refusal) showDeadEnd(error);
  else throw error;
});
