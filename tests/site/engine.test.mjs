// Holds the WebAssembly engine to the native program.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, Server } from "../browser/harness.mjs";
import { engineWithSeed } from "./engine.mjs";

const SEED = "7";

/** The bot's fleet and every shot of a round in which a person fires at the cells in order. */
async function playedRound(call, { rows, columns }, fleet) {
  const cells = Array.from(
    { length: rows * columns },
    (_, index) => String.fromCharCode(65 + Math.floor(index / columns)) + ((index % columns) + 1),
  );
  let view = await call("/moves", { fleet });
  while (view.phase !== "over") {
    const isToFire = view.phase === "battle" && view.turn === 0;
    view = await (isToFire ? call("/moves", { shots: cells.splice(0, view.shots_due) }) : call(""));
  }
  return { fleets: view.fleets, shots: view.shots.map(({ by, cell }) => by + cell).join(" ") };
}

/** A bot that learns plays three rounds, so that its memory counts too. */
async function playedOut(server, preset, opponent, fleet, token) {
  const { match } = await server.api("matches", { rules: preset.rules, opponent, name: "Ada", token, delay_ms: 0 });
  const call = (route, body) => server.api(`matches/${match}${route}`, body, token);
  const rounds = [await playedRound(call, preset, fleet)];
  while (opponent === "adaptive" && rounds.length < 3) {
    await call("/rematch", {});
    rounds.push(await playedRound(call, preset, fleet));
  }
  return rounds;
}

test("seeded games are the same as natively, for every strategy and preset", async (t) => {
  const native = await new Server().serve("--seed", SEED);
  t.after(() => native.close());
  const engine = await engineWithSeed(SEED);
  const { presets, strategies } = await native.api("server");
  assert.ok(presets.length >= 8 && strategies.includes("expert") && strategies.includes("adaptive"));
  let games = 0;
  for (const preset of presets) {
    const fleet = native.run("fleet", "random", "--rules", preset.rules, "--seed", SEED).trim();
    for (const opponent of [...strategies, "density/hidden"]) {
      const game = [preset, opponent, fleet, String(++games).padStart(32, "0")];
      const expected = await playedOut(native, ...game);
      assert.ok(expected[0].fleets[1]);
      assert.deepEqual(await playedOut(engine, ...game), expected, `${opponent} under ${preset.rules}`);
    }
  }
});

test("the daily fleet, its par and the odds are the same as natively", async (t) => {
  const native = await new Server().serve();
  t.after(() => native.close());
  const engine = await engineWithSeed(SEED);
  for (const rules of ["classic", "german", "russian", "open", "sploosh"]) {
    const position = { rules, misses: ["A2", "E5", "G3"], hits: ["C4"] };
    assert.deepEqual(engine.api("odds", position), await native.api("odds", position), rules);
  }
  for (const date of ["2025-03-08", "2026-02-28"]) {
    const day = { date, shots: ["A1", "E5", "F9"] };
    assert.deepEqual(engine.api("daily", day), await native.api("daily", day), date);
  }
});

test("a log gets the verdict of replay --verify, and so does one that was changed", async (t) => {
  const native = await new Server().serve();
  t.after(() => native.close());
  const engine = await engineWithSeed(SEED);
  const verdictOn = (log) => JSON.parse(engine.ask("POST", "replay", log).body);
  const folder = join(ROOT, "tests/data/logs");
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const log = readFileSync(path, "utf8");
    assert.equal(verdictOn(log).verdict, native.run("replay", path, "--verify"), path);
    assert.equal(verdictOn(log.replaceAll("\n", "\r\n")).verified, true, path);
    assert.match(verdictOn(log.replace('"name":"', '"name":"x')).verdict, /^Verification FAILED at line \d+/, path);
  }
  assert.match(verdictOn("A1 miss").error, /^the file cannot be opened: it is /);
  assert.match(verdictOn(" ".repeat(8_000_001)).error, /at most 8000000 bytes/);
});
