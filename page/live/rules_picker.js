import { request } from "./api.js";
import { fill, h } from "./dom.js";
import { rulesCard } from "./rules_card.js";
import { recall } from "./store.js";
import { choice, field } from "./widgets.js";

/** A control for each key of the rules. @param {Setup} setup */
function keyFields(setup) {
  /** @param {"rows" | "columns"} name */
  const side = (name) => h("input", { type: "number", name, min: 1, max: 26, required: true, value: setup[name] });
  return [
    h("div", { class: "row fill" }, field("Rows", side("rows")), field("Columns", side("columns"))),
    field(
      "Ships, by length from 1 to 8",
      h("input", { name: "fleet", required: true, value: setup.ships.map((ship) => ship.length).join(" ") }),
    ),
    choice(
      "Ships may touch",
      "touch",
      [
        ["no", "Never"],
        ["corners", "At corners"],
        ["yes", "Anywhere"],
      ],
      setup.touch,
    ),
    choice(
      "A turn is",
      "turns",
      [
        ["alternate", "One shot"],
        ["again", "Until a miss"],
        ["salvo", "A salvo"],
      ],
      setup.turns,
    ),
    choice(
      "An answer tells",
      "announce",
      [
        ["plain", "Just “sunk”"],
        ["length", "Sunk length"],
        ["name", "Ship hit"],
      ],
      setup.announce,
    ),
  ];
}

/** The rules that a form with a picker holds. @param {Record<string, unknown>} values */
export function chosenRules(values) {
  const fleet = String(values.fleet)
    .trim()
    .split(/[\s,+]+/)
    .join("+");
  return [
    `fleet=${fleet}`,
    ...["rows", "columns", "touch", "turns", "announce"].map((key) => `${key}=${values[key]}`),
  ].join(",");
}

/** Each preset as a picture, above the keys, which always hold what is chosen. @param {ServerInfo} server */
export function rulesPicker(server) {
  const keys = h("div", { class: "stack" });
  const preview = h("div", { "aria-live": "polite" });
  const custom = h("details", {}, h("summary", {}, "Change the rules"), keys, preview);
  const radios = server.presets.map((setup) =>
    h("input", { type: "radio", name: "preset", value: setup.preset, onchange: () => choose(setup) }),
  );

  /** @param {Setup} setup */
  function reflect(setup) {
    radios.forEach((radio, index) => (radio.checked = server.presets[index].rules === setup.rules));
    fill(preview, !radios.some((radio) => radio.checked) && rulesCard(setup));
  }

  /** @param {Setup} setup */
  function choose(setup) {
    fill(keys, ...keyFields(setup));
    reflect(setup);
  }

  let latest = "";
  keys.addEventListener("change", () => {
    const rules = (latest = chosenRules(Object.fromEntries(new FormData(keys.closest("form") ?? undefined))));
    request("rules", { rules }).then(
      (setup) => rules === latest && reflect(setup),
      (error) => rules === latest && fill(preview, h("p", { class: "problem" }, error.message)),
    );
  });

  const wanted = recall("rules") || server.default_rules;
  const preset = server.presets.find((setup) => setup.rules === wanted);
  choose(preset ?? server.presets[0]);
  if (!preset) {
    custom.open = true;
    request("rules", { rules: wanted }).then(choose);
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
