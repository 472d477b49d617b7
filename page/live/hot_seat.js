import { Refusal, request, Resource } from "./api.js";
import { h } from "./dom.js";
import { HotSeatResource } from "./hot_seat_resource.js";
import { hintsChoice } from "./new_game.js";
import { linkTo } from "./platform.js";
import { chosenRules, rulesPicker } from "./rules_picker.js";
import { recall, recallJson, remember } from "./store.js";
import { field, form, openDialog } from "./widgets.js";

const NAMES_KEY = "hotseat-names";

/** The server calls each of the two names `name`, and the form must know which it refused. @param {string} control */
const blame = (control) => (/** @type {unknown} */ error) => {
  if (error instanceof Refusal && error.field === "name") error.field = control;
  throw error;
};

/**
 * Takes both seats as guests, so that neither is tied to this browser's player or renames it.
 * @param {ServerInfo} server @param {Record<string, string>} values
 */
async function begin(server, values) {
  const { rules } = await request("rules", { rules: chosenRules(server, values) });
  const settings = { rules, name: values.first, hints: Boolean(values.hints) };
  const match = await Resource.create("matches", settings, "").catch(blame("first"));
  try {
    await new HotSeatResource(match.id).asSeat(1).join("/seats", values.second, "").catch(blame("second"));
  } catch (error) {
    // The open seat must not stay in the lobby. The first refusal is the one to show.
    await request(`${match.path}/cancel`, {}, { token: match.token }).catch(() => {});
    match.token = "";
    throw error;
  }
  remember("rules", rules);
  remember(NAMES_KEY, JSON.stringify([values.first.trim(), values.second.trim()]));
  location.assign(linkTo(match.link));
}

/** The form that starts a match for two people at one device. @param {ServerInfo} server */
export function openHotSeat(server) {
  const [first, second] = recallJson(NAMES_KEY) ?? [recall("name"), ""];
  /** @param {string} label @param {string} name @param {string} value */
  const player = (label, name, value) =>
    field(
      label,
      h("input", {
        name,
        value,
        required: true,
        maxlength: server.limits.name,
        autocomplete: "off",
        autofocus: !value,
      }),
    );
  openDialog(
    "Pass and play",
    form(
      "Start",
      (values) => begin(server, values),
      player("First player", "first", first),
      player("Second player", "second", second),
      hintsChoice(false),
      rulesPicker(server),
    ),
  ).classList.add("wide");
}
