import { request } from "./api.js";
import { drawing, fill, h } from "./dom.js";
import { button } from "./widgets.js";

const QUIET_ZONE = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const modules = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  return drawing("qr", `0 0 ${side} ${side}`, `<path d="${modules.join("")}"/>`);
}

/** A link to copy, and its QR code. @param {Promise<{link: string, qr: string[]}>} coming */
export function linkWithCode(coming) {
  const code = h("div", { class: "code", role: "img", "aria-label": "QR code of the link" });
  const link = h("input", { readonly: true, "aria-label": "Link", onfocus: () => link.select() });
  const copy = button(null, "Copy", () => {
    link.select();
    // The clipboard API needs HTTPS, which a home network does not have.
    if (document.execCommand("copy")) copy.textContent = "Copied";
    copy.focus();
  });
  coming.then((answer) => {
    link.value = answer.link;
    fill(code, qrCode(answer.qr));
  });
  return h("div", { class: "stack invitation" }, code, h("div", { class: "row" }, link, copy));
}

/** A link that others on the network can open. @param {string} path */
export const invitation = (path) => linkWithCode(request(`invitation?path=${path}`));
