// Steps of the daily fleet. Each takes a `Person` at the lobby, and uses only the page, so a server and the site share them.

import assert from "node:assert/strict";

/** The fleets that tests/play/daily_test.cpp pins. Clocks in New York went forward on the second date. */
export const SATURDAY = { date: "2025-03-08", fleet: "D6-D10 A7-A10 A3-C3 B7-B9 F9-F10", par: 52 };
export const SUNDAY = { date: "2025-03-09", fleet: "F5-F9 I6-I9 B6-D6 E1-G1 G2-H2", par: 42 };

const ALL_CELLS = [..."ABCDEFGHIJ"].flatMap((row) => Array.from({ length: 10 }, (_, column) => row + (column + 1)));

export function shipCells({ fleet }) {
  const isBetween = (cell, [bow, stern]) =>
    cell[0] >= bow[0] && cell[0] <= stern[0] && +cell.slice(1) >= +bow.slice(1) && +cell.slice(1) <= +stern.slice(1);
  return fleet.split(" ").flatMap((ship) => ALL_CELLS.filter((cell) => isBetween(cell, ship.split("-"))));
}

export const seaCells = (day) => ALL_CELLS.filter((cell) => !shipCells(day).includes(cell));

/** Stops the page's calendar at a moment, now and after any reload. Timers run on. */
export async function setClock(person, moment, zone = "America/New_York") {
  const stopAt = (time) => {
    window.stoppedAt = time;
    window.RealDate ??= Date;
    window.Date = class extends window.RealDate {
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [window.stoppedAt]));
      }
      static now() {
        return window.stoppedAt;
      }
    };
  };
  await person.page.emulateTimezone(zone);
  await person.page.evaluateOnNewDocument(stopAt, Date.parse(moment));
  await person.page.evaluate(stopAt, Date.parse(moment));
}

/** Stores records by date, or any text in their place, and loads the page again. */
export async function storeDays(person, days) {
  await person.page.evaluate((days) => {
    for (const [date, record] of Object.entries(days)) {
      const text = typeof record === "string" ? record : JSON.stringify({ version: 1, ...record });
      localStorage.setItem(`battleship.1.daily.${date}`, text);
    }
  }, days);
  await person.page.reload();
}

export const awaitDailyAnswer = (person, cell) =>
  person.waitFor(
    async () => (await person.count(".daily-result")) || /miss|hit|sunk/.test(await person.cell(cell, ".daily")),
    `an answer at ${cell}`,
  );

export async function fireDaily(person, cell) {
  await person.tapCell(cell, ".daily");
  if (person.screen.hasTouch) await person.press(`Fire at ${cell}`);
  await awaitDailyAnswer(person, cell);
}

export const sharedText = (person) => person.page.$eval(".sharing textarea", (box) => box.value);

/** A whole game on the third day of a streak, with a reload in it and another after it. */
export async function playWholeDay(person) {
  await setClock(person, "2025-03-08T22:30:00-05:00");
  const earlier = { shots: ALL_CELLS.slice(0, 50), par: 45 };
  await storeDays(person, { "2025-03-04": earlier, "2025-03-06": earlier, "2025-03-07": earlier });
  await person.sees(/Ready · 2-day streak/);
  await person.press("Daily fleet");
  await person.sees(new RegExp(`Par ${SATURDAY.par}[^]*Saturday’s fleet`));
  assert.ok(await person.fits());
  await fireDaily(person, seaCells(SATURDAY)[0]);
  await person.page.reload();
  await person.sees(/1 shot[^]*You missed at/);
  for (const cell of shipCells(SATURDAY)) await fireDaily(person, cell);

  const verdict = `${SATURDAY.par - 18} under par`;
  const result = new RegExp(`${verdict}[^]*3\\s+Streak\\s+3\\s+Best streak\\s+4\\s+Played[^]*comes in 1 h 30 min`);
  await person.sees(result);
  const [title, score, squares, link] = (await sharedText(person)).split("\n");
  assert.deepEqual([title, score], ["Battleship daily 2025-03-08", `18 shots, ${verdict} · 3-day streak`]);
  assert.match(squares, /^[🟦🟨🟥]{10}$/u);
  assert.equal(link, person.page.url());

  await person.page.reload();
  await person.sees(result);
  await person.press("Lobby");
  await person.sees(new RegExp(`18 shots, par ${SATURDAY.par} · 3-day streak`));
}

/** Midnight comes before the last shot, and the next day has 23 hours. */
export async function playThroughMidnight(person) {
  const [last, ...others] = shipCells(SATURDAY);
  await setClock(person, "2025-03-08T23:59:00-05:00");
  await storeDays(person, { [SATURDAY.date]: { shots: others }, [SUNDAY.date]: "" });
  await person.press("Daily fleet");
  await person.sees(/16 shots/);
  await setClock(person, "2025-03-09T00:01:00-05:00");
  await person.sees(/Go to today’s fleet/);
  await person.page.reload();
  await person.sees(/16 shots[^]*Saturday’s fleet/);
  await fireDaily(person, last);
  await person.press("Play today’s fleet");
  await person.sees(new RegExp(`Par ${SUNDAY.par}[^]*Sunday’s fleet`));

  await storeDays(person, { [SUNDAY.date]: { shots: [...seaCells(SUNDAY), ...shipCells(SUNDAY)] } });
  await person.sees(new RegExp(`${100 - SUNDAY.par} over par[^]*2\\s+Streak[^]*comes in 22 h 59 min`));
  // In Honolulu it is still Saturday, and both days stay played.
  await setClock(person, "2025-03-09T00:01:00-05:00", "Pacific/Honolulu");
  await person.page.reload();
  await person.sees(/Saturday,? 8 March[^]*2\s+Streak[^]*comes in 28 h 59 min/);
}

/** `other` is a second tab of the same browser, also at the lobby. */
export async function playInTwoTabs(person, other) {
  const cells = seaCells(SATURDAY);
  for (const tab of [person, other]) {
    await tab.page.bringToFront();
    await setClock(tab, "2025-03-08T12:00:00-05:00");
    await tab.press("Daily fleet");
    await tab.sees(/Saturday’s fleet/);
  }
  await fireDaily(other, cells[0]);
  await person.page.bringToFront();
  await awaitDailyAnswer(person, cells[0]);
  await fireDaily(person, cells[1]);
  await other.sees(/2 shots/);
}

export async function surviveDamage(person) {
  await setClock(person, "2025-03-08T12:00:00-05:00");
  await storeDays(person, {
    "2025-03-03": "{",
    "2025-03-04": "null",
    "2025-03-05": { shots: 7, par: 40 },
    "2025-03-06": { shots: [{}], par: 40 },
    "2025-03-07": { shots: [], par: "40" },
    "2025-13-45": { shots: ["A1"], par: 40 },
    never: { shots: ["A1"], par: 40 },
    [SATURDAY.date]: { shots: ["A1", "b2", "A1", "Z99"] },
  });
  await person.sees(/4 shots so far\n/);
  await person.press("Daily fleet");
  await person.isTold(/damaged/);
  await person.sees(/2 shots/);
  await fireDaily(person, "C3");
}
