import { request } from "./api.js";
import { fill, h } from "./dom.js";
import { rulesCard } from "./rules_card.js";
import { recall } from "./store.js";
import { choice, field } from "./widgets.js";

const TYPING_MILLISECONDS = 500;

/** The control for one key: a strip of its words, or a field for its numbers. @param {RuleKey} key @param {Setup} setup */
function keyControl({ name, label, words, most, list }, setup) {
  const value = String(setup[name]);
  if (most === 0) {
    const options = words.map((option) => [option.word, option.label]);
    return choice(label, name, options, value);
  }
  const title = `${label}, ${list ? "by length from " : ""}1 to ${most}`;
  if (list) return field(title, h("input", { name, required: true, value: value.replaceAll("+", " ") }));
  // An empty field stands for the key's word, if it has one.
  const [empty] = words;
  const number = { type: "number", name, min: 1, max: most, value: value === empty?.word ? "" : value };
  return field(title, h("input", { ...number, required: !empty, placeholder: empty?.label ?? "" }));
}

/** The rules that a form with a picker holds. @param {ServerInfo} server @param {Record<string, unknown>} values */
export const chosenRules = (server, values) =>
  server.rule_keys
    .filter(({ name, words }) => name in values && (values[name] !== "" || words.length === 0))
    .map(({ name }) => `${name}=${(String(values[name]).match(/[^\s,+]+/g) ?? []).join("+")}`)
    .join(",");

/** A key that has no meaning under the others is hidden, and left out of the form. @param {ServerInfo} server @param {Element} keys */
function hideUnneeded(server, keys) {
  const settings = [...keys.querySelectorAll("input")]
    .filter((input) => input.checked)
    .map((input) => `${input.name}=${input.value}`);
  server.rule_keys.forEach(({ needs }, index) => {
    const control = /** @type {HTMLElement} */ (keys.children[index]);
    control.hidden = needs !== "" && !settings.includes(needs);
    for (const input of control.querySelectorAll("input")) input.disabled = control.hidden;
  });
}

/** Each preset as a picture, above the keys, which always hold what is chosen. @param {ServerInfo} server */
export function rulesPicker(server) {
  const keys = h("div", { class: "rule-keys" });
  const preview = h("div", { "aria-live": "polite" });
  const custom = h("details", { "data-field": "rules" }, h("summary", {}, "Change the rules"), keys, preview);
  const radios = server.presets.map((setup) =>
    h("input", { type: "radio", name: "preset", value: setup.preset, onchange: () => choose(setup) }),
  );
  // Each change has a number, so that a late answer about an earlier one is dropped.
  let changes = 0;
  let typing = 0;

  /** Ticks the preset that the keys amount to, if any. @param {Setup | null} setup */
  function reflect(setup) {
    radios.forEach((radio, index) => (radio.checked = server.presets[index].rules === setup?.rules));
    // The form puts its refusal of the rules below them, and that was about other rules.
    custom.nextElementSibling?.remove();
    if (setup) fill(preview, !setup.preset && rulesCard(setup));
  }

  /** @param {Setup} setup */
  function choose(setup) {
    changes++;
    fill(keys, ...server.rule_keys.map((key) => keyControl(key, setup)));
    hideUnneeded(server, keys);
    reflect(setup);
  }

  /** Asks the engine what `rules` mean. @param {string} rules @param {(setup: Setup) => void} show */
  function check(rules, show) {
    const change = ++changes;
    request("rules", { rules }).then(
      (setup) => change === changes && show(setup),
      (error) => change === changes && fill(preview, h("p", { class: "problem" }, error.message)),
    );
  }

  function checkKeys() {
    clearTimeout(typing);
    hideUnneeded(server, keys);
    check(chosenRules(server, Object.fromEntries(new FormData(keys.closest("form") ?? undefined))), reflect);
  }

  // No preset stays ticked over changed keys, since a ticked one could not be chosen again.
  keys.addEventListener("input", () => {
    changes++;
    reflect(null);
    clearTimeout(typing);
    typing = setTimeout(checkKeys, TYPING_MILLISECONDS);
  });
  keys.addEventListener("change", checkKeys);

  const wanted = recall("rules") || server.default_rules;
  const preset = server.presets.find((setup) => setup.rules === wanted);
  choose(preset ?? server.presets[0]);
  if (!preset) {
    custom.open = true;
    check(wanted, choose);
  }
  return h(
    "div",
    {},
    h(
      "fieldset",
      {},
      h("legend", {}, recall("rules") ? "Rules" : "Which rules do you know?"),
      h(
        "div",
        { class: "presets" },
        ...server.presets.map((setup, index) => h("label", {}, radios[index], rulesCard(setup))),
      ),
    ),
    custom,
  );
}
