import { byId, fill, followTheme, h } from "./dom.js";
import { ReplayPlayer } from "./replay_player.js";

/** @type {ReplayData} */
const match = JSON.parse(byId("match").textContent ?? "");
const letters = h("input", { type: "checkbox", checked: document.documentElement.dataset.letters === "columns" });

function buildPlayer() {
  const built = new ReplayPlayer(match, (move) => history.replaceState(null, "", `#${move}`));
  built.options.append(h("label", {}, letters, "Letters on the columns"));
  fill(byId("replay"), built.element);
  return built;
}

// A link to page.html#37 opens at that move.
function followAddress() {
  player.goTo(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : match.shots.length);
}

followTheme(() => "");
let player = buildPlayer();
followAddress();
addEventListener("hashchange", followAddress);
letters.addEventListener("change", () => {
  player.stopAt(player.position);
  document.documentElement.dataset.letters = letters.checked ? "columns" : "rows";
  player = buildPlayer();
  followAddress();
  letters.focus();
});
for (const link of document.querySelectorAll(".moves a")) {
  link.addEventListener("click", () => player.element.scrollIntoView());
}
const time = document.querySelector("time");
const started = new Date(time?.dateTime ?? "");
if (time && started.getTime())
  time.textContent = started.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
