import { h } from "./dom.js";
import { button } from "./widgets.js";

/**
 * A button that asks for a file.
 * @param {string} label @param {(file: File) => unknown} open
 */
export function fileButton(label, open, className = "") {
  // It names no types, since phones then refuse the files whose endings they do not know.
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // The same file can then be chosen again.
    input.value = "";
    if (file) open(file);
  });
  return h(
    "div",
    { class: "row fill" },
    button("upload", label, () => input.click(), className),
    input,
  );
}
