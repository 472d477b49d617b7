// The engine's files in IndexedDB, which all tabs and workers of this browser share.

const NAME = "battleship";
const VERSION = 1;
const FILES = "files";

/** Whoever changes files sends their names here. */
export const changes = new BroadcastChannel("battleship.files");

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

async function connect() {
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "name" });
  const database = await resultOf(opening);
  // A later release in another tab must be able to upgrade it.
  database.onversionchange = () => database.close();
  return database;
}

/** @param {IDBTransactionMode} mode */
async function filesFor(mode) {
  try {
    const database = await (connection ??= connect());
    return database.transaction(FILES, mode, { durability: "strict" }).objectStore(FILES);
  } catch (error) {
    // Phones close the connections of a page that is out of sight, so the next call makes a new one.
    connection = undefined;
    throw error;
  }
}

/** @param {IDBObjectStore} store @param {string[]} names @returns {Promise<StoredFile[]>} */
const readFrom = (store, names) =>
  Promise.all(names.map(async (name) => (await resultOf(store.get(name))) ?? { name }));

/** Those files, or all that there are. @param {string[]} [names] @returns {Promise<StoredFile[]>} */
export async function readFiles(names) {
  const store = await filesFor("readonly");
  return names ? readFrom(store, names) : resultOf(store.getAll());
}

/**
 * Writes all that `decide` gives, or none of it. No other tab can write between the reading and the writing.
 * @param {string[]} names @param {(stored: StoredFile[]) => StoredFile[]} decide it gets the files of those names
 * @returns {Promise<StoredFile[]>} what was written, with the new revisions
 */
export async function updateFiles(names, decide) {
  const store = await filesFor("readwrite");
  const { transaction } = store;
  const files = decide(await readFrom(store, names)).map((file) =>
    file.bytes === undefined ? file : { ...file, revision: Math.random() },
  );
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    try {
      for (const file of files) file.bytes === undefined ? store.delete(file.name) : store.put(file);
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
  if (files.length > 0) changes.postMessage(files.map(({ name }) => name));
  return files;
}

/** What a person should be told of a failure of the storage. @param {unknown} error */
export function troubleOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError")
    return "This browser's storage is full, so nothing more can be saved. Free some space, or export your data and erase it.";
  if (name === "VersionError") return "A newer release of this site has been here. Reload the page.";
  return "This browser refuses to store anything for this site, so it cannot keep matches. The solver works without that.";
}
