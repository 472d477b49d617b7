import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { createInterface } from "node:readline";

import { DESKTOP, launchChromium, PHONE, ROOT, stage } from "./harness.mjs";
import { acceptFleet, chooseSmallRules, handoverLink, join, ownCells, playOut } from "./steps.mjs";

const browser = await launchChromium({ acceptInsecureCerts: true });
after(() => browser.close());

/** Starts a real proxy that strips the path, and `server` behind it. It gives the public URL. */
async function serveBehind(t, kind, server) {
  await server.serve();
  const proxy = spawn("python3", ["-B", `${ROOT}/tests/cli/proxies.py`, kind, server.port], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exit = once(proxy, "exit");
  t.after(() => proxy.stdin.end() && exit);
  const { value: url } = await createInterface(proxy.stdout)[Symbol.asyncIterator]().next();
  assert.ok(url, `${kind} did not start`);
  await server.kill();
  await server.serve("--public-url", url);
  return url;
}

test("two people play a match through a stock nginx, with TLS, a login and a path", async (t) => {
  const { server, arrive } = stage(t, browser);
  const url = await serveBehind(t, "nginx", server);
  const withLogin = (link) => link.replace("//", "//club:sesame@");
  const ann = await arrive(DESKTOP, withLogin(url));
  await ann.press("Invite a friend");
  await ann.fill("name", "Ann");
  await chooseSmallRules(ann, "2");
  await ann.press("Get the link");
  const link = await ann.waitFor(() => ann.page.$eval("dialog .invitation input", (input) => input.value), "the link");
  assert.ok(link.startsWith(`${url}/m/`), link);
  await ann.press("Place my fleet");
  const bob = await arrive(PHONE, withLogin(link));
  await join(bob, "Bob");
  for (const person of [ann, bob]) await acceptFleet(person);
  await playOut([
    { person: ann, cells: (await ownCells(bob)).ships },
    { person: bob, cells: (await ownCells(ann)).sea },
  ]);
  await ann.sees(/You win/);
  await bob.sees(/You lose/);
  await ann.press("Lobby");
  assert.ok((await handoverLink(ann)).startsWith(`${url}/#player=`));
});

test("under a path of Caddy's, the pages link to each other and keep their own storage", async (t) => {
  const { server, arrive } = stage(t, browser);
  const url = await serveBehind(t, "caddy", server);
  const { match, token } = await server.api("matches", { name: "Ann" });
  const bob = await arrive(PHONE, url);
  await bob.page.evaluate(() => localStorage.setItem("battleship.1.name", "Another game's"));
  await bob.press("Ann");
  await join(bob, "Bob");
  await acceptFleet(bob);
  assert.equal(bob.page.url(), `${url}/m/${match}`);
  await server.api(`matches/${match}/resign`, {}, token);
  await bob.sees(/You win/);
  await bob.page.goto(`${url}/stats`);
  await bob.sees(/Bob[^]*Your player ID/);
  assert.equal(await bob.stored("name"), "Another game's");
  await bob.tap(".brand");
  await bob.press("Solver");
  await bob.waitFor(() => bob.page.url().startsWith(`${url}/solver`) && bob.count("[data-cell]"), "the solver");

  // At the server's own address, the page has no path, and what it stored before there was a proxy.
  const ada = await arrive(PHONE, "/api/server");
  await ada.page.evaluate(() => localStorage.setItem("battleship.1.name", "Ada"));
  await ada.page.goto(`${server.url}/stats`);
  await ada.sees(/Ada[^]*Your player ID/);
  assert.equal(await ada.page.$eval(".brand", (link) => link.href), `${server.url}/`);
});
