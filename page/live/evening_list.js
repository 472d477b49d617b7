// The lists of evenings, in the lobby and on the page of past ones.

import { request } from "./api.js";
import { h } from "./dom.js";
import { FORMAT_NAMES } from "./evening_words.js";
import { listEntry } from "./list_entry.js";
import { linkTo } from "./platform.js";
import { recall, tokenKey } from "./store.js";
import { button, card, pluralised, setTitle, showScreen } from "./widgets.js";

/** @param {ListedEvening} listed */
export function eveningEntry({ evening, title, format, players, phase, started, winners, past }) {
  const isOpen = phase === "gathering" || format === "swiss";
  const verb = past ? "Results" : recall(tokenKey(evening)) ? "Resume" : isOpen ? "Join" : "Watch";
  const details = [
    past && started && new Date(started).toLocaleDateString(undefined, { dateStyle: "medium" }),
    FORMAT_NAMES[format],
    pluralised(players.length, "player"),
    past && phase !== "over" && "unfinished",
    winners.length > 0 && `won by ${winners.length > 2 ? `${winners.length} together` : winners.join(" and ")}`,
  ];
  return listEntry(linkTo(`/e/${evening}`), title, details.filter(Boolean).join(" · "), verb);
}

export async function showPastEvenings() {
  const list = h("ul", { class: "list" });
  const none = h("p", { class: "muted", hidden: true }, "No evening has been played here yet.");
  const older = button("history", "Older evenings", () => addPage());
  const shown = new Set();
  /** @type {number | null} */
  let from = 0;
  const addPage = async () => {
    older.hidden = true;
    /** @type {{evenings: ListedEvening[], more: number | null}} */
    const page = await request(`evenings?from=${from}`);
    for (const listed of page.evenings) {
      if (!shown.has(listed.evening)) list.append(eveningEntry(listed));
      shown.add(listed.evening);
    }
    from = page.more;
    older.hidden = from === null;
    none.hidden = shown.size > 0 || from !== null;
  };
  setTitle("Evenings");
  showScreen("evening", h("div", { class: "page" }, card("All evenings", list, none, older)));
  await addPage();
}
