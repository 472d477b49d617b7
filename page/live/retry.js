// A browser never asks again for a script or a style that it failed to get, so the page starts afresh.
// This is no module, so that it runs before them all.

/** @param {string} file */
async function reloadOnceServed(file) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const response = await fetch(file, { signal: AbortSignal.timeout(12_000) }).catch(() => null);
    if (response?.ok) return location.reload();
    const notice = document.getElementById("offline");
    if (notice) notice.textContent ||= "Offline. Reconnecting…";
  }
}

/** @param {Event} event */
function onLostFile({ target }) {
  const file = target instanceof Element && (target.getAttribute("src") ?? target.getAttribute("href"));
  // What an add-on of the browser fails to load is not ours.
  if (!file || !file.startsWith("/")) return;
  removeEventListener("error", onLostFile, true);
  reloadOnceServed(location.origin + file);
}

addEventListener("error", onLostFile, true);
