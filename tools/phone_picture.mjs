// Uses the site on a phone's screen in Chromium, and saves three pictures of it as docs/phone.png.
// It needs `./run site`, pngquant, and a phone's font (fonts-roboto-unhinted).

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { launchChromium, Person, PHONE, ROOT } from "../tests/browser/harness.mjs";
import { awaitOdds } from "../tests/browser/solver_steps.mjs";
import { acceptFleet, awaitAnswer, awaitTurn } from "../tests/browser/steps.mjs";
import { FileServer } from "../tests/site/harness.mjs";

const SHOTS = 16;
const POSITION = "rules=classic&misses=B7,C3,D8,E5,F2,H4,I9&hits=G7&sunk=C5,C6&v=1";

const server = await new FileServer().start();
const browser = await launchChromium();
try {
  const ada = await Person.open(browser, { ...PHONE, deviceScaleFactor: 2 }, server.url);
  const snap = async (theme) => {
    await ada.page.emulateMediaFeatures([
      { name: "prefers-color-scheme", value: theme },
      { name: "prefers-reduced-motion", value: "reduce" },
    ]);
    await ada.waitFor(
      async () => (await ada.count(`[data-theme=${theme}]`)) && !(await ada.count("#toast p")),
      "a quiet screen",
    );
    return ada.page.screenshot({ encoding: "base64" });
  };

  for (const words of ["Play the computer", "Expert", "Hasbro"]) await ada.press(words);
  await ada.fill("name", "Ada");
  await ada.press("Start");
  await acceptFleet(ada);
  for (let shot = 0; shot < SHOTS; shot++) {
    await awaitTurn(ada);
    await ada.press("Hint");
    const hinted = () => document.querySelector(".far .best").closest("[data-cell]").dataset.cell;
    const cell = await ada.waitFor(() => ada.page.evaluate(hinted), "a hint");
    await ada.keys("Enter");
    await awaitAnswer(ada, cell);
  }
  await awaitTurn(ada);
  const match = await snap("dark");
  await ada.page.goto(server.url);
  await ada.sees(/Resume/);
  const lobby = await snap("light");
  await ada.page.goto(`${server.url}?solver#${POSITION}`);
  await awaitOdds(ada);
  const pictures = [lobby, match, await snap("light")];

  const sheet = await browser.newPage();
  await sheet.setViewport({ width: 1200, height: 672, deviceScaleFactor: 1.25 });
  await sheet.setContent(`<style>body { display: flex; justify-content: space-around; margin: 6px }
    img { width: 360px; border: 10px solid #2a3440; border-radius: 26px }</style>
    ${pictures.map((picture) => `<img src="data:image/png;base64,${picture}">`).join("")}`);
  const input = await sheet.screenshot({ omitBackground: true });
  execFileSync("pngquant", ["--force", "--speed", "1", "--output", join(ROOT, "docs/phone.png"), "-"], { input });
} finally {
  await browser.close();
  server.stop();
}
