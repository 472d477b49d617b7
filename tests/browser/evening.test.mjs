import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, launchChromium, PHONE, stage } from "./harness.mjs";
import { acceptFleet, chooseSmallRules, join, ownCells, playOut } from "./steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

test("a knockout leads each person to their matches, through a restart, past one who left", async (t) => {
  const { server, arrive } = stage(t, browser);
  await server.serve();
  const organiser = await arrive(DESKTOP);
  await organiser.press("Run an evening");
  await organiser.fill("name", "Olga");
  await organiser.press("Knockout");
  await organiser.press("Only organise");
  await chooseSmallRules(organiser, "2");
  await organiser.press("Open the doors");
  await organiser.press("Add a bot");
  await organiser.sees(/1 of at most 16/);
  await organiser.press("Drop");
  await organiser.press("Drop");
  await organiser.sees(/0 of at most 16/);

  const people = [];
  for (const name of ["Ann", "Bob", "Cy"]) {
    const person = await arrive(PHONE, new URL(organiser.page.url()).pathname);
    await join(person, name);
    await person.waitFor(() => person.count(".guests .you"), "one's own name");
    people.push(Object.assign(person, { name }));
  }
  await organiser.press("Start the evening");
  await organiser.sees(/Semi-finals[^]*Bye[^]*Final/);
  const playing = () => people.filter((person) => person.matchId);
  await organiser.waitFor(() => playing().length === 2, "two to be led to their match");
  const [winner, loser] = playing();
  const third = people.find((person) => !person.matchId);
  await acceptFleet(winner);
  await acceptFleet(loser);
  await server.kill();
  await third.sees(/Offline/);
  await server.serve();

  await playOut([
    { person: winner, cells: (await ownCells(loser)).ships },
    { person: loser, cells: (await ownCells(winner)).sea },
  ]);
  await third.sees(/Place your fleet/);
  await winner.sees(/Place your fleet/);
  assert.equal(winner.matchId, third.matchId);

  await organiser.pressByKey(`Drop ${third.name}`);
  await organiser.press("Drop");
  await organiser.sees(new RegExp(`${winner.name} wins the evening`));
  await third.sees(/You lose[^]*were dropped from the evening/);
  assert.doesNotMatch(await third.text(), /resigned/);
  await loser.press("See who won");
  await loser.sees(new RegExp(`1\\s+${winner.name}\\s+2\\s+0`), ".standings");

  // The winner is still on the result of the final.
  await winner.sees(/The evening is over/);
  await organiser.press("Again with the same people");
  await organiser.press("Add a bot");
  await organiser.sees(/3 of at most 16/);
  await organiser.press("Add a bot");
  await organiser.sees(/4 of at most 16/);
  await organiser.press("Start the evening");
  await winner.sees(/Place your fleet/);
});

test("the organiser's buttons stay where they are while people come and go", async (t) => {
  const { server, arriveWith } = stage(t, browser);
  await server.serve();
  // These are places on the page, so scrolling does not change them.
  const placesOfButtons = () =>
    [...document.querySelectorAll("button")]
      .filter((each) => /Add a bot|Start the evening/.test(each.innerText))
      .map((each) => Math.round(each.getBoundingClientRect().top + scrollY));
  for (const screen of [PHONE, DESKTOP]) {
    const { evening, token } = await server.api("evenings", { rules: "classic", format: "knockout" });
    const olga = await arriveWith(screen, `/e/${evening}`, { [`token.${evening}`]: token });
    await olga.sees(/0 of at most 16/);
    const places = await olga.page.evaluate(placesOfButtons);
    assert.equal(places.length, 2);
    for (const name of ["Ann", "Bob", "Cy", "Di"]) await server.api(`evenings/${evening}/players`, { name });
    await olga.sees(/4 of at most 16/);
    assert.deepEqual(await olga.page.evaluate(placesOfButtons), places);
    await server.api(`evenings/${evening}/drop`, { player: 0 }, token);
    await olga.sees(/No longer in the list/);
    assert.deepEqual(await olga.page.evaluate(placesOfButtons), places);
  }
});
