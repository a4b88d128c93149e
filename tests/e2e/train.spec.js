// The installed app, as a player uses it with no signal and through an update.

import {
  advance,
  applyUpdate,
  button,
  field,
  guess,
  playRounds,
  pressEnter,
  product,
  result,
  rows,
  title,
  visit,
} from "./support/app.js";
import { dailyOf, NOON, sealed, withSettings } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { releaseWithTables } from "./support/tables.js";
import { faults } from "./support/server.js";
import { checkForUpdate, expectToRun, install, NETWORK_ERRORS } from "./support/worker.js";

test.use({ serviceWorkers: "allow", hosting: { base: "/games/price/" } });
test.beforeEach(async ({ page, allowErrors }) => {
  allowErrors(...NETWORK_ERRORS);
  await page.clock.setFixedTime(NOON);
  await withSettings(page, { introSeen: "on" });
  await install(page);
});

const isDrawn = (page) =>
  expect
    .poll(() =>
      product(page)
        .locator(".sprite > svg")
        .evaluate((picture) => picture.getBBox().width),
    )
    .toBeGreaterThan(0);

for (const [name, spoil] of [
  ["gone", (site) => site.stop()],
  ["hanging", (site) => site.misbehave(faults.hang)],
  ["showing a login page", (site) => site.misbehave(faults.loginPage)],
]) {
  test(`after one visit every game plays, with the host ${name}`, async ({ page, site }) => {
    await expect(page.getByText("Ready to play offline")).toBeVisible();
    await spoil(site);
    await page.reload();
    await playRounds(page, 10, async () => {
      const picture = product(page).getByRole("img");
      await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
      await expect(picture).not.toHaveAttribute("src", /^data:/);
      return "50";
    });
    for (const route of ["daily/uk", "daily/il", "daily/us", "then/tr", "then/us/today", "then/uk"]) {
      await visit(page, `#/${route}`);
      await isDrawn(page);
      await guess(page, "9999");
      await expect(page.getByRole("main")).toContainText("9,999.00");
    }
    await visit(page, "#/daily/us");
    await guess(page, dailyOf("us").price);
    await expect(page.locator(".lesson p, .speech")).toHaveCount(3);
    await pressEnter(button(page, "Bonus"));
    await isDrawn(page);
    await page.goto(`./?fbclid=x${sealed("spree/challenge", "uk/1/bread.cake/150")}`);
    await button(page, "Start").click();
    await isDrawn(page);
    await visit(page, "#/party");
    await button(page, "Start").click();
    await advance(page);
    await isDrawn(page);
    for (const route of [
      "today",
      "play",
      "friends",
      "me",
      "archive",
      "archive/tr/petrol",
      "leaderboard",
      "about",
      "settings",
    ]) {
      await visit(page, `#/${route}`);
      await expect(page.getByRole("main")).not.toContainText("didn’t load");
    }
  });
}

test("Update is not offered while anything waits to be saved", async ({ page, site }) => {
  await visit(page, "#/settings");
  await page.evaluate(() => {
    window.realSetItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.getByRole("switch", { name: /Mute/ }).check();
  site.publish(releaseWithTables({ "uk/edition.tsv": (text) => text.replace(/\d+/, "99") }));
  await checkForUpdate(page);
  await expect(page.locator("html")).toHaveAttribute("data-update");
  await expect(button(page, "Update")).toBeHidden();
  await page.evaluate(() => (Storage.prototype.setItem = window.realSetItem));
  await page.getByRole("switch", { name: /Relaxed/ }).check();
  await expect(button(page, "Update")).toBeVisible();
});

test("Update is offered between games only, and keeps every game in progress", async ({ page, site }) => {
  await visit(page, "#/daily/uk");
  await guess(page, "9999");
  await visit(page, "#/then/tr/today");
  await guess(page, "5");
  await visit(page, "#/party");
  await button(page, "Start").click();
  await advance(page);
  await advance(page);
  await guess(page, "5");
  await visit(page, "#/");
  await playRounds(page, 1);
  const second = await title(page).textContent();
  await field(page).fill("12");

  const { id } = dailyOf("uk");
  const corrected = (text) => text.replace(new RegExp(`^(daily\t1\t1\t${id}\t.*\t).*`, "m"), "$1777.00");
  const next = releaseWithTables({ "uk/schedule.tsv": corrected });
  site.publish(next);
  await checkForUpdate(page);
  await expect(page.locator("html")).toHaveAttribute("data-update");
  await expect(button(page, "Update")).toBeHidden();
  await expect(field(page)).toHaveValue("12");

  await visit(page, "#/me");
  await applyUpdate(page);
  await expectToRun(page, next);
  await visit(page, "#/");
  await expect(title(page)).toHaveText(second);
  await visit(page, "#/party");
  await expect(page.getByRole("heading", { name: /Pass to .Player 2/ })).toBeVisible();
  await visit(page, "#/then/tr/today");
  await expect(result(page)).toContainText("₺5.00");
  await visit(page, "#/daily/uk");
  await guess(page, dailyOf("uk").price);
  await expect(rows(page)).toHaveText([/Too high/, /Got it/]);
});

test("a link from a newer release finds the update, and then opens", async ({ page, site }) => {
  const season = "daily\t9\t2027-06-01\t2026-12-25\t1\n";
  site.publish(releaseWithTables({ "uk/seasons.tsv": (text) => text + season }));
  await visit(page, "#/daily/uk/2026-12-25?s=9");
  await button(page, "Look for the update").click();
  await applyUpdate(page);
  await expect(field(page)).toBeFocused();
});
