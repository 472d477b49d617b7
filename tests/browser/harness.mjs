// Runs the real program and real browsers, for the tests beside this file and for tools/phone_picture.mjs.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM = process.env.BATTLESHIP ?? join(ROOT, "build/battleship");
const puppeteer = createRequire(join(ROOT, "build/node/"))("puppeteer-core");
// Only ever waited out by a test that is failing, so it can be generous to a busy machine.
export const PATIENCE = Number(process.env.PATIENCE ?? 120) * 1000;

export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
export const DESKTOP = { width: 1280, height: 800 };

/** The first true value of `condition`. An error counts as "not yet", since a page may be between two addresses. */
export async function until(condition, what) {
  const deadline = Date.now() + PATIENCE;
  for (let cause; ; await sleep(50)) {
    try {
      const value = await condition();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${await what()}`, { cause });
  }
}

/** The program, serving on loopback from a scratch folder. */
export class Server {
  constructor() {
    this.folder = mkdtempSync(join(tmpdir(), "battleship-"));
    const env = { ...process.env, XDG_DATA_HOME: this.folder, XDG_CONFIG_HOME: this.folder };
    this.options = { cwd: this.folder, env, encoding: "utf8" };
  }

  start(...args) {
    return this.launch([...args, "--bind", "127.0.0.1"]);
  }

  /** A hosted match goes on at the address and port that it had. */
  resume(...args) {
    return this.launch(["resume", ...args]);
  }

  async launch(args) {
    this.output = "";
    this.process = spawn(PROGRAM, args, this.options);
    this.exit = once(this.process, "exit");
    for (const stream of [this.process.stdout, this.process.stderr]) stream.on("data", (text) => (this.output += text));
    [, this.port] = await until(
      () => /web on http:\S+:(\d+)\//.exec(this.output),
      () => `a link in: ${this.output}`,
    );
    this.url = `http://127.0.0.1:${this.port}`;
    return this;
  }

  serve(...args) {
    return this.start("serve", "--port", this.port ?? "0", ...args);
  }

  /** Puts the server's clock ahead, so that no test waits for it. Call it once before the start. libfaketime does the work. */
  setClockAhead(seconds) {
    const file = join(this.folder, "clock");
    writeFileSync(`${file}.new`, `+${seconds}\n`);
    renameSync(`${file}.new`, file);
    Object.assign(this.options.env, {
      LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
      FAKETIME_TIMESTAMP_FILE: file,
      FAKETIME_NO_CACHE: "1",
    });
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exit;
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  run(...args) {
    return execFileSync(PROGRAM, args, this.options);
  }

  /** A plain route, as a program uses it. */
  async api(path, body, token, more = {}) {
    const headers = { Connection: "close", ...(token && { Authorization: `Bearer ${token}` }), ...more };
    const response = await fetch(`${this.url}/api/${path}`, {
      headers,
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const answer = await response.json();
    assert.ok(response.ok, answer.error);
    return answer;
  }
}

const onPath = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
const TIMEOUTS = { timeout: PATIENCE, protocolTimeout: PATIENCE };

export const launchChromium = (options = {}) =>
  puppeteer.launch({
    ...TIMEOUTS,
    ...options,
    executablePath: onPath("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    ],
  });

export const launchFirefox = () =>
  puppeteer.launch({
    ...TIMEOUTS,
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    extraPrefsFirefox: { "network.dns.disabled": true },
  });

/** It runs in the page. */
function recordToasts() {
  window.toasts = [];
  addEventListener("DOMContentLoaded", () => {
    const note = (changes) =>
      window.toasts.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((line) => line.textContent)));
    const toast = document.getElementById("toast");
    if (toast) new MutationObserver(note).observe(toast, { childList: true });
  });
}

/** Someone with a browser of their own, who uses a finger if the screen takes one, and otherwise a mouse. */
export class Person {
  static async open(context, screen, url) {
    const person = Object.assign(new Person(), { context, screen, page: await context.newPage(), errors: [] });
    person.page.setDefaultTimeout(PATIENCE);
    person.page.on("pageerror", (error) => person.errors.push(error.message));
    person.page.on(
      "console",
      (message) => /Content.Security.Policy/.test(message.text()) && person.errors.push(message.text()),
    );
    await person.page.evaluateOnNewDocument(recordToasts);
    await person.page.setViewport(screen);
    await person.page.goto(url);
    return person;
  }

  text(selector = "body") {
    // This is one message to the browser, and `$eval` is several.
    return this.page.evaluate((selector) => document.querySelector(selector).innerText, selector);
  }

  count(selector) {
    return this.page.evaluate((selector) => document.querySelectorAll(selector).length, selector);
  }

  waitFor(condition, what) {
    return until(condition, async () => `${what} in:\n${await this.text()}\n${this.errors}`);
  }

  sees(pattern, selector = "body") {
    return this.waitFor(async () => pattern.exec(await this.text(selector)), pattern);
  }

  /** Every toast since the page was loaded. A busy machine could miss one on the screen. */
  toasts() {
    return this.page.evaluate(() => window.toasts);
  }

  isTold(pattern) {
    return this.waitFor(async () => (await this.toasts()).some((text) => pattern.test(text)), `the toast ${pattern}`);
  }

  /** The middle of the first visible match, once it has come to rest with nothing over it. */
  locate(selector, words = "") {
    const find = async (selector, words) => {
      const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const element = [...front.querySelectorAll(selector)].find(
        (each) => each.offsetWidth > 0 && (each.getAttribute("aria-label") ?? each.innerText).trim().startsWith(words),
      );
      await Promise.all(
        element
          .closest("dialog, aside")
          ?.getAnimations()
          .map((animation) => animation.finished) ?? [],
      );
      element.scrollIntoView({ block: "center" });
      const { left, top, width, height } = element.getBoundingClientRect();
      const point = [left + width / 2, top + height / 2];
      return element.contains(document.elementFromPoint(...point)) && point;
    };
    return this.waitFor(() => this.page.evaluate(find, selector, words), `${selector} "${words}"`);
  }

  async tap(selector, words) {
    return this.tapAt(await this.locate(selector, words));
  }

  async tapAt(point) {
    if (!this.screen.hasTouch) return this.page.mouse.click(...point);
    // Sent together, or a busy machine would make a long press of it.
    this.finger ??= await this.page.createCDPSession();
    await Promise.all([
      this.finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: point[0], y: point[1] }] }),
      this.finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
  }

  press(words) {
    return this.tap("button, a, label, summary", words);
  }

  tapCell(cell, board = "") {
    return this.tap(`${board} [data-cell=${cell}]`);
  }

  async drag(from, to) {
    const [start, end] = [await this.locate(from), await this.locate(to)];
    const finger = await this.page.touchscreen.touchStart(...start);
    await finger.move(...end);
    // A finger that lifts while moving flings, and the next tap only stops the fling.
    await sleep(300);
    await finger.end();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses Tab until the focus is on something that starts with `words`. */
  tabTo(words) {
    const focused = () => {
      const element = document.activeElement;
      return element.getAttribute("aria-label") ?? element.labels?.[0]?.innerText ?? element.innerText;
    };
    return this.waitFor(
      async () => (await this.page.evaluate(focused)).trim().startsWith(words) || this.keys("Tab"),
      `focus on ${words}`,
    );
  }

  /** Presses a button that others' moves can push about, so that a click might miss it. */
  async pressByKey(words) {
    await this.tabTo(words);
    await this.keys("Enter");
  }

  async fill(name, text) {
    await this.tap(`input[name=${name}]`);
    await this.page.$eval(`input[name=${name}]`, (input) => input.select());
    await this.page.keyboard.type(text);
  }

  /** Cuts this browser off, or lets it back. The page is told, as when a phone leaves the Wi-Fi. */
  async setOffline(isOffline) {
    await this.page.setOfflineMode(isOffline);
    await this.waitFor(async () => /Offline/.test(await this.text("#offline")) === isOffline, "the link to change");
  }

  /** What a screen reader says of a cell. */
  cell(name, board = "") {
    const label = (selector) => document.querySelector(selector).getAttribute("aria-label");
    return this.page.evaluate(label, `${board} [data-cell=${name}]`);
  }

  /** What the page has in local storage. */
  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(`battleship.1.${key}`), key);
  }

  get matchId() {
    return this.page.url().split("/m/")[1];
  }

  /** Whether all of it is on the screen, with nothing to scroll. */
  fits() {
    return this.page.evaluate(
      ({ width, height }) =>
        document.documentElement.scrollWidth <= width && document.documentElement.scrollHeight <= height,
      this.screen,
    );
  }
}

/** Gives a test a server and people, and afterwards checks that no page had an error. */
export function stage(test, browser) {
  const server = new Server();
  const people = [];
  test.after(async () => {
    for (const context of new Set(people.map((person) => person.context))) await context.close();
    await server.close();
    assert.deepEqual(
      people.flatMap((person) => person.errors),
      [],
    );
  });
  const arrive = async (screen, path = "/", context = undefined) => {
    const url = new URL(path, server.url).href;
    people.push(await Person.open(context ?? (await browser.createBrowserContext()), screen, url));
    return people.at(-1);
  };
  /** Someone who opens `path` with these values in the page's storage. */
  const arriveWith = async (screen, path, values) => {
    const person = await arrive(screen, "/api/server");
    await person.page.evaluate((values) => {
      for (const [key, value] of Object.entries(values)) localStorage.setItem(`battleship.1.${key}`, value);
    }, values);
    await person.page.goto(server.url + path);
    return person;
  };
  /** Ada, in a browser, is to move against the computer. */
  const faceComputer = async (screen) => {
    const settings = { rules: "classic,rows=5,columns=5,fleet=3+2", name: "Ada", opponent: "easy" };
    const { match, token } = await server.api("matches", settings);
    await server.api(`matches/${match}/moves`, { fleet: "A1-A3 C1-C2" }, token);
    const ada = await arriveWith(screen, `/m/${match}`, { [`token.${match}`]: token, name: "Ada" });
    await ada.sees(/Your turn/, ".banner");
    return ada;
  };
  /** Bob, in a browser, takes the other seat of a new match of Ann's. She plays through the routes. */
  const meet = async (screen, settings) => {
    const { match, token } = await server.api("matches", { name: "Ann", ...settings });
    const seat = await server.api(`matches/${match}/seats`, { name: "Bob" });
    const routesOf = (token) => (route, body) => server.api(`matches/${match}${route}`, body, token);
    const bob = await arriveWith(screen, `/m/${match}`, { [`token.${match}`]: seat.token });
    return { ann: routesOf(token), bob: Object.assign(bob, { api: routesOf(seat.token) }) };
  };
  return { server, arrive, arriveWith, faceComputer, meet };
}
