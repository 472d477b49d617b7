import { drawing, h, parseSvg } from "./dom.js";

/**
 * A chart that the engine drew, with a legend. The drawing holds no name, so names stay text.
 * @param {string} svg @param {string[]} names of its lines, in order @param {string} caption
 */
export const chartWithLegend = (svg, names, caption) =>
  h(
    "div",
    { class: "chart" },
    parseSvg(svg),
    h("small", {}, caption),
    h(
      "p",
      { class: "legend" },
      ...names.map((name, index) =>
        h("span", {}, drawing("icon", "0 0 24 24", `<path class="line-${index}" d="M1 12h22"/>`), h("bdi", {}, name)),
      ),
    ),
  );
