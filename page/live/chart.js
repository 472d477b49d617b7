import { drawing, h, percent } from "./dom.js";

const PLOT = { left: 36, right: 354, top: 10, bottom: 140 };

/**
 * Lines over evenly spaced steps. The first is solid, the second dashed and the third dotted.
 * @param {{name: string, values: number[]}[]} lines
 * @param {{most: number, unit: string, from: string, to: string}} axes
 */
export function lineChart(lines, { most, unit, from, to }) {
  const { left, right, top, bottom } = PLOT;
  const steps = Math.max(1, ...lines.map(({ values }) => values.length - 1));
  const y = (/** @type {number} */ value) => bottom - ((bottom - top) * value) / most;
  const rulers = [0, most / 2, most].map(
    (value) =>
      `<path d="M${left} ${y(value)}H${right}"/><text x="${left - 6}" y="${y(value) + 4}">${value}${unit}</text>`,
  );
  const curves = lines.map(({ values }, index) => {
    const points = values.map((value, step) => `${left + ((right - left) * step) / steps},${y(value)}`);
    return `<polyline class="line-${index}" points="${points.join(" ")}"/>`;
  });
  const spoken = (/** @type {number} */ value) => (unit === "%" ? percent(value / 100) : `${Math.round(value)}${unit}`);
  const ends = lines.map(({ name, values }) => `${name}: ${spoken(values.at(-1) ?? 0)} at the end`);
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": `A chart. ${ends.join(". ")}.` },
    drawing("plot", "0 0 360 146", [...rulers, ...curves].join("")),
    h("p", { class: "span" }, h("small", {}, from), h("small", {}, to)),
    h(
      "p",
      { class: "legend" },
      ...lines.map(({ name }, index) =>
        h("span", {}, drawing("icon", "0 0 24 24", `<path class="line-${index}" d="M1 12h22"/>`), h("bdi", {}, name)),
      ),
    ),
  );
}
