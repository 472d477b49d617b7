// Keeps the site's files, so that it works offline. A release is fetched whole before any of it is used.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the site may have their caches at this origin too.
const PREFIX = `battleship ${worker.registration.scope} `;
// A page that is still open needs the files of the release before.
const RELEASES_KEPT = 2;

async function install() {
  const cache = await caches.open(PREFIX + RELEASE);
  // The browser's own cache may hold the page of an earlier release, but the other files are named by their contents.
  await cache.addAll([new Request("./", { cache: "reload" }), ...SITE_FILES]);
  await worker.skipWaiting();
}

async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(others.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.replace(/index\.html$/, "");
  const isPage = path === new URL(worker.registration.scope).pathname;
  const kept = await (isPage ? caches.match(path, { cacheName: PREFIX + RELEASE }) : caches.match(request));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
