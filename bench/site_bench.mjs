// Measures the figures of docs/hosting.md in Chromium. It needs `./run site` first.
//
// Chromium slows a page's own thread, but not its workers. So the engine's share of a tap is also measured alone, at full
// speed, and multiplied.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { launchChromium, Person, PHONE } from "../tests/browser/harness.mjs";
import { awaitOdds } from "../tests/browser/solver_steps.mjs";
import { acceptFleet, awaitTurn, fire, resign } from "../tests/browser/steps.mjs";
import { FileServer, SITE } from "../tests/site/harness.mjs";

const SLOWDOWN = 4;
const RUNS = 5;
// The first few misses are the dearest, since they break the board's symmetry and rule little out.
const TAPS = ["A2", "C7", "G3", "E5", "H8", "D4", "F9", "I5", "A6", "E2", "E2", "C9", "J3"];

/** It runs in the page, and notes the longest task and the first screen's time. */
function instrument() {
  const figures = (window.figures = { longestTask: 0 });
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) figures.longestTask = Math.max(figures.longestTask, duration);
  }).observe({ type: "longtask" });
  new MutationObserver(() => {
    if (document.querySelector(".tile")) figures.firstScreen ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/** It runs in the page. It gives the time from a tap until its odds are laid out. */
async function timeTap(cell) {
  const start = performance.now();
  document.querySelector(`[data-cell=${cell}]`).click();
  await new Promise((done) =>
    new MutationObserver((_, observer) => {
      if (document.querySelector(".solver:not(.stale)")) done(observer.disconnect());
    }).observe(document, { attributes: true, subtree: true }),
  );
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

/** It runs in the worker, and notes how long the latest answer took there. */
function timeAnswers() {
  const { postMessage } = self;
  let asked = 0;
  // Each step of the engine begins by encoding its message.
  const { encode } = TextEncoder.prototype;
  TextEncoder.prototype.encode = function (text) {
    asked = performance.now();
    return encode.call(this, text);
  };
  self.postMessage = (message) => {
    self.took = performance.now() - asked;
    postMessage(message);
  };
}

const median = (values) => [...values].sort((one, other) => one - other)[Math.floor(values.length / 2)];
const report = (name, values) =>
  console.log(`${name}: median ${median(values).toFixed(0)} ms, worst ${Math.max(...values).toFixed(0)} ms`);

const server = await new FileServer().start();
const browser = await launchChromium();
const longestTasks = [];

/** Someone on a slow phone who has never been here. */
async function visit(path, act, slowdown = SLOWDOWN) {
  const context = await browser.createBrowserContext();
  const person = await Person.open(context, PHONE, "about:blank");
  await person.page.evaluateOnNewDocument(instrument);
  await person.page.emulateCPUThrottling(slowdown);
  await person.page.goto(server.url + path);
  const result = await act(person);
  if (slowdown === SLOWDOWN) longestTasks.push(await person.page.evaluate(() => window.figures.longestTask));
  await context.close();
  return result;
}

/** The most megabytes that a page's process, with its workers, has of its own while `act` runs. */
async function peakMemory(act) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  let peak = 0;
  const sampler = setInterval(() => {
    for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
      try {
        peak = Math.max(peak, /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1] / 1000);
      } catch {
        // That process has ended.
      }
    }
  }, 20);
  await act().finally(() => clearInterval(sampler));
  return peak.toFixed(0);
}

/** For each tap, the time that it took and the engine's share of that. */
async function tapAll(person) {
  await awaitOdds(person);
  const times = [];
  const [worker] = person.page.workers();
  await worker.evaluate(timeAnswers);
  await sleep(1000);
  for (const cell of TAPS) {
    // A person looks before the next tap.
    await sleep(300);
    times.push({ tap: await person.page.evaluate(timeTap, cell), engine: await worker.evaluate(() => self.took) });
  }
  return times;
}

/** A hint grows one worker, and the review another. */
async function hintAndReview(person) {
  await acceptFleet(person);
  for (const cell of TAPS.slice(0, 3)) {
    await awaitTurn(person);
    await person.press("Hint");
    await person.waitFor(() => person.count(".best"), "a hint");
    await fire(person, cell);
  }
  await resign(person);
  await person.sees(/Luck and skill/);
}

const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
console.log(`the whole site, with gzip: ${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} kB`);

const firstScreen = (person) => person.waitFor(() => person.page.evaluate(() => window.figures.firstScreen), "tiles");
const screens = [];
for (let run = 0; run < RUNS; run++) screens.push(await visit("", firstScreen));
report("the first screen", screens);

for (const rules of ["classic", "german", "russian", "open", "german,rows=26,columns=26"]) {
  const path = `?solver#rules=${rules}&v=1`;
  await visit(path, async (person) => {
    const timeTaps = async () =>
      report(
        `a tap under ${rules}`,
        (await tapAll(person)).map(({ tap }) => tap),
      );
    console.log(`  memory: ${await peakMemory(timeTaps)} MB`);
  });
  report(
    `  the engine's share, times ${SLOWDOWN}`,
    (await visit(path, tapAll, 1)).map(({ engine }) => SLOWDOWN * engine),
  );
}
for (const preset of ["German", "Russian"]) {
  await visit("", async (person) => {
    for (const words of ["Play the computer", "Expert", preset]) await person.press(words);
    await person.fill("name", "Ada");
    await person.press("Start");
    console.log(`memory for hints and a review, ${preset}: ${await peakMemory(() => hintAndReview(person))} MB`);
  });
}
report("the longest task of each page", longestTasks);

await browser.close();
server.stop();
