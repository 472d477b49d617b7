import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchChromium, PHONE, stage } from "./harness.mjs";
import { acceptFleet, awaitFleet, enterPassword, fire, join } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

test("a guest goes on after the host quits and resumes, with the password that they know", async (t) => {
  const { server, arrive } = stage(t, browser);
  const rules = "classic,rows=2,columns=4,fleet=2";
  const ports = ["--port", "0", "--web-port", "0"];
  await server.start("host", "--web", ...ports, "--plain", "--name", "hal", "--password", "sesame", "--rules", rules);
  const bob = await arrive(PHONE);
  await enterPassword(bob, "sesame");
  await join(bob, "Bob");
  await acceptFleet(bob);
  await bob.sees(/Your fleet is in place/);
  server.process.stdin.write("quit\n");
  await bob.sees(/The host has left/);
  await server.exit;

  await server.resume("--plain", "--rematch");
  server.process.stdin.write("A1-A2\nB1\n");
  await fire(bob, "A1");
  assert.doesNotMatch(await bob.text(), /has left|Offline/);
  await bob.page.reload();
  await bob.sees(/You hit at A1/, ".feed");
  const watcher = await arrive(PHONE);
  await enterPassword(watcher, "sesame");
  await watcher.sees(/Bob hit at A1/, ".feed");

  await bob.press("Resign");
  await bob.press("Resign");
  await bob.press("Rematch");
  server.process.stdin.write("rematch\n");
  await awaitFleet(bob);

  // What the page has fetched outlasts the host, and it offers nothing else.
  await bob.page.reload();
  await awaitFleet(bob);
  server.process.stdin.write("resign\n");
  await bob.sees(/hal resigned[^]*No shot was fired/);
  server.process.stdin.write("quit\n");
  await bob.sees(/The host has left[^]*Save log[^]*No shot was fired/);
  await server.exit;
  await bob.press("Earlier matches");
  await bob.sees(/^(?![^]*Save log)[^]*The host has the log/, "dialog");
});

test("placing has a clock, and a player sees that the other is away, and claims the match", async (t) => {
  const { server, meet } = stage(t, browser);
  server.setClockAhead(0);
  await server.serve();
  const { ann, bob } = await meet(PHONE, { rules: "classic,rows=4,columns=4,fleet=2", turn_seconds: 1200 });
  await awaitFleet(bob);
  assert.equal(await bob.count(".clock:not([hidden])"), 0);
  await bob.press("Ready");
  await bob.sees(/^\d\d:\d\d$/, ".clock");

  server.setClockAhead(11);
  await bob.api("/chat", { text: "Ann?" });
  await bob.sees(/Ann is away[^]*Claim the match in 0:\d\d/, "#screen .notice");
  assert.equal(await bob.count("#screen .notice button"), 0);
  assert.ok(await bob.fits());
  await ann("/chat", { text: "One moment" });
  await bob.sees(/^(?![^]*(away|Claim))[^]*Ann is placing/);

  server.setClockAhead(80);
  await bob.api("/chat", { text: "Ann?" });
  await bob.press("Claim the match");
  await bob.sees(/You win/);
  assert.equal((await ann("")).reason, "timeout");
  assert.equal(await bob.count("#screen .notice:not([hidden])"), 0);
});
