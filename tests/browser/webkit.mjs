// Drives WebKit, the engine of Safari, by plain WebDriver on a virtual screen. Puppeteer cannot.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { DESKTOP, Person, until } from "./harness.mjs";

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function command(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

/** As much of Puppeteer's page as `Person` needs for a mouse and keys. */
function pageOf(session) {
  const post = (route, body = {}) => command("POST", `${session}/${route}`, body);
  const run = (script, args) => post("execute/sync", { script, args });
  const perform = (type, actions) => post("actions", { actions: [{ type, id: type, actions }] });
  const click = (x, y) => [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  const keys = (text) => [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
  return {
    goto: (url) => post("url", { url }),
    goBack: () => post("back"),
    evaluate: (code, ...args) => run(`return (${code})(...arguments)`, args),
    $eval: (selector, code) => run(`return (${code})(document.querySelector(arguments[0]))`, [selector]),
    mouse: { click: (x, y) => perform("pointer", click(x, y)) },
    keyboard: { type: (text) => perform("key", keys(text)) },
  };
}

/** Someone with WebKit and a mouse, until `test` ends. */
export async function personInWebKit(test) {
  const home = mkdtempSync(join(tmpdir(), "battleship-webkit-"));
  const cleanUps = [() => rmSync(home, { recursive: true, maxRetries: 5 })];
  test.after(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  });
  const start = async (program, args, options) => {
    const child = spawn(program, args, options);
    await once(child, "spawn");
    const exit = once(child, "exit");
    cleanUps.push(() => child.kill() && exit);
    return child;
  };

  const screen = await start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
  const port = await freePort();
  // Painting in software is far quicker than through an emulated graphics card.
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  await start("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const driver = `http://127.0.0.1:${port}`;
  await until(
    () => command("GET", `${driver}/status`),
    () => "WebKitWebDriver",
  );
  const { sessionId } = await command("POST", `${driver}/session`, { capabilities: {} });
  const session = `${driver}/session/${sessionId}`;
  cleanUps.push(() => command("DELETE", session));
  return Object.assign(new Person(), { screen: DESKTOP, page: pageOf(session), errors: [] });
}
