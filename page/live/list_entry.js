import { h } from "./dom.js";

/** A row of a `.list`. @param {string} href @param {string} title @param {string} detail @param {string} verb */
export const listEntry = (href, title, detail, verb) =>
  h(
    "li",
    {},
    h(
      "a",
      { href, "data-key": href },
      h("span", {}, h("b", {}, title), h("small", {}, detail)),
      h("span", { class: `pill ${verb.toLowerCase()}` }, verb),
    ),
  );
