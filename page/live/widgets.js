import { byId, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { recall, remember } from "./store.js";

/** @typedef {import("./api.js").Refusal} Refusal */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./icons.js").IconName} IconName */

/** @param {IconName | null} picture @param {string} label @param {() => unknown} onclick */
export const button = (picture, label, onclick, className = "") =>
  h("button", { type: "button", class: className, onclick }, picture && icon(picture), h("span", {}, label));

/** @param {IconName} picture @param {string} label @param {() => unknown} onclick */
export const iconButton = (picture, label, onclick) =>
  h("button", { type: "button", class: "square quiet", "aria-label": label, title: label, onclick }, icon(picture));

/** A button of the top bar, with its word beneath or beside its picture. @param {IconName} picture @param {string} label @param {() => unknown} onclick */
export const barButton = (picture, label, onclick) => button(picture, label, onclick, "quiet");

/** Unlike `disabled`, it keeps the focus, and a press can still say what is missing. */
export const setReady = (/** @type {Element} */ control, /** @type {boolean} */ isReady) =>
  control.setAttribute("aria-disabled", String(!isReady));

/** Changes it only if it differs, so that a screen reader does not read it again. */
export function setText(/** @type {Element} */ element, /** @type {string} */ text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Changes the words of what `button` made. @param {Element} control @param {string} label */
export const setLabel = (control, label) => setText(/** @type {Element} */ (control.lastChild), label);

/** @param {number} count @param {string} noun */
export const pluralised = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "1:05". @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * Fills a part that is made anew at each change, and keeps the focus on the control with the same `data-key`.
 * It returns whether anything changed.
 * @param {HTMLElement} parent @param {...Child} children
 */
export function refill(parent, ...children) {
  const fresh = h("div", {}, ...children);
  if (fresh.innerHTML === parent.innerHTML) return false;
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(parent, ...fresh.childNodes);
  const again = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus();
  return true;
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

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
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

/** A control in a folded section can be neither seen nor focused. @param {Element} control */
const unfold = (control) => control.closest("details")?.setAttribute("open", "");

/**
 * Puts a refusal beside the field that it names, which is a control of that name or a part with that `data-field`.
 * @param {HTMLFormElement} form @param {HTMLElement} problem @param {Refusal} refusal
 */
function showRefusal(form, problem, { message, field, status }) {
  const name = CSS.escape(field ?? (status === 401 ? "password" : ""));
  const control = form.querySelector(`[data-field="${name}"]`) ?? form.querySelector(`[name="${name}"]`);
  problem.textContent = message;
  if (!(control instanceof HTMLElement)) return form.lastElementChild?.prepend(problem);
  unfold(control);
  (control.closest(".field, fieldset") ?? control).after(problem);
  control.setAttribute("aria-invalid", "true");
  control.focus();
  problem.scrollIntoView({ block: "nearest" });
}

/**
 * A form that is sent once at a time, shows why it was refused, and remembers a name that was accepted.
 * @param {string} verb @param {(values: Record<string, string>) => Promise<unknown>} submit @param {...Child} children
 */
export function form(verb, submit, ...children) {
  const problem = h("p", { class: "problem", role: "alert" });
  const send = h("button", { class: "primary" }, verb);
  const element = h("form", { class: "stack" }, ...children, h("footer", {}, send));
  element.addEventListener("invalid", ({ target }) => unfold(/** @type {Element} */ (target)), true);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.classList.contains("busy")) return;
    element.classList.add("busy");
    send.textContent = "Sending…";
    problem.remove();
    element.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    const values = Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));
    try {
      await submit(values);
      if (values.name) remember("name", values.name.trim());
    } catch (error) {
      showRefusal(element, problem, /** @type {Refusal} */ (error));
    }
    send.textContent = verb;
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
