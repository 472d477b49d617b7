/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Strings become text, never markup. A function is a listener ("onclick"), and an
 * attribute or a child that is false or null is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | EventListener>} attributes
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} parent @param {...Child} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** This is the only place that parses markup, and none of it comes from users. @param {string} svg */
export function parseSvg(svg) {
  const holder = document.createElement("div");
  holder.innerHTML = svg;
  return /** @type {SVGElement} */ (holder.firstChild);
}

/** A decorative drawing. @param {string} className @param {string} viewBox @param {string} shapes */
export const drawing = (className, viewBox, shapes) =>
  parseSvg(`<svg class="${className}" viewBox="${viewBox}" aria-hidden="true">${shapes}</svg>`);

/** @param {HTMLElement | SVGElement} element @param {Record<string, string | number>} values */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * A chance from 0 to 1 as "43%". "0%" and "100%" mean certain, so what only rounds to them is "<1%" or ">99%".
 * @param {number} chance
 */
export function percent(chance) {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 0) return "<1%";
  return whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}

/** Follows the system's theme, unless `chosen` gives "light" or "dark". @param {() => string} chosen */
export function followTheme(chosen) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    document.documentElement.dataset.theme = chosen() || (dark.matches ? "dark" : "light");
  };
  dark.addEventListener("change", apply);
  apply();
  return apply;
}
