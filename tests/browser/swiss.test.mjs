import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, launchChromium, PHONE, stage } from "./harness.mjs";
import { acceptFleet, awaitFleet, join } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const RULES = "classic,rows=4,columns=4,fleet=2";

test("a Swiss leads a player from the solver, and its organiser repairs it", async (t) => {
  const { server, arrive, arriveWith } = stage(t, browser);
  await server.serve();
  const { evening, token } = await server.api("evenings", { rules: RULES, format: "swiss" });
  const path = `/e/${evening}`;
  const view = () => server.api(`evenings/${evening}`);
  const ada = await arrive(PHONE, path);
  await join(ada, "Ada");
  await ada.waitFor(() => ada.count(".guests .you"), "one's own name");
  await ada.page.goto(`${server.url}/solver`);
  for (const name of ["Bob", "Cy", "Di"]) await server.api(`evenings/${evening}/players`, { name });

  const olga = await arriveWith(DESKTOP, path, { [`token.${evening}`]: token });
  await olga.press("Start the evening");
  await ada.press("Go");
  await acceptFleet(ada);
  await olga.sees(/has not placed a fleet/, ".holdups");

  await olga.pressByKey("Drop Bob");
  await olga.page.mouse.click(...(await olga.locate("button", "Drop")), { count: 2 });
  await olga.pressByKey("Bring back Bob");
  assert.deepEqual((await view()).changes, ["The organiser dropped Bob."]);
  await olga.press("Bring back");
  await olga.sees(/brought Bob back/);

  await olga.press("Hand over");
  await olga.press("Show the link");
  const link = await olga.waitFor(() => olga.page.$eval("dialog input", (input) => input.value), "the link");
  await olga.press("Close");
  const spare = await arrive(PHONE, path + new URL(link).hash);
  await spare.sees(/Play as Ada here/);
  await spare.press("Take over");
  await awaitFleet(spare);
  assert.notEqual(spare.matchId, ada.matchId);

  await olga.pressByKey("Change");
  await olga.press("Give it to");
  await olga.sees(/Corrected/);
  await olga.press("End the evening");
  await olga.press("End it");
  await olga.sees(/Ended early/);
  await olga.press("Again with the same people");
  await olga.sees(/4 of at most 64/);
  await spare.page.goto(server.url);
  await spare.sees(/Past evenings[^]*Swiss/);
  await olga.press("Start the evening");
  await spare.sees(/Your matches/);
  assert.doesNotMatch(await spare.text(), /Ada.*\n.*\n+Watch/);
});

test("a projector shows all of 64 players, and a phone a knockout's final", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const begin = async (format, count) => {
    const { evening, token } = await server.api("evenings", { rules: RULES, format });
    const names = Array.from({ length: count }, (_, index) =>
      `Student with long name ${index}`.slice(-24 + (index % 16)),
    );
    await Promise.all(names.map((name) => server.api(`evenings/${evening}/players`, { name })));
    await server.api(`evenings/${evening}/start`, {}, token);
    return `/e/${evening}`;
  };
  const areInSight = (selector, least) =>
    [...document.querySelectorAll(selector)].every((each) => {
      const { right, bottom } = each.getBoundingClientRect();
      return (
        right <= innerWidth && (!least || bottom <= innerHeight) && parseFloat(getComputedStyle(each).fontSize) >= least
      );
    });
  const room = await arrive({ width: 1920, height: 1080 }, `${await begin("swiss", 64)}/projector`);
  await room.sees(/32 in play/);
  assert.equal(await room.count(".shown tbody tr"), 64);
  assert.ok(await room.page.evaluate(areInSight, ".shown tbody th, .in-play .pairing", 26));

  const phone = await arrive(PHONE, await begin("knockout", 16));
  await phone.sees(/Final/);
  assert.ok(await phone.page.evaluate(areInSight, ".pairing", 0));
});
