import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { after, test } from "node:test";

import { launchChromium, PHONE, stage } from "./harness.mjs";
import { acceptFleet, awaitTurn, enterPassword, fire, handoverLink, join, resign, say } from "./steps.mjs";
import { Wiretap } from "./wiretap.mjs";

const browser = await launchChromium();
after(() => browser.close());

const PASSWORD = "ouvre-toi, sésame";
const RULES = "classic,rows=6,columns=6,fleet=3+2+2";
const FLEET = "A1-A3 C1-C2 E1-E2";
const CHAT = "meet me at the harbour";
const SEALED = "/api/sealed/1/requests";

/** Nothing that the page has asked of a route is plain, and one length serves for all of it. */
function assertAllSealed(tap) {
  const asked = tap.requests().filter(({ path }) => !/^\/(\w+\.(js|css)|m\/\w+|stats|)$/.test(path));
  assert.deepEqual(
    new Set(asked.map(({ path, body }) => `${path} ${body.length}`)),
    new Set(["/api/sealed/1/sessions 32", `${SEALED} 2100`]),
  );
}

/** The control: the same tap must hear `secrets` once the page asks for its view as a program would. */
async function assertHeardWhenPlain(tap, person, match, token, secrets) {
  const headers = { Authorization: `Bearer ${token}`, Password: encodeURIComponent(PASSWORD) };
  await person.page.evaluate(
    async (url, headers) => (await fetch(url, { headers })).text(),
    `/api/matches/${match}`,
    headers,
  );
  assert.deepEqual(tap.overheard(secrets), secrets);
  assert.throws(() => assertAllSealed(tap));
}

test("a listener to a server with a password hears no secret, and can replay nothing", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve("--password", PASSWORD);
  const tap = await Wiretap.before(server, t);
  const api = (path, body, token) => server.api(path, body, token, { Password: encodeURIComponent(PASSWORD) });
  const { match, token } = await api("matches", { rules: RULES, name: "Annabella" });
  await api(`matches/${match}/moves`, { fleet: FLEET }, token);

  const context = await browser.createBrowserContext({
    downloadBehavior: { policy: "allow", downloadPath: server.folder },
  });
  const bob = await arrive(PHONE, tap.url, context);
  await enterPassword(bob, "a wrong guess");
  await bob.sees(/The password is wrong/);
  await enterPassword(bob, PASSWORD);
  await bob.press("Annabella");
  await join(bob, "Bartholomew");
  await acceptFleet(bob);
  await bob.sees(/Your turn|is aiming|is away/);
  if ((await api(`matches/${match}`)).turn === 0) await api(`matches/${match}/moves`, { shots: ["F6"] }, token);
  await fire(bob, "A1");
  await say(bob, CHAT);
  await api(`matches/${match}/chat`, { text: "bring the charts along" }, token);
  await bob.sees(/bring the charts along/, ".chat");
  await resign(bob);
  await bob.sees(/You lose[^]*Luck and skill/);
  await bob.press("Save log");
  const log = await bob.waitFor(() => readdirSync(server.folder).find((name) => name.endsWith(".jsonl")), "the log");
  const [logHeader] = readFileSync(joinPath(server.folder, log), "utf8").split("\n");
  await bob.press("Your statistics");
  await bob.sees(/Record[^]*1 match/);
  const link = await handoverLink(bob);

  const [key, seat] = [await bob.stored("player"), await bob.stored(`token.${match}`)];
  const { fleets, version } = await api(`matches/${match}`);
  const { findings } = await server.api("stats", undefined, "", {
    Password: encodeURIComponent(PASSWORD),
    Player: key,
  });
  const { qr } = await server.api("handover", undefined, "", { Password: encodeURIComponent(PASSWORD), Player: key });
  assert.ok(link.endsWith(key));
  const inView = [PASSWORD, seat, ...fleets, CHAT, "bring the charts along", "Bartholomew"];
  const elsewhere = [key, "a wrong guess", "password is wrong", logHeader, '"luck_and_skill"', findings.record, qr[10]];
  assert.deepEqual(tap.overheard([...inView, ...elsewhere]), []);
  assertAllSealed(tap);

  for (const { path, body } of tap.requests().filter(({ path }) => path === SEALED)) {
    const replayed = await fetch(server.url + path, { method: "POST", body });
    assert.deepEqual(
      [replayed.status, await replayed.json()],
      [409, { error: "that request's number is used up: open another session" }],
    );
  }
  assert.equal((await api(`matches/${match}`)).version, version);
  await assertHeardWhenPlain(tap, bob, match, seat, inView);
});

test("a listener to a host in a terminal hears no secret", async (t) => {
  const { server, arrive } = stage(t, browser);
  const ports = ["--port", "0", "--web-port", "0"];
  await server.start("host", "--web", ...ports, "--plain", "--name", "Hal", "--password", PASSWORD, "--rules", RULES);
  server.process.stdin.write(`${FLEET}\nF6\n`);
  const tap = await Wiretap.before(server, t);
  const bob = await arrive(PHONE, tap.url);
  await enterPassword(bob, PASSWORD);
  await join(bob, "Bartholomew");
  await acceptFleet(bob);
  await awaitTurn(bob);
  await say(bob, CHAT);
  await bob.waitFor(() => server.output.includes(CHAT), "the chat in the terminal");

  const seat = await bob.stored(`token.${bob.matchId}`);
  const { fleets } = await server.api(`matches/${bob.matchId}`, undefined, seat);
  const secrets = [PASSWORD, seat, fleets[1], CHAT, "Bartholomew"];
  assert.deepEqual(tap.overheard(secrets), []);
  assertAllSealed(tap);
  await assertHeardWhenPlain(tap, bob, bob.matchId, seat, secrets);
});
