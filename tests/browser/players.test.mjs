import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join as joinPath } from "node:path";
import { after, test } from "node:test";

import { DESKTOP, launchChromium, PHONE, ROOT, stage } from "./harness.mjs";
import { awaitFleet, awaitTurn, enterPassword, fire, handoverLink, join, playComputer, resign } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const playerOf = async (server, person) =>
  server.api("player", undefined, "", { Player: await person.stored("player") });

test("a link takes a player and their match to another device, past a password", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve("--password", "sesame");
  const phone = await arrive(PHONE);
  await enterPassword(phone, "sesame");
  await playComputer(phone, "Ada");
  const key = await phone.stored("player");
  await phone.press("Battleship: the lobby");
  await phone.sees(/Your matches/);
  await phone.press("Continue on another device");
  await phone.sees(/The link is a secret/, "dialog");
  assert.equal(await phone.count("dialog .qr, dialog input"), 0);
  await phone.press("Close");
  const link = await handoverLink(phone);
  assert.equal(link, `${server.url}/#player=${key}`);

  const laptop = await arrive(DESKTOP, link);
  await laptop.sees(/has a password/);
  assert.equal(laptop.page.url(), `${server.url}/`);
  await enterPassword(laptop, "sesame");
  await laptop.sees(/Play as Ada here/);
  assert.equal(await laptop.stored("player"), null);
  await laptop.press("Continue");
  await laptop.sees(/Ahoy, Ada[^]*Your matches[^]*Resume/);
  const { entries } = await (await laptop.page.createCDPSession()).send("Page.getNavigationHistory");
  assert.ok(entries.every(({ url }) => !url.includes(key)));
  await laptop.press("Ada v");
  await fire(laptop, "C3");
  await resign(laptop);
  await laptop.sees(/You lose/);
  await phone.page.goto(`${server.url}/stats`);
  await phone.sees(/Ada[^]*Record[^]*1 match[^]*Your player ID is \w{12}/);
  await phone.press("Forget me");
  await phone.press("Forget me");
  await phone.isTold(/has forgotten you/);
});

test("a name gives nothing away, and a link asks before it replaces a player", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const { key, player } = await server.api("players", { name: "Ada" });
  const { match, token } = await server.api("matches", { rules: "classic", name: "Ada", opponent: "easy" }, "", {
    Player: key,
  });
  await server.api(`matches/${match}/moves`, { fleet: "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2" }, token);
  await server.api(`matches/${match}/resign`, {}, token);

  const other = await arrive(PHONE, `/m/${match}`);
  await other.sees(/wins/);
  await other.page.goto(`${server.url}/stats`);
  await other.sees(/Nothing yet/);
  assert.equal(await other.stored("player"), null, "a spectator has no player");
  await other.press("To the lobby");
  await playComputer(other, "Ada");
  const own = await playerOf(server, other);
  await other.page.goto(`${server.url}/stats`);
  await other.sees(new RegExp(`No [^]*${own.player}`, "i"));
  assert.doesNotMatch(await other.text(), /Record|easy/);

  await other.press("To the lobby");
  await other.sees(/Ahoy/);
  const open = (key) => other.page.evaluate((key) => (location.hash = `player=${key}`), key);
  await open("0".repeat(32));
  await other.isTold(/is for another server/);
  await open(key);
  await other.press("Keep my player");
  await other.sees(/Ahoy/);
  assert.deepEqual(await playerOf(server, other), own);
  await open(key);
  await other.press("Switch");
  await other.press("Your statistics");
  await other.sees(new RegExp(`Record[^]*easy[^]*${player}`));
});

test("two tabs that join at once end with one player, which outlasts the server's data", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const openSeat = async () => `/m/${(await server.api("matches", { name: "Ann" })).match}`;
  const first = await arrive(DESKTOP, await openSeat());
  await first.fill("name", "Bob");
  const second = await arrive(DESKTOP, await openSeat(), first.context);
  await second.fill("name", "Bob");
  await Promise.all([first, second].map(({ page }) => page.$eval(".narrow form", (form) => form.requestSubmit())));
  await awaitFleet(second);
  await first.page.bringToFront();
  await awaitFleet(first);
  const key = await first.stored("player");
  assert.equal((await server.api("seats", undefined, "", { Player: key })).seats.length, 2);

  await server.kill();
  rmSync(joinPath(server.folder, "battleship"), { recursive: true });
  await server.serve();
  await first.page.goto(`${server.url}/stats`);
  await first.sees(/does not know your player/);
  await first.page.goto(server.url + (await openSeat()));
  await join(first, "Robert");
  await first.sees(/Place your fleet/);
  await first.isTold(/added again/);
  assert.equal(await first.stored("player"), key);
  assert.equal((await playerOf(server, first)).name, "Robert");
});

test("a browser from before there were players keeps its name, seat, fleets and settings, and gets an ID", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const sample = JSON.parse(readFileSync(joinPath(ROOT, "tests/data/browser-storage-1.json"), "utf8"));
  const token = Object.entries(sample).find(([key]) => key.includes(".token."))[1];
  const { match } = await server.api("matches", { rules: "classic", name: "Ada", opponent: "easy", token });
  const ada = await arrive(PHONE, "/api/server");
  await ada.page.evaluate((sample) => Object.assign(localStorage, sample), sample);
  await ada.page.goto(server.url);
  await ada.sees(/Ahoy, Ada[^]*Your matches/);
  assert.equal(await ada.count("[data-theme=dark]"), 1);
  await ada.press("Your statistics");
  await ada.sees(/Your player ID is \w{12}/);
  await ada.page.goto(`${server.url}/m/${match}`);
  await awaitFleet(ada);
  assert.equal(await ada.cell("A6"), "A6, Carrier", "the draft");
  await ada.press("Last fleet");
  assert.equal(await ada.cell("A1"), "A1, Carrier");
  await ada.press("Ready");
  await awaitTurn(ada);
});
