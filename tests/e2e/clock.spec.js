// Midnight, daylight saving, time zones and clocks that are wrong.

import { advance, field, guess, link, playRounds, result, rows, title, visit } from "./support/app.js";
import { dailyOf, NOON, TODAY } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { resume } from "./support/worker.js";

const shows = (page, date) => expect(title(page)).toHaveText(dailyOf("uk", date).name);

async function wakeAt(page, time) {
  await page.clock.setFixedTime(time);
  await resume(page);
}

async function win(page, date) {
  await shows(page, date);
  await guess(page, dailyOf("uk", date).price);
  await expect(result(page)).toContainText("You got it");
}

async function expectStreak(page, days) {
  await visit(page, "#/daily/uk/calendar");
  await expect(page.getByRole("definition").nth(2)).toHaveText(String(days));
  await visit(page, "#/daily/uk");
}

async function openAt(page, time, route = "#/daily/uk") {
  await page.clock.setFixedTime(time);
  await page.goto(`./${route}`);
}

test("an app left open gets the new product at midnight", async ({ page }) => {
  await page.clock.install({ time: `${TODAY}T23:00:00Z` });
  await page.goto("./#/daily/uk");
  await win(page, TODAY);
  await page.clock.fastForward("01:01:00");
  await win(page, "2026-12-26");
  await expect(result(page)).toContainText("🔥 2 days in a row");
});

test("a game begun before midnight is finished after it, and counts", async ({ page }) => {
  await openAt(page, `${TODAY}T23:59:00Z`);
  await guess(page, "99999");
  await wakeAt(page, "2026-12-26T00:05:00Z");
  await win(page, TODAY);
  await link(page, "Play today’s puzzle").click();
  await win(page, "2026-12-26");
  await expectStreak(page, 2);
});

test("by morning there is a new product, and a way back to last night's", async ({ page }) => {
  await openAt(page, `${TODAY}T23:59:00Z`);
  await guess(page, "99999");
  await wakeAt(page, "2026-12-26T08:00:00Z");
  await shows(page, "2026-12-26");
  await link(page, "Finish yesterday’s game").click();
  await expect(rows(page)).toHaveCount(1);
  await win(page, TODAY);
});

test("a daily receipt also runs on past midnight", async ({ page }) => {
  await openAt(page, `${TODAY}T23:59:00Z`, "#/then/tr/today");
  await playRounds(page, 4);
  await guess(page, "5");
  await wakeAt(page, "2026-12-26T00:05:00Z");
  await advance(page);
  await expect(page).toHaveURL(new RegExp(TODAY));
  await expect(result(page)).toContainText("Total");
});

test.describe("when the clocks go back", () => {
  test.use({ timezoneId: "Europe/London" });

  test("the day has 25 hours and one puzzle, and the streak holds", async ({ page }) => {
    await openAt(page, "2026-10-25T00:30:00+01:00");
    await win(page, "2026-10-25");
    await expect(page.getByText("Next product in 24 h 30 min")).toBeVisible();
    await wakeAt(page, "2026-10-25T23:45:00Z");
    await expect(page.getByText("Next product in 0 h 15 min")).toBeVisible();
    await wakeAt(page, "2026-10-26T00:01:00Z");
    await win(page, "2026-10-26");
    await expectStreak(page, 2);
  });
});

for (const [timezoneId, date] of [
  ["Pacific/Kiritimati", "2026-12-26"],
  ["Pacific/Pago_Pago", "2026-12-24"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test(`at one instant it is ${date}`, async ({ page }) => {
      await openAt(page, `${TODAY}T10:30:00Z`);
      await win(page, date);
      await expectStreak(page, 1);
    });
  });
}

test("a clock set years back or ahead, and then corrected, destroys no streak", async ({ page }) => {
  await openAt(page, "2026-12-24T12:00:00Z");
  await win(page, "2026-12-24");

  await wakeAt(page, "2001-01-01T12:00:00Z");
  await win(page, "2026-09-01");
  await expectStreak(page, 0);

  await wakeAt(page, "2037-06-01T12:00:00Z");
  await shows(page, "2037-06-01");
  for (const miss of [1, 2, 3, 4, 5, 6]) await guess(page, `9999${miss}`);
  await expect(field(page)).toHaveCount(0);

  await wakeAt(page, NOON);
  await win(page, TODAY);
  await expectStreak(page, 2);
});
