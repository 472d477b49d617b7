// The site's script: the live page, and what makes it work offline.

import "../live/main.js";

// Only a page over HTTPS, or on this very machine, has service workers. Elsewhere the site needs its server.
addEventListener("load", () => navigator.serviceWorker?.register("service_worker.js").catch(console.warn));
