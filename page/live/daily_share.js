import { Refusal, request } from "./api.js";
import { h } from "./dom.js";
import { linkTo } from "./platform.js";
import { button, toast } from "./widgets.js";

const ownAddress = () => new URL(linkTo("/daily"), location.href).href;

/** A server knows an address that others can open, where this page's may be "localhost". The site has no such route. */
async function addressForOthers() {
  try {
    return `${(await request("invitation?path=/")).link}daily`;
  } catch (error) {
    if (error instanceof Refusal) return ownAddress();
    throw error;
  }
}

/** @param {HTMLTextAreaElement} box */
async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // The clipboard API needs HTTPS, which a home network does not have.
    box.select();
    if (!document.execCommand("copy")) return toast("Your result is selected. Copy it from there.");
  }
  toast("Copied. Paste it into a chat.");
}

/** @param {HTMLTextAreaElement} box */
async function share(box) {
  try {
    await navigator.share({ text: box.value });
  } catch (error) {
    const isCancelled = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isCancelled) await copy(box);
  }
}

/** The result and the page's link, with the buttons that pass them on. @param {string} lines */
export function sharing(lines) {
  const box = h("textarea", {
    readonly: true,
    rows: 4,
    wrap: "off",
    "aria-label": "Your result, to paste into a chat",
  });
  const showLink = (/** @type {string} */ link) => (box.value = `${lines}\n${link}`);
  const hasSheet = "share" in navigator;
  showLink(ownAddress());
  addressForOthers().then(showLink);
  return h(
    "div",
    { class: "stack sharing" },
    box,
    h(
      "div",
      { class: "row fill" },
      hasSheet && button("upload", "Share", () => share(box), "primary"),
      button("copy", "Copy result", () => copy(box), hasSheet ? "" : "primary"),
    ),
  );
}
