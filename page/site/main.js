// The site's script: the live page, and what makes it work offline.

import "../live/main.js";

// Only a page over HTTPS, or from this very machine, has service workers. A browser that blocks storage has none.
const register = async () => navigator.serviceWorker?.register("service_worker.js");

addEventListener("load", () => register().catch(console.warn));
