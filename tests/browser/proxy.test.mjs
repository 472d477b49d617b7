import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { createInterface } from "node:readline";

import { DESKTOP, launchChromium, PHONE, ROOT, stage } from "./harness.mjs";
import { acceptFleet, awaitFleet, chooseSmallRules, handoverLink, join, ownCells, playOut } from "./steps.mjs";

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
  const { server, arrive, arriveWith } = stage(t, browser);
  const url = await serveBehind(t, "caddy", server);
  const { match, token } = await server.api("matches", { name: "Ann" });
  const bob = await arrive(PHONE, url);
  await bob.page.evaluate(() => localStorage.setItem("battleship.1.name", "Another game's"));
  await bob.press("Ann");
  await join(bob, "Bob");
  await awaitFleet(bob);
  assert.equal(bob.page.url(), `${url}/m/${match}`);
  await server.api(`matches/${match}/resign`, {}, token);
  await bob.sees(/You win/);
  await bob.page.goto(`${url}/stats`);
  await bob.sees(/Bob[^]*Your player ID/);
  assert.equal(await bob.stored("name"), "Another game's");

  const { key } = await server.api("players", { name: "Cleo" });
  const queue = async (script, key, wish) => {
    window.waiting = new AbortController();
    const { request } = await import(script);
    return request("queue", wish, { key }, window.waiting.signal).catch((error) => error.name);
  };
  assert.equal(await bob.page.evaluate(queue, `${url}/api.js`, key, { wait_seconds: 0 }), null);
  const outcome = bob.page.evaluate(queue, `${url}/api.js`, key, {});
  await bob.waitFor(async () => (await server.api("ladder")).waiting, "the request in the queue");
  await bob.page.evaluate(() => window.waiting.abort());
  assert.equal(await outcome, "AbortError");
  await bob.waitFor(async () => !(await server.api("ladder")).waiting, "the queue to see the caller go");
  assert.equal(await bob.text("#offline"), "");

  // At the server's own address, the page has no path, and what it stored before there was a proxy.
  const ada = await arriveWith(PHONE, "/stats", { name: "Ada" });
  await ada.sees(/Ada[^]*Your player ID/);
  assert.equal(await ada.page.$eval(".brand", (link) => link.href), `${server.url}/`);
});
