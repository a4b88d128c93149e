// A newcomer's first round, which shows before the app has loaded.

import { appIsUp, button, field, guess, link, result, tapGuess, title } from "./support/app.js";
import { saved } from "./support/data.js";
import { layout, PHONE } from "./support/early.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { holdTheApp } from "./support/server.js";

for (const options of [
  { locale: "en-US", ...PHONE },
  { locale: "he-IL", colorScheme: "dark", viewport: { width: 320, height: 568 }, ...PHONE },
  { locale: "tr-TR", colorScheme: "dark", viewport: { width: 1280, height: 800 } },
  { locale: "es-ES" },
]) {
  test.describe(options.locale, () => {
    test.use(options);

    test("the round shows before the app, which takes over and moves nothing", async ({ page, site }) => {
      const release = holdTheApp(site);
      await page.goto("./");
      await expect(page.locator("#guess")).toBeFocused();
      await expect(page.locator(".picture img")).toHaveJSProperty("complete", true);
      await checkAxe(page);
      const before = await page.evaluate(layout);

      release();
      await appIsUp(page);
      expect(await page.evaluate(layout)).toEqual(before);
      await expect(page.locator("#guess")).toBeFocused();
    });
  });
}

test("keys and the caret carry over to the app", async ({ page, site }) => {
  const release = holdTheApp(site);
  await page.goto("./");
  await page.keyboard.type("19");
  await page.keyboard.press("ArrowLeft");
  release();
  await appIsUp(page);
  await expect(page.locator("#reading")).toHaveText("$19.00");
  await page.keyboard.type("4");
  await expect(field(page)).toHaveValue("149");
});

test("an early Enter is answered once, about the product that was shown", async ({ page, site }) => {
  const release = holdTheApp(site);
  await page.goto("./");
  const shown = await title(page).textContent();
  await page.keyboard.type("73\n\n5");
  await expect(button(page, "Guess")).toHaveAttribute("aria-busy", "true");
  release();
  await expect(result(page)).toContainText("$73.00");
  await expect(title(page)).toHaveText(shown);
});

test("an early guess that is no price is refused, and can be mended", async ({ page, site }) => {
  const release = holdTheApp(site);
  await page.goto("./");
  await guess(page, "12x");
  release();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.keyboard.press("Backspace");
  await expect(field(page)).toHaveValue("12");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the keypad and Guess work early, and the header's tools wait for the app", async ({ page, site }) => {
    const release = holdTheApp(site);
    await page.goto("./");
    for (const name of ["Guess", "4", "8", "Delete"]) await button(page, name).tap();
    await tapGuess(page, "2.5");
    for (const name of ["Mute", "Dark theme"]) {
      await expect(button(page, name)).toBeDisabled();
      await expect(button(page, name)).not.toHaveCSS("opacity", "1");
    }
    release();
    await expect(result(page)).toContainText("$42.50");
    await button(page, "Dark theme").tap();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  });
});

test("a tab that is pressed early opens its page, and deals no game", async ({ page, site }) => {
  const release = holdTheApp(site);
  await page.goto("./");
  await link(page, "Friends").click();
  await expect(page.locator(".splash")).toBeVisible();
  release();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Friends");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("an early guess is not put to the game that another tab has dealt", async ({ page, context }) => {
  // In this tab alone: the other's request would wait behind one that the host holds.
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route("**/*.wasm", (request) => hold(request));
  await page.goto("./");
  await guess(page, "73");
  const other = await context.newPage();
  await other.goto("./");
  await guess(other, "11");
  await expect(result(other)).toContainText("$11.00");
  await (await held).continue();
  await expect(result(page)).toContainText("$11.00");
});

for (const [who, address, items] of [
  ["a deep link", "./#/then/us", {}],
  ["a player with a score", "./?launch", { guessPriceLeaderboard: "[]" }],
  ["a player who has made a guess", "./", { "guessPrice.settings": saved({ lastGame: "#/" }) }],
]) {
  test(`${who} never sees the first round`, async ({ page, site }) => {
    holdTheApp(site);
    await page.addInitScript((items) => Object.assign(localStorage, items), items);
    await page.goto(address);
    await expect(page.locator(".splash")).toBeVisible();
    await expect(page.locator("#guess")).toHaveCount(0);
  });
}
