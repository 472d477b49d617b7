// All that this browser keeps, as one file. docs/logs.md has the format.

import { isFurtherDay } from "./daily_history.js";
import { readFiles, updateFiles } from "./database.js";
import { keysFrom, recall, remember } from "./store.js";

const FORMAT = "battleship-backup";
const VERSION = 1;
export const MOST_BYTES = 200_000_000;
// The latest time that a `Date` holds is far beyond the range of the engine's clock.
const LATEST_TIME = Date.UTC(2200, 0);
const FILE_NAME = /^([a-z]+\/){0,2}[\w+-][\w.+-]{0,200}$/;

/** @typedef {{name: string, bytes: string, written: number}} SavedFile */
/** @typedef {{files: SavedFile[], values: Record<string, string>}} Backup */

/** Only logs lie outside every folder. @param {StoredFile} file */
const isLog = ({ name }) => !name.includes("/");

export async function exportedText() {
  const files = (await readFiles()).map(({ name, bytes, written }) => ({ name, bytes, written }));
  const values = Object.fromEntries(keysFrom("").map((key) => [key, recall(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, files, values });
}

/** @param {any} file */
const isSavedFile = (file) =>
  typeof file?.name === "string" &&
  FILE_NAME.test(file.name) &&
  typeof file.bytes === "string" &&
  Number.isInteger(file.written) &&
  file.written >= 0 &&
  file.written < LATEST_TIME;

/** Throws an error with the cause, unless all of it is sound. @param {string} text @returns {Backup} */
export function parseBackup(text) {
  if (/^\s*\{\s*"format":\s*"battleship-match/.test(text))
    throw new Error("it is a match's log, which “Open a log” shows");
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error("it is not an export of this site, or it has been cut short");
  }
  if (backup?.format !== FORMAT || !Number.isInteger(backup.version))
    throw new Error("it is not an export of this site");
  if (backup.version > VERSION)
    throw new Error(`its version is ${backup.version}, and this release reads up to ${VERSION}: use a newer one`);
  const { files, values } = backup;
  if (!Array.isArray(files)) throw new Error("its list of files is missing");
  const damaged = files.findIndex((file) => !isSavedFile(file));
  if (damaged >= 0) throw new Error(`its file number ${damaged + 1} is damaged`);
  const areTexts = values?.constructor === Object && Object.values(values).every((value) => typeof value === "string");
  if (!areTexts) throw new Error("its values are damaged");
  return { files: files.map(({ name, bytes, written }) => ({ name, bytes, written })), values };
}

/** Whether each has something that the other lacks. @param {string} one @param {string} other */
const differ = (one, other) => !one.startsWith(other) && !other.startsWith(one);

/**
 * Adds a backup to what is here, and replaces nothing but a match or a day that the backup has taken further.
 * @param {Backup} backup
 * @returns {Promise<{added: number, differing: number}>} the logs that are new or longer, and those that went another way
 */
export async function importBackup({ files, values }) {
  /** @type {SavedFile[]} */
  let differing = [];
  const written = await updateFiles(
    files.map(({ name }) => name),
    (stored) => {
      differing = files.filter((file, index) => isLog(file) && differ(file.bytes, stored[index].bytes ?? ""));
      // A table that is ahead of its log would make the match void.
      const namesDiffering = (/** @type {string} */ table) => differing.some(({ name }) => table.includes(name));
      return files.filter(({ bytes }, index) => {
        const here = stored[index].bytes;
        return here === undefined || (bytes !== here && bytes.startsWith(here) && !namesDiffering(bytes));
      });
    },
  );
  for (const [key, value] of Object.entries(values)) if (!recall(key) || isFurtherDay(key, value)) remember(key, value);
  return { added: written.filter(isLog).length, differing: differing.length };
}

export async function eraseAll() {
  const names = (await readFiles()).map(({ name }) => name);
  await updateFiles(names, () => names.map((name) => ({ name })));
  for (const key of keysFrom("")) remember(key, "");
}
