import { request } from "./api.js";
import { shipText } from "./cells.js";
import { h, setVariables } from "./dom.js";
import { chosenRules, rulesPicker } from "./rules_picker.js";
import { shipArt } from "./ship_art.js";
import { form, openDialog, toast } from "./widgets.js";

/** @typedef {import("./cells.js").Ship} Ship */

/** @param {number} length */
export function shipPicture(length) {
  const picture = h("span", { class: "ship-picture" }, shipArt(length));
  setVariables(picture, { length });
  return picture;
}

/** @param {ServerInfo} server @param {Setup} current @param {(setup: Setup) => void} onChosen */
export function openRules(server, current, onChosen) {
  // The rules in use are among the cards, and ticked, whatever the last match was played under.
  const presets = current.preset ? server.presets : [current, ...server.presets];
  const picker = rulesPicker({ ...server, presets });
  const submit = async (/** @type {Record<string, string>} */ values) => {
    const setup = await request("rules", { rules: chosenRules(server, values) });
    if (!dialog.open) return;
    dialog.close();
    onChosen(setup);
  };
  const dialog = openDialog("The other game’s rules", form("Use these rules", submit, picker));
  dialog.classList.add("wide");
  const index = presets.findIndex(({ rules }) => rules === current.rules);
  picker.querySelectorAll("[name=preset]")[index]?.dispatchEvent(new Event("change"));
}

/** @param {Setup} setup @param {Ship[]} ships @param {(ship: Ship) => void} onChosen */
export function askWhichSank(setup, ships, onChosen) {
  /** @param {Ship} ship */
  const option = (ship) => {
    const onclick = () => {
      dialog.close();
      onChosen(ship);
    };
    const words = `${shipText(setup, ship)}, length ${ship.length}`;
    return h("button", { type: "button", class: "sunk-ship", onclick }, words, shipPicture(ship.length));
  };
  const dialog = openDialog("Which ship sank?", ...ships.map(option));
}

/** @param {string} address */
export function copyLink(address) {
  const focused = document.activeElement;
  const link = h("input", { readonly: true, "aria-label": "Link", value: address, onfocus: () => link.select() });
  const dialog = openDialog("Copy this link", link);
  link.focus();
  link.setSelectionRange(0, address.length);
  // The clipboard API needs HTTPS. If the browser refuses this way too, the dialog stays, to copy from by hand.
  if (!document.execCommand("copy")) return;
  dialog.close();
  if (focused instanceof HTMLElement) focused.focus();
  toast("The link to this position is copied.");
}
