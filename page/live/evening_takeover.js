// What opening the organiser's link to a place, or to their role, does.

import { isRefusal, request } from "./api.js";
import { h } from "./dom.js";
import { keyToPlay, playerKey } from "./player.js";
import { randomId, recall, recallInTab, remember, rememberInTab } from "./store.js";
import { button, form, showScreen } from "./widgets.js";

/** @typedef {import("./api.js").Resource} Resource */

const FRAGMENT = /^#take=(organiser|\d+)\.(\w*)$/;

export const hasTakeoverLink = () => FRAGMENT.test(location.hash);

/** A token that has stopped working is forgotten, so that it never comes back to life. @param {Resource} resource @returns {Promise<Evening>} */
async function currentView(resource) {
  try {
    return await resource.get();
  } catch (error) {
    if (!isRefusal(error, 403)) throw error;
    resource.token = "";
    return resource.get();
  }
}

/** @param {ServerInfo} server @param {Resource} resource @param {object} offer @param {string} name */
async function takeOver(server, resource, offer, name) {
  // The token is stored first, so that nothing is taken by a request whose answer is lost.
  const token = resource.token || recall(`joining.${resource.id}`) || randomId();
  remember(`joining.${resource.id}`, token);
  const key = await keyToPlay(server, (playerKey() && recall("name")) || name);
  await request(`${resource.path}/takeover`, { ...offer, token }, { key });
  resource.token = token;
  remember(`joining.${resource.id}`, "");
}

/** Asks, and then acts on the link that this tab was opened with, if there was one. @param {ServerInfo} server @param {Resource} resource */
export async function finishTakeover(server, resource) {
  const tabKey = `takeover.${resource.id}`;
  if (hasTakeoverLink()) {
    rememberInTab(tabKey, location.hash);
    history.replaceState(null, "", location.pathname);
  }
  const [, place, code] = FRAGMENT.exec(recallInTab(tabKey)) ?? [];
  if (!place) return;
  const evening = await currentView(resource);
  const isRole = place === "organiser";
  const name = isRole ? "Organiser" : (evening.players[Number(place)]?.name ?? "nobody");
  const offer = { code, ...(isRole ? { organiser: true } : { player: Number(place) }) };
  await new Promise((done) =>
    showScreen(
      "lobby",
      h(
        "section",
        { class: "card narrow" },
        h("h1", {}, isRole ? "Organise from this device?" : h("span", {}, "Play as ", h("bdi", {}, name), " here?")),
        h("p", {}, "This is for ", h("bdi", {}, evening.title), ". The device that has it now loses it."),
        !isRole && h("p", { class: "muted" }, "A match in play starts afresh, with new fleets."),
        form("Take over", () => takeOver(server, resource, offer, name).then(done)),
        button(null, "No", () => done(null), "quiet"),
      ),
    ),
  );
  rememberInTab(tabKey, "");
}
