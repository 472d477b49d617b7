import { byId, h } from "./dom.js";

const notice = h("p", { id: "trouble", role: "alert" });

/** Says what is wrong with the browser's storage, until that is put right. @param {string} text "" if nothing is */
export function showTrouble(text) {
  notice.textContent = text;
  if (text) byId("screen").before(notice);
  else notice.remove();
}
