// Bests, badges, the album, the weeks and the routine. The saves' prices are made up.

import { readFileSync } from "node:fs";
import { button, link, playRounds, visit } from "./support/app.js";
import { asked, dailyOf, dayNumber, NOON, saved, startWith, TODAY } from "./support/data.js";
import { checkAxe, expect, test } from "./support/fixtures.js";

const today = dayNumber(TODAY);

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test("a new best is celebrated unsaved, and its badge shows over no control", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await startWith(page, { "guessPrice.finished.classic.2026": saved([[1, today - 1, 390]]) });
  await page.goto("./");
  const exactly = async () => (await asked(page, "classic")).price.toFixed(2);
  await playRounds(page, 1, exactly);
  const news = page.locator(".badge-news");
  await expect(news).toHaveText(/New badge First checkout/);
  await checkAxe(page);
  const covered = await news.evaluate((news) => {
    const over = news.getBoundingClientRect();
    const isUnder = ({ left, right, top, bottom }) =>
      left < over.right - 1 && right > over.left + 1 && top < over.bottom - 1 && bottom > over.top + 1;
    const controls = [...document.querySelectorAll("a, button, input")];
    return controls.filter((control) => isUnder(control.getBoundingClientRect())).length;
  });
  expect(covered).toBe(0);

  await playRounds(page, 9, exactly);
  await expect(page.getByText("New best! Up from 390")).toBeVisible();
  await expect(news).toContainText("Gadget fan");
  await visit(page, "#/badges");
  await expect(page.getByRole("list", { name: "Earned" }).getByRole("listitem")).toHaveCount(2);
  await expect(page.getByRole("listitem").filter({ hasText: "A regular" })).toContainText("2 of 50");
});

test("the album covers today's price, and the weeks can be read as a table", async ({ page }) => {
  const secret = dailyOf("us");
  await startWith(page, {
    "guessPrice.seen.us": saved([
      [today - 7, secret.id, 202601, 4321, 4321],
      [today, "big-mac", 202601, 1000, 900],
    ]),
  });
  await page.goto("./#/me");
  await link(page, "Album").click();
  const sticker = (name) => page.getByRole("listitem").filter({ hasText: name });
  await expect(sticker("Big Mac")).toContainText("$10.00");
  await expect(sticker(secret.name)).toContainText("Price hidden");
  await expect(page.getByRole("main")).not.toContainText("43.21");
  await checkAxe(page);

  await visit(page, "#/leaderboard");
  await page.getByText("Show as a table").click();
  const weeks = page.getByRole("table", { name: "Accuracy by week" }).getByRole("row");
  await expect(weeks).toHaveText([/Week of/, /13.*100%/, /20.*90%/]);
  await checkAxe(page);
});

test.describe("in Israel", () => {
  test.use({ locale: "en-IL" });

  test("the reminder is for the chosen time, and skips Friday and Saturday off", async ({ page }) => {
    await page.goto("./#/me");
    await link(page, "Settings").click();
    await page.getByRole("switch", { name: "Weekends off" }).check();
    await expect(page.getByLabel("Your weekend")).toHaveValue("il");
    await page.getByLabel("Time").fill("");
    await button(page, "Add to calendar").click();
    await expect(page.getByRole("alert")).toContainText("The time is missing");
    await checkAxe(page);

    await page.getByLabel("Time").fill("07:35");
    const download = page.waitForEvent("download");
    await page.getByLabel("Time").press("Enter");
    const file = readFileSync(await (await download).path(), "utf8");
    expect(file).toContain("\r\nDTSTART;TZID=UTC:20261227T073500\r\n");
    expect(file).toContain("\r\nRRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,SU;");
    expect(file).toContain("/#/today\r\n");
  });
});
