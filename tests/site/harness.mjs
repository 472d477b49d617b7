// Serves build/site as any plain file server would, for the tests beside this file and for bench/site_bench.mjs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

import { Person, ROOT } from "../browser/harness.mjs";

export const SITE = join(ROOT, "build/site");
const PATH = "/games/sea%20battle/";
// An old server knows no type for WebAssembly.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

/** Gives the files of `folder` under a path, and notes every request for anything else. */
export class FileServer {
  constructor(folder = SITE) {
    this.folder = folder;
    this.strays = [];
    this.server = createServer((request, response) => {
      const { pathname } = new URL(request.url, "http://host");
      const name = pathname.slice(PATH.length) || "index.html";
      try {
        assert.ok(pathname.startsWith(PATH) && request.method === "GET");
        const contents = readFileSync(join(this.folder, name));
        response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(contents);
      } catch {
        this.strays.push(request.url);
        response.writeHead(404).end();
      }
    });
  }

  async start() {
    await once(this.server.listen(this.port ?? 0, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}${PATH}`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** A folder that lasts as long as `test`. */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "battleship-site-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Gives a test the site and people, and afterwards checks that no page had an error or asked for what is not there. */
export async function siteStage(test, browser) {
  const server = await new FileServer().start();
  const people = [];
  test.after(async () => {
    for (const context of new Set(people.map((person) => person.context))) await context.close();
    server.stop();
    assert.deepEqual([...people.flatMap((person) => person.errors), ...server.strays], []);
  });
  const arrive = async (screen, path = "", context = undefined) => {
    people.push(await Person.open(context ?? (await browser.createBrowserContext()), screen, server.url + path));
    return people.at(-1);
  };
  return { server, arrive };
}

/** Presses a button that saves a file, and gives the file's text. */
export async function saved(person, words) {
  await person.page.evaluate(() => {
    const { createObjectURL } = URL;
    window.savedFile = null;
    URL.createObjectURL = (blob) => createObjectURL((window.savedFile = blob));
  });
  await person.press(words);
  return person.waitFor(() => person.page.evaluate(() => window.savedFile?.text()), "a saved file");
}

/** Presses a button that asks for a file, and chooses one with these contents. */
export async function choose(test, person, words, contents) {
  const path = join(scratchFolder(test), "chosen.txt");
  writeFileSync(path, contents);
  const [chooser] = await Promise.all([person.page.waitForFileChooser(), person.press(words)]);
  await chooser.accept([path]);
}
