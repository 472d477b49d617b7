import assert from "node:assert/strict";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { after, test } from "node:test";

import { launchChromium, PHONE, stage } from "./harness.mjs";
import { acceptFleet, awaitFleet, join, resign } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

/** Restarts the server with `args`, and meanwhile calls `spoil` with its data folder. */
async function restartAfter(server, spoil, ...args) {
  await server.kill();
  spoil(joinPath(server.folder, "battleship"));
  await server.serve(...args);
}

function deleteLogs(folder) {
  for (const name of readdirSync(folder)) if (name.endsWith(".jsonl")) rmSync(joinPath(folder, name));
}

test("a match whose log is lost says that it is void, and is played again", async (t) => {
  const { server, faceComputer } = stage(t, browser);
  await server.serve();
  const ada = await faceComputer(PHONE);
  await restartAfter(server, deleteLogs);
  await ada.sees(/Void match[^]*lost or damaged/);
  assert.doesNotMatch(await ada.text(), /You win|You lose|Review|Save log|Rematch/);
  await ada.press("Play again");
  await awaitFleet(ada);
});

test("a server past its disk limit says why it begins no rematch and no match", async (t) => {
  const { server, faceComputer } = stage(t, browser);
  await server.serve();
  const ada = await faceComputer(PHONE);
  await resign(ada);
  await ada.sees(/You lose/);
  await restartAfter(
    server,
    (folder) => writeFileSync(joinPath(folder, "ballast"), Buffer.alloc(2e6, 1)),
    "--disk-limit",
    "1",
  );
  await ada.press("Rematch");
  await ada.isTold(/has used its 1 MB of disk/);
  await ada.press("Lobby");
  await ada.press("Play the computer");
  await ada.press("Start");
  await ada.sees(/has used its 1 MB of disk/, "dialog");
});

test("an evening leads on from a void match, and from one whose own file is damaged", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const { evening, token } = await server.api("evenings", {
    rules: "classic,rows=4,columns=4,fleet=2",
    format: "round-robin",
  });
  const ada = await arrive(PHONE, `/e/${evening}`);
  await join(ada, "Ada");
  await ada.waitFor(() => ada.count(".guests .you"), "one's own name");
  for (const name of ["Bob", "Cy", "Di"]) await server.api(`evenings/${evening}/players`, { name });
  await server.api(`evenings/${evening}/start`, {}, token);
  await acceptFleet(ada);
  await ada.sees(/Your fleet is in place/);
  const played = [ada.matchId];

  await restartAfter(server, deleteLogs);
  await ada.sees(/Your next match is ready[^]*Void match/);
  assert.doesNotMatch(await ada.text(), /Play again/);
  await ada.press("Go");
  await awaitFleet(ada);
  played.push(ada.matchId);

  await restartAfter(server, (folder) =>
    writeFileSync(joinPath(folder, `web/matches/${ada.matchId}.jsonl`), "\0".repeat(500)),
  );
  await ada.press("Back to the evening");
  await awaitFleet(ada);
  assert.equal(new Set([...played, ada.matchId]).size, 3);
});
