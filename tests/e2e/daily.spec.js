import {
  button,
  chooseCountry,
  field,
  guess,
  link,
  pressEnter,
  product,
  result,
  rows,
  title,
  visit,
} from "./support/app.js";
import { dailyOf, NOON, saved, startWith, TODAY } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { addShareSheet, mostConfetti, sharedBy, watchConfetti } from "./support/spies.js";

const { name, price } = dailyOf("uk");
const times = (factor) => (price * factor).toFixed(2);
const figures = (page) => page.getByRole("definition");

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test("a win is saved guess by guess, shared without a spoiler, and counted", async ({ page, site }) => {
  await addShareSheet(page);
  await watchConfetti(page);
  await page.goto("./?fbclid=tracking#/daily/uk");
  await expect(page).toHaveTitle(/^Daily #116/);
  await expect(title(page)).toHaveText(name);
  await expect(product(page)).toContainText(/January 2026\s+United Kingdom/);
  await guess(page, times(2));
  await page.reload();
  await guess(page, times(0.9));
  await guess(page, times(0.9));
  await expect(page.getByRole("alert")).toHaveText("You’ve tried that price already.");
  await field(page).clear();
  await guess(page, times(1.03));
  await expect.poll(() => mostConfetti(page)).toBe(120);

  await page.reload();
  await expect(rows(page)).toHaveText([/Too high/, /Close, too low/, /Got it!/]);
  for (const text of ["You got it in 3!", `£${price.toFixed(2)}`, "2× too high", "1 day in a row"]) {
    await expect(result(page)).toContainText(text);
  }
  // The price's source, and then that of the older price in the fact, which loads later.
  const sources = link(result(page), "Office for National Statistics");
  await expect(sources).toHaveCount(2);
  await expect(sources.first()).toHaveAttribute("href", /ons\.gov\.uk/);
  await expect(page.getByText("Next product in 12 h 0 min")).toBeVisible();
  await expect(field(page)).toHaveCount(0);
  expect(await sharedBy(button(page, "Share"))).toBe(
    `Guess the Price · Daily United Kingdom #116 3/6\n🟥🟨🟩\n⬇️⬆️✅\n🔥 1 day in a row\n` +
      `${name}: can you guess the price?\n${site.url}#/daily/uk/${TODAY}?s=1&r=huwz`,
  );
  await link(page, /^Statistics/).click();
  await expect(figures(page)).toHaveText(["1", "100%", "1", "1"]);
  await expect(page.getByRole("listitem").filter({ hasText: "3 guesses" })).toHaveText("3 guesses1");
});

test("six misses lose, also after a reload", async ({ page }) => {
  await addShareSheet(page);
  await page.goto("./#/daily/uk");
  for (const factor of [2, 3, 4, 5, 6, 7]) await guess(page, times(factor));
  await page.reload();
  await expect(result(page)).toContainText(`Out of guessesX/6Real price £${price.toFixed(2)}`);
  expect(await sharedBy(button(page, "Share"))).toContain("X/6\n🟥🟥🟥🟥🟥🟥\n");
  await visit(page, "#/daily/uk/calendar");
  await expect(figures(page)).toHaveText(["1", "0%", "0", "0"]);
  await expect(link(page, "December 25, 2026: lost")).toBeVisible();
});

test("Relaxed is fixed at the first guess, and marked in the share", async ({ page }) => {
  await addShareSheet(page);
  const relaxed = page.getByRole("switch", { name: "Relaxed" });
  await page.goto("./#/settings");
  await relaxed.check();
  await visit(page, "#/daily/uk");
  await guess(page, times(1.25));
  await visit(page, "#/settings");
  await relaxed.uncheck();
  await visit(page, "#/daily/uk");
  await guess(page, times(1.12));
  expect(await sharedBy(button(page, "Share"))).toContain("2/6 · Relaxed\n🟨🟩\n");
});

test("the colour-blind palette has no green", async ({ page }) => {
  await page.goto("./#/settings");
  await page.getByRole("switch", { name: "Color-blind palette" }).check();
  await visit(page, "#/daily/uk");
  await guess(page, price);
  await expect(rows(page)).toHaveCSS("background-color", "rgb(21, 101, 192)");
});

for (const [locale, market] of [
  ["en-US", "us"],
  ["he-IL", "il"],
  ["en-GB", "uk"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the first shelf is ${market}`, async ({ page }) => {
      await page.goto("./#/daily");
      await expect(page.locator("h2 bdi")).toHaveText(
        dailyOf(market)[market === "il" ? "localName" : "name"],
      );
    });
  });
}

test("each shelf has its own game, and the last one chosen is remembered", async ({ page }) => {
  await page.goto("./#/daily");
  await guess(page, "9999");
  await chooseCountry(page, "Israel");
  await expect(product(page).locator("[lang=he] bdi")).toHaveText(/[א-ת]/);
  await expect(rows(page)).toHaveCount(0);
  await visit(page, "#/daily");
  await expect(title(page)).toHaveText(dailyOf("il").name);
  await chooseCountry(page, "United States");
  await expect(rows(page)).toHaveCount(1);
});

test("the calendar opens past days back to puzzle 1, apart from the streak", async ({ page }) => {
  await page.goto("./#/daily/uk/calendar");
  await expect(link(page, "26 December")).toHaveCount(0);
  for (let turn = 0; turn < 4; turn++) await button(page, "Earlier month").click();
  await link(page, /^September 1, 2026: not played/).click();
  await expect(page).toHaveTitle(/^Daily #1 /);
  await guess(page, dailyOf("uk", "2026-09-01").price);
  await link(page, /^Statistics/).click();
  await expect(figures(page)).toHaveText(["0", "0%", "0", "0"]);
  await expect(page.getByText("From the calendar: 1 played, 1 won.")).toBeVisible();
});

for (const [date, message] of [
  ["2026-12-26?s=1", "It opens at your midnight, in 12 h 0 min."],
  ["2027-03-01", "It opens on March 1, 2027."],
  ["2026-08-31", "The first puzzle is from September 1, 2026."],
  [`${TODAY}?s=99`, "This needs a newer version"],
]) {
  test(`a link to ${date} says why it does not open`, async ({ page }) => {
    await page.goto(`./#/daily/uk/${date}`);
    await expect(page.getByText(message)).toBeVisible();
    await link(page, "Play today’s puzzle").click();
    await expect(title(page)).toHaveText(name);
  });
}

test("a started game keeps its question, whatever the schedule now says", async ({ page }) => {
  await startWith(page, { "guessPrice.daily.uk.2026": saved([[20812, "cake", 202501, 777, [1], 2, 0]]) });
  await page.goto("./#/daily/uk");
  await guess(page, "7.77");
  await expect(title(page)).toHaveText("Large cake to share");
  await expect(result(page)).toContainText("You got it in 2!");
});

test.describe("sharing never fails silently", () => {
  async function share(page, phone) {
    await page.addInitScript(phone);
    await page.goto("./#/daily/uk");
    await guess(page, price);
    await button(page, "Share").click();
    await pressEnter(button(page, "Send as text"));
  }

  test("a sheet that fails gives way to the clipboard", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await share(
      page,
      () => (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))),
    );
    await expect(page.getByRole("status")).toHaveText(/^Copied/);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("1/6\n🟩");
  });

  test("with neither, the text shows to be copied", async ({ page }) => {
    await share(page, () => delete Navigator.prototype.clipboard);
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/1\/6\n🟩/);
    await button(page, "Close").click();
    await expect(button(page, "Share")).toBeFocused();
  });

  test("cancelling the sheet is no failure", async ({ page }) => {
    await share(page, () => {
      navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
      navigator.clipboard.writeText = async () => (window.copied = true);
    });
    await visit(page, "#/about");
    expect(await page.evaluate(() => window.copied)).toBeUndefined();
  });
});

test("a friend's link to another country leaves the player's own alone", async ({ page }) => {
  await page.goto("./#/daily/il");
  await guess(page, "9999");
  await visit(page, "#/daily");
  await expect(title(page)).toHaveText(dailyOf("us").name);
  await visit(page, "#/spree");
  await expect(page.locator(".header")).toContainText("United States");
});
