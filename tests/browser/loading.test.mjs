import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchChromium, PHONE, stage } from "./harness.mjs";

const browser = await launchChromium();
after(() => browser.close());

/** Opens the lobby, and stops the server once the page has its first script and asks for `file`. */
async function loseServerAt(t, file) {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const person = await arrive(PHONE, "/api/server");
  await person.page.setRequestInterception(true);
  const started = new Promise((resolve) =>
    person.page.on("requestfinished", (request) => request.url().endsWith("/retry.js") && resolve()),
  );
  let killed;
  person.page.on("request", async (request) => {
    if (request.url().endsWith(file)) await (killed ??= started.then(() => server.kill()));
    await request.continue();
  });
  await person.page.goto(server.url);
  return { server, person };
}

for (const file of ["/main.js", "/nacl.js", "/lobby.css"]) {
  test(`a page that loses the server at ${file} loads whole once it is back`, async (t) => {
    const { server, person } = await loseServerAt(t, file);
    await person.sees(/Offline/);
    await server.serve();
    await person.sees(/Welcome aboard[^]*Nobody is waiting/);
    await person.waitFor(
      () => person.page.$eval(".tiles", (tiles) => getComputedStyle(tiles).display === "grid"),
      "the lobby's style",
    );
    assert.doesNotMatch(await person.text(), /Offline/);
  });
}

test("a page that loses even its first script offers to try again", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const person = await arrive(PHONE, "/api/server");
  await person.page.setRequestInterception(true);
  let isCut = true;
  person.page.on("request", (request) =>
    isCut && request.url().endsWith(".js") ? request.abort() : request.continue(),
  );
  await person.page.goto(server.url);
  isCut = false;
  await person.press("Try again");
  await person.sees(/Welcome aboard/);
});
