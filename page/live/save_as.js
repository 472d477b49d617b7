import { h } from "./dom.js";

/** Has the browser download a file. @param {string} name @param {Blob} contents */
export const saveAs = (name, contents) => h("a", { href: URL.createObjectURL(contents), download: name }).click();
