import { after, test } from "node:test";

import { DESKTOP, launchFirefox, stage } from "./harness.mjs";
import { winThroughRestart } from "./steps.mjs";

const browser = await launchFirefox();
after(() => browser.close());

test("Firefox plays a whole match by mouse, through a restart of the server", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  await winThroughRestart(server, await arrive(DESKTOP));
});
