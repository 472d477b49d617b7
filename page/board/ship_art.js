import { drawing } from "./dom.js";

// Ships are seen from above, with the bow to the right, at 100 units to a cell.

/** @param {number} x @param {1 | -1} facing */
const turret = (x, facing) =>
  `<path class="gun" d="M${x} 44h${36 * facing}M${x} 56h${36 * facing}"/>
   <rect class="house" x="${x - 17}" y="34" width="34" height="32" rx="12"/>`;

/** @param {number} x @param {number} width */
const bridge = (x, width) =>
  `<rect class="house" x="${x - width / 2}" y="31" width="${width}" height="38" rx="8"/>
   <path class="glass" d="M${x + width / 2 - 10} 39v22"/><circle class="funnel" cx="${x - width / 8}" cy="50" r="8"/>`;

/** @param {number} x @param {number} y */
const plane = (x, y) => `<path class="plane" d="M${x + 17} ${y}l-14-3-7-12h-5l2 12-8-3v12l8-3-2 12h5l7-12z"/>`;

/** @param {number} length */
function warship(length) {
  const end = 100 * length;
  const bow = Math.min(95, 0.5 * end);
  /** @param {string} part @param {number} inset */
  const outline = (part, inset) => {
    const [top, bottom, stern, tip] = [16 + inset, 84 - inset, 7 + inset, end - 4 - 2 * inset];
    return `<path class="${part}" d="M${stern + 20} ${top}H${end - bow}Q${end - bow / 3} ${top} ${tip} 50
      Q${end - bow / 3} ${bottom} ${end - bow} ${bottom}H${stern + 20}Q${stern} ${bottom} ${stern} 50
      T${stern + 20} ${top}z"/>`;
  };
  const hull = outline("hull", 0) + outline("deck", 8);
  if (length === 1) return hull + bridge(44, 36);
  if (length === 2) return hull + bridge(62, 62) + turret(126, 1);
  const middle = length === 3 ? bridge(140, 80) : bridge(end / 2 - 35, end - 290) + turret(end - 145, 1);
  return hull + turret(62, -1) + middle + turret(end - 82, 1);
}

/** @param {number} length */
function carrier(length) {
  const end = 100 * length;
  const planes = Array.from({ length: length - 2 }, (_, index) => plane(70 + 62 * index, 68));
  return `<path class="hull" d="M8 24l34-12H${end - 90}l84 20v36l-84 20H42L8 76z"/>
    <path class="runway" d="M16 30l28-10H${end - 92}l78 18v24l-78 18H44L16 70z"/>
    <path class="stripe" d="M32 46H${end - 30}"/>${planes.join("")}
    <rect class="house" x="${end - 205}" y="62" width="84" height="24" rx="6"/>
    <circle class="funnel" cx="${end - 180}" cy="74" r="6"/>`;
}

/** @param {number} length */
function submarine(length) {
  const end = 100 * length;
  return `<path class="hull" d="M12 26h14l14 24-14 24H12z"/>
    <path class="hull" d="M6 50Q60 23 120 23H${end - 50}q44 2 44 27t-44 27H120Q60 77 6 50z"/>
    <path class="keel" d="M52 50H${end - 30}"/><path class="gun" d="M${end * 0.62} 29v42"/>
    <rect class="house" x="${end * 0.62 - 38}" y="38" width="66" height="24" rx="12"/>
    <circle class="funnel" cx="${end * 0.62 + 8}" cy="50" r="5"/>`;
}

/** @param {number} length @param {string | null} [name] */
export function shipArt(length, name) {
  const draw = length > 1 && name?.endsWith("Submarine") ? submarine : length >= 5 ? carrier : warship;
  return drawing("art", `0 0 ${100 * length} 100`, draw(length));
}
