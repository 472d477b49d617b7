import { drawing } from "./dom.js";

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";
const RING = "M12 3a9 9 0 1 0 .01 0z";
const ICONS = {
  bot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4M9 12.5v2M15 12.5v2",
  calendar: "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4M16 3v4",
  chat: "M6 4h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7l-4 4v-4H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
  check: "M5 12.5l4.5 4.5L19 7",
  clear: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  device: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  friends: "M9 4.5a3.5 3.5 0 1 0 .01 0zM2.5 20a6.5 5.5 0 0 1 13 0M16 5a3.5 3.5 0 0 1 0 6M18 15c2 .8 3.5 2.5 3.5 5",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 16.8v.2`,
  hint: "M9.5 21h5M9 17v-1.8a6.2 6.2 0 1 1 6 0V17z",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  home: "M3 11.5L12 4l9 7.5M5.5 10v10H10v-5.5h4V20h4.5V10",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20h.1M19 19h1v1h-1z",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1",
  muted: `${SPEAKER}M16.5 9.5l5 5M21.5 9.5l-5 5`,
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  rotate: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 .01 0zM9 14.5a2.5 2.5 0 1 0 .01 0z",
  shuffle: "M3 7h3c5 0 5 10 10 10h5M3 17h3c5 0 5-10 10-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12`,
  stats: "M5 20v-8M12 20V4M19 20V9",
  swap: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  target: "M12 5a7 7 0 1 0 .01 0zM12 2v6M12 16v6M2 12h6M16 12h6",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 14v6M8 20h8",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  upload: "M12 15V4M7 8.5l5-5 5 5M5 20h14",
};

/** @typedef {keyof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) => drawing("icon", "0 0 24 24", `<path d="${ICONS[name]}"/>`);
