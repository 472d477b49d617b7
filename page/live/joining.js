import { h } from "./dom.js";
import { nameOf, refereeWarning } from "./narration.js";
import { keyToPlay } from "./player.js";
import { rulesCard } from "./rules_card.js";
import { button, form, nameField } from "./widgets.js";

/** The offer of an open seat. Nothing in it changes while the seat is open. @param {import("./match.js").Match} match @param {View} view @returns {Stage} */
export function joining(match, view) {
  const join = form(
    "Join the match",
    async ({ name }) => {
      await match.resource.join("/seats", name, await keyToPlay(match.server, name));
      location.reload();
    },
    nameField(match.server),
  );
  const element = h(
    "section",
    { class: "card narrow" },
    h("h1", {}, h("bdi", {}, nameOf(view, 0)), " challenges you"),
    view.refereed && h("p", { class: "warning" }, refereeWarning(view)),
    rulesCard(view.setup),
    view.clock && h("p", { class: "muted" }, `${view.clock.seconds} seconds for each turn.`),
    join,
    button(null, "Only watch", () => match.onlyWatch(), "quiet"),
  );
  return { element, draw() {}, focus: () => join.querySelector("input")?.focus() };
}
