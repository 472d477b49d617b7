import { byId, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { recall, remember } from "./store.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./icons.js").IconName} IconName */

/** @param {IconName | null} picture @param {string} label @param {() => unknown} onclick */
export const button = (picture, label, onclick, className = "") =>
  h("button", { type: "button", class: className, onclick }, picture && icon(picture), h("span", {}, label));

/** @param {IconName} picture @param {string} label @param {() => unknown} onclick */
export const iconButton = (picture, label, onclick) =>
  h("button", { type: "button", class: "square quiet", "aria-label": label, title: label, onclick }, icon(picture));

/** Unlike `disabled`, it keeps the focus, and a press can still say what is missing. */
export const setReady = (/** @type {Element} */ control, /** @type {boolean} */ isReady) =>
  control.setAttribute("aria-disabled", String(!isReady));

/** Changes it only if it differs, so that a screen reader does not read it again. */
export function setText(/** @type {Element} */ element, /** @type {string} */ text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {number} count @param {string} noun */
export const pluralised = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * Fills a part that is made anew at each change, and keeps the focus on the control with the same `data-key`.
 * @param {HTMLElement} parent @param {...Child} children
 */
export function refill(parent, ...children) {
  const fresh = h("div", {}, ...children);
  if (fresh.innerHTML === parent.innerHTML) return;
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(parent, ...fresh.childNodes);
  const again = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus();
}

/** @param {string} title @param {...Child} children */
export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), ...children);

/** @param {string[]} headings @param {string[][]} rows each begins with its label */
export const table = (headings, rows) =>
  h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...headings.map((text) => (text ? h("th", { scope: "col" }, text) : h("td"))))),
    h(
      "tbody",
      {},
      ...rows.map(([label, ...values]) =>
        h("tr", {}, h("th", { scope: "row" }, label), ...values.map((value) => h("td", {}, value))),
      ),
    ),
  );

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  const line = byId("announcer").appendChild(h("p", {}, text));
  setTimeout(() => line.remove(), 10_000);
}

/** Tells everyone, for a few seconds. @param {string} text */
export function toast(text) {
  const line = h("p", {}, text);
  fill(byId("toast"), line);
  setTimeout(() => line.remove(), 3000 + 30 * text.length);
}

/** Opens a dialog, which is gone once closed. @param {string} title @param {...Child} children */
export function openDialog(title, ...children) {
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  fill(
    dialog,
    h(
      "header",
      {},
      h("h2", { tabindex: -1 }, title),
      iconButton("close", "Close", () => dialog.close()),
    ),
    h("div", { class: "stack" }, ...children),
  );
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** @param {string} question @param {string} detail @param {string} verb @param {() => unknown} action */
export function askFirst(question, detail, verb, action) {
  const dialog = openDialog(
    question,
    h("p", {}, detail),
    h(
      "div",
      { class: "row fill" },
      button(null, "Go back", () => dialog.close()),
      button(
        null,
        verb,
        () => {
          dialog.close();
          return action();
        },
        "danger",
      ),
    ),
  );
}

/** Asks whether the adaptive level is to forget this person. @param {() => unknown} forget */
export const forgetButton = (forget) =>
  button("clear", "Forget me", () =>
    askFirst(
      "Forget you?",
      "The adaptive level will no longer use what it has learned from your matches so far.",
      "Forget me",
      forget,
    ),
  );

/**
 * Radio buttons in one strip.
 * @param {string} title @param {string} name @param {string[][]} options a value and its label
 * @param {string} chosen @param {(value: string) => void} [onChange]
 */
export function choice(title, name, options, chosen, onChange) {
  return h(
    "fieldset",
    {},
    h("legend", {}, title),
    h(
      "div",
      { class: "strip" },
      ...options.map(([value, label]) =>
        h(
          "label",
          {},
          h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => onChange?.(value) }),
          h("span", {}, label),
        ),
      ),
    ),
  );
}

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @param {ServerInfo} server */
export const nameField = (server) =>
  field(
    "Your name",
    h("input", {
      name: "name",
      value: recall("name"),
      required: true,
      maxlength: server.limits.name,
      autocomplete: "nickname",
      autofocus: !recall("name"),
      enterkeyhint: "go",
    }),
  );

/**
 * A form that is sent once at a time, shows why it was refused, and remembers a name that was accepted.
 * @param {string} verb @param {(values: Record<string, string>) => Promise<unknown>} submit @param {...Child} children
 */
export function form(verb, submit, ...children) {
  const problem = h("p", { class: "problem", role: "alert" });
  const element = h(
    "form",
    { class: "stack" },
    ...children,
    h("footer", {}, problem, h("button", { class: "primary" }, verb)),
  );
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.classList.contains("busy")) return;
    element.classList.add("busy");
    const values = Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));
    try {
      problem.textContent = "";
      await submit(values);
      if (values.name) remember("name", values.name.trim());
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
    element.classList.remove("busy");
  });
  return element;
}

/** Replaces the screen. @param {string} name picks its help and layout @param {...Child} children */
export function showScreen(name, ...children) {
  document.body.dataset.screen = name;
  fill(byId("screen"), ...children);
}

/** @param {string} text */
export function setTitle(text) {
  document.title = text ? `${text} · Battleship` : "Battleship";
}
