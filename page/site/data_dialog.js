import { eraseAll, exportedText, importBackup, MOST_BYTES, parseBackup } from "./backup.js";
import { troubleOf } from "./database.js";
import { h } from "./dom.js";
import { fileButton } from "./file_button.js";
import { saveAs } from "./save_as.js";
import { askFirst, button, openDialog } from "./widgets.js";

const matches = (/** @type {number} */ count) => `${count} ${count === 1 ? "match" : "matches"}`;

async function exportAll() {
  const name = `battleship-${new Date().toISOString().slice(0, 10)}.json`;
  saveAs(name, new Blob([await exportedText()], { type: "application/json" }));
  return `Saved as ${name}. Whoever has that file can read your fleets.`;
}

/** @param {File} file */
async function importFile(file) {
  if (file.size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1e6} MB`);
  const { added, differing } = await importBackup(parseBackup(await file.text()));
  const kept = differing > 0 ? ` ${matches(differing)} went on differently here, and stayed as in this browser.` : "";
  return `Imported, with ${matches(added)} new or further on.${kept}`;
}

/** Export, import and erasing. */
export function openDataDialog() {
  const outcome = h("p", { role: "status" });
  let hasImported = false;
  /** @param {string} failure @param {() => Promise<string>} action */
  async function report(failure, action) {
    outcome.className = "";
    outcome.textContent = "Working…";
    try {
      outcome.textContent = await action();
    } catch (error) {
      outcome.className = "problem";
      const isOfStorage = error instanceof DOMException && error.name !== "NotReadableError";
      outcome.textContent = isOfStorage ? troubleOf(error) : `${failure}: ${/** @type {Error} */ (error).message}.`;
    }
  }
  const erase = () =>
    report("Nothing was erased", async () => {
      await eraseAll();
      location.reload();
      return "Erased.";
    });
  const dialog = openDialog(
    "Your data",
    h(
      "p",
      {},
      "One file holds your matches, statistics, daily fleets and settings. Keep it as a backup, or import it on another device, where it adds to what is there.",
    ),
    button("download", "Export", () => report("Nothing was exported", exportAll), "primary"),
    fileButton("Import", (file) => {
      hasImported = true;
      report("Nothing was imported", () => importFile(file));
    }),
    button("clear", "Erase everything", () =>
      askFirst("Erase everything?", "Only a file that you have exported can bring it back.", "Erase", erase),
    ),
    outcome,
  );
  // The name, the theme and the streak on the page may all have changed.
  dialog.addEventListener("close", () => hasImported && location.reload());
}
