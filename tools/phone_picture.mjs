// Plays build/battleship on a phone's screen in Chromium, and saves three pictures of it as docs/phone.png.
// It needs tools/pages/install, pngquant, and a phone's font (fonts-roboto-unhinted).

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { launchChromium, Person, PHONE, ROOT, Server } from "../tests/browser/harness.mjs";
import { awaitFleet, awaitTurn, fire } from "../tests/browser/steps.mjs";

const FLEETS = ["B2-B6 D9-G9 E2-G2 I4-I6 E5-E6", "C3-G3 I6-I9 B6-B8 E7-G7 A1-A2"];
const SHOTS = [
  ["E5", "C7", "B7", "A7", "B6", "B8", "H2", "F9", "D3", "E3", "H5"],
  ["F4", "C8", "H7", "E6", "D6", "E5", "A9", "G2", "H2", "J8", "F2"],
];

const server = await new Server().serve();
const browser = await launchChromium();
try {
  const ada = await Person.open(browser, { ...PHONE, deviceScaleFactor: 2 }, server.url);
  const pictures = [];
  const snap = async (theme) => {
    await ada.page.emulateMediaFeatures([
      { name: "prefers-color-scheme", value: theme },
      { name: "prefers-reduced-motion", value: "reduce" },
    ]);
    await ada.waitFor(
      async () => (await ada.count(`[data-theme=${theme}]`)) && !(await ada.count("#toast p")),
      "a quiet screen",
    );
    pictures.push(await ada.page.screenshot({ encoding: "base64" }));
  };

  const { match, token } = await server.api("matches", { rules: "hasbro", name: "Grace", hints: true });
  const move = (body) => server.api(`matches/${match}/moves`, body, token);
  await move({ fleet: FLEETS[1] });
  await ada.page.evaluate((fleet) => localStorage.setItem("battleship.1.fleet.10x10.54332", fleet), FLEETS[0]);
  await ada.sees(/Grace/);
  await snap("light");
  await ada.press("Grace");
  await ada.fill("name", "Ada");
  await ada.press("Join the match");
  await awaitFleet(ada);
  await ada.press("Last fleet");
  await ada.tapCell("I5");
  await snap("light");
  await ada.press("Ready");
  await ada.waitFor(() => ada.count(".battle"), "the battle");
  while (SHOTS[0].length > 0 || (await server.api(`matches/${match}`)).turn === 0) {
    if ((await server.api(`matches/${match}`)).turn === 0) await move({ shots: [SHOTS[1].shift() ?? "J1"] });
    else await fire(ada, SHOTS[0].shift());
  }
  await awaitTurn(ada);
  await ada.tapCell("F3", ".far");
  await snap("dark");

  const sheet = await browser.newPage();
  await sheet.setViewport({ width: 1200, height: 672, deviceScaleFactor: 1.25 });
  await sheet.setContent(`<style>body { display: flex; justify-content: space-around; margin: 6px }
    img { width: 360px; border: 10px solid #2a3440; border-radius: 26px }</style>
    ${pictures.map((picture) => `<img src="data:image/png;base64,${picture}">`).join("")}`);
  const input = await sheet.screenshot({ omitBackground: true });
  execFileSync("pngquant", ["--force", "--speed", "1", "--output", join(ROOT, "docs/phone.png"), "-"], { input });
} finally {
  await browser.close();
  await server.close();
}
