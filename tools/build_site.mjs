// Makes the site's folder from page/ and the engine. `./run site` calls it as: build_site.mjs ENGINE.wasm FOLDER

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const MODULES = join(ROOT, "build/node/node_modules");
const esbuild = createRequire(`${MODULES}/`)("esbuild");
// A server gives page/live and page/board as one folder. The site adds its own, whose files come first.
const FOLDERS = ["site", "live", "board"].map((name) => join(ROOT, "page", name));
const COLOUR = "#0b62b8";
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; " +
  "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/** @param {string} name */
const pathOf = (name) => FOLDERS.map((folder) => join(folder, name)).find(existsSync);
/** @param {string} name */
const textOf = (name) => readFileSync(pathOf(name) ?? name, "utf8");
/** @param {string | Uint8Array} contents */
const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 12);

/** @type {Map<string, string | Uint8Array>} */
const files = new Map();

/**
 * Adds a file under a name that holds its hash, so that no cache can mix two releases.
 * @param {string} name @param {string | Uint8Array} contents
 */
function addHashed(name, contents) {
  const hashed = name.replace(".", `.${hashOf(contents)}.`);
  files.set(hashed, contents);
  return hashed;
}

/** One script, with all that it imports. @param {string} name @param {Record<string, unknown>} constants */
async function bundle(name, constants = {}) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [pathOf(name)],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    nodePaths: [MODULES],
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    plugins: [
      {
        name: "one folder",
        setup: (build) =>
          build.onResolve({ filter: /^\.\/\w+\.js$/ }, ({ path, resolveDir }) =>
            FOLDERS.includes(resolveDir) ? { path: pathOf(path) } : null,
          ),
      },
    ],
  });
  return outputFiles[0].text;
}

/** @param {string} text @param {RegExp} pattern @param {string} replacement */
function replaced(text, pattern, replacement) {
  assert.match(text, pattern, "page/live/index.html no longer has what the site replaces");
  return text.replace(pattern, () => replacement);
}

/** @param {number} size */
const addIcon = (size) =>
  addHashed(`icon-${size}.png`, execFileSync("rsvg-convert", [`--width=${size}`], { input: textOf("icon.svg") }));

function addManifest() {
  const icons = [192, 512].map((size) => ({ src: addIcon(size), sizes: `${size}x${size}`, purpose: "any maskable" }));
  const colours = { theme_color: COLOUR, background_color: COLOUR };
  const manifest = { name: "Battleship", start_url: "./", display: "standalone", ...colours, icons };
  files.set("manifest.json", JSON.stringify(manifest));
}

/** The live page, with its styles and its scripts each in one file. @param {string} engine its file's name */
async function addPage(engine) {
  let page = textOf("index.html");
  const sheets = [...[...page.matchAll(/"stylesheet" href="\/(.+)"/g)].map((link) => link[1]), "site.css"];
  const { code } = await esbuild.transform(sheets.map(textOf).join("\n"), { loader: "css", minify: true });
  const worker = addHashed("worker.js", await bundle("worker/worker.js"));
  const script = addHashed("page.js", await bundle("main.js", { ENGINE_FILE: engine, WORKER_FILE: worker }));
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="description" content="Play Battleship, try the daily fleet, or get the exact odds for any position.">',
    `<meta name="theme-color" content="${COLOUR}">`,
    '<link rel="manifest" href="manifest.json">',
    `<link rel="apple-touch-icon" href="${addIcon(180)}">`,
    `<link rel="preload" as="fetch" crossorigin href="${engine}">`,
    `<link rel="stylesheet" href="${addHashed("page.css", code)}">`,
    `<script defer src="${script}"></script>`,
    "</head>",
  ];
  page = replaced(page, /<script[^]*<\/head>/, head.join("\n"));
  page = replaced(page, /href="\/"/, 'href="./"');
  page = replaced(page, / *<p [^>]*data-needs-server[^]*?<\/p>\n/g, "");
  files.set("index.html", replaced(page, /<\/template>/, `${textOf("help.html")}</template>`));
}

/** The licences of other people's code in the site, which must go with it. */
function addLicences() {
  const texts = [
    ["Battleship", join(ROOT, "LICENSE")],
    ...["@noble/hashes", "@noble/curves"].map((name) => [name, join(MODULES, name, "LICENSE")]),
  ].map(([name, path]) => `${name}\n\n${readFileSync(path, "utf8")}`);
  const compiled =
    "The engine is built with fmt and nlohmann-json (MIT), Mustache (Boost) and Emscripten's libraries.\n";
  files.set("licences.txt", [...texts, compiled].join("\n\n"));
}

const [engine, folder] = process.argv.slice(2);
addManifest();
await addPage(addHashed("engine.wasm", readFileSync(engine)));
const offline = {
  SITE_FILES: [...files.keys()].filter((name) => name !== "index.html"),
  RELEASE: hashOf([...files.values()].map(hashOf).join()),
};
files.set("service_worker.js", await bundle("worker/service_worker.js", offline));
addLicences();

// The folder itself stays, since a web server may be running in it.
mkdirSync(folder, { recursive: true });
for (const name of readdirSync(folder)) if (/\.[0-9a-f]{12}\./.test(name)) rmSync(join(folder, name));
for (const [name, contents] of files) writeFileSync(join(folder, name), contents);
