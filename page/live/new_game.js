import { request, Resource } from "./api.js";
import { h } from "./dom.js";
import { FORMAT_NAMES } from "./evening_words.js";
import { linkTo } from "./platform.js";
import { keyToPlay } from "./player.js";
import { chosenRules, rulesPicker } from "./rules_picker.js";
import { recall, remember } from "./store.js";
import { capitalised, choice, field, form, nameField, openDialog } from "./widgets.js";

// Long enough to see one's own shot land before the answer comes.
export const BOT_DELAY_MILLISECONDS = 700;
const CLOCKS = [
  ["0", "None"],
  ["10", "10 s"],
  ["20", "20 s"],
  ["60", "1 min"],
  ["180", "3 min"],
];

/** The built-in levels, and then the server's own bots. @param {ServerInfo} server */
function opponentPicker(server) {
  const opponents = [
    ...server.levels.map((name) => [name, capitalised(name)]),
    ...server.bots.map((name) => [name, name]),
  ];
  const last = opponents.some(([name]) => name === recall("level")) ? recall("level") : server.default_level;
  const describe = (/** @type {string} */ name) =>
    server.level_descriptions[server.levels.indexOf(name)] ?? "A bot that was added to this server.";
  const about = h("small", { "aria-live": "polite" }, describe(last));
  const picker = choice(server.bots.length > 0 ? "Opponent" : "Level", "opponent", opponents, last, (name) => {
    remember("level", name);
    about.textContent = describe(name);
  });
  picker.append(about);
  return picker;
}

/** @param {boolean} hints whether they are allowed at first */
export const hintsChoice = (hints) =>
  choice(
    "Hints and the heat map",
    "hints",
    [
      ["", "Off"],
      ["on", "Allowed"],
    ],
    hints ? "on" : "",
  );

/** @param {boolean} hints */
const extras = (hints) =>
  h(
    "details",
    {},
    h("summary", {}, "Clock and hints"),
    h("div", { class: "stack" }, choice("Time for a turn", "clock", CLOCKS, "0"), hintsChoice(hints)),
  );

/**
 * @param {ServerInfo} server @param {"matches" | "evenings"} kind
 * @param {Record<string, string>} values @param {object} settings
 */
async function begin(server, kind, values, settings) {
  const { rules } = await request("rules", { rules: chosenRules(server, values) });
  const body = {
    rules,
    hints: Boolean(values.hints),
    turn_seconds: Number(values.clock),
    delay_ms: BOT_DELAY_MILLISECONDS,
    ...settings,
  };
  const made = await Resource.create(kind, body, await keyToPlay(server, values.name));
  remember("rules", rules);
  location.assign(linkTo(made.link));
}

/** @param {ServerInfo} server @param {boolean} againstBot */
export function openNewMatch(server, againstBot) {
  openDialog(
    againstBot ? "Play the computer" : "Invite a friend",
    form(
      againstBot ? "Start" : "Get the link",
      (values) => begin(server, "matches", values, { name: values.name, opponent: values.opponent }),
      nameField(server),
      againstBot && opponentPicker(server),
      rulesPicker(server),
      extras(againstBot),
    ),
  ).classList.add("wide");
}

/** @param {ServerInfo} server */
export function openNewEvening(server) {
  const { most_players: most, most_swiss_players: mostInSwiss, most_rounds: mostRounds } = server.limits;
  const counts = Array.from({ length: mostRounds }, (_, index) => h("option", {}, `${index + 1}`));
  const rounds = field(
    "Rounds",
    h("select", { name: "rounds" }, h("option", { value: "" }, "To suit the number of players"), ...counts),
  );
  const about = h("small", { "aria-live": "polite" });
  const describeFormat = (/** @type {string} */ format) => {
    rounds.hidden = format !== "swiss";
    about.textContent = rounds.hidden
      ? `${format === "knockout" ? "The loser is out" : "All play all"}. Up to ${most} players.`
      : `Each round pairs those with the same score. Up to ${mostInSwiss} players, who may come late.`;
  };
  describeFormat("round-robin");
  const submit = (/** @type {Record<string, string>} */ values) =>
    begin(server, "evenings", values, {
      title: values.title,
      format: values.format,
      rounds: values.format === "swiss" && values.rounds ? Number(values.rounds) : undefined,
      name: values.plays ? values.name : undefined,
    });
  openDialog(
    "Run an evening",
    form(
      "Open the doors",
      submit,
      nameField(server),
      field(
        "Title",
        h("input", { name: "title", value: "Battleship evening", required: true, maxlength: server.limits.title }),
      ),
      choice("Format", "format", Object.entries(FORMAT_NAMES), "round-robin", describeFormat),
      about,
      rounds,
      choice(
        "You",
        "plays",
        [
          ["yes", "Play too"],
          ["", "Only organise"],
        ],
        "yes",
      ),
      rulesPicker(server),
      extras(false),
    ),
  ).classList.add("wide");
}
