// Pictures, confetti, themes and languages.

import { advance, button, field, guess, product, result, visit } from "./support/app.js";
import { saved, startWith } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { built } from "./support/releases.js";
import { faults } from "./support/server.js";
import { mostConfetti, watchConfetti } from "./support/spies.js";

const gameOf = (page, ...ids) =>
  startWith(page, { "guessPrice.classic": saved([[1, [0, ...ids.map((id) => [id, 202600, 10000, 0])], 0]]) });

test("a PNG shows a spinner until it fails, and then a stand-in", async ({ page, site, allowErrors }) => {
  allowErrors(/Failed to load resource/);
  await gameOf(page, "speaker");
  site.misbehave(faults.hang, built.pathOf("classic/speaker.png"));
  await page.goto("./", { waitUntil: "commit" });
  await expect(product(page).locator(".spinner")).toBeVisible();
  await expect.poll(() => site.requests).toContain(built.pathOf("classic/speaker.png"));
  site.misbehave(faults.notFound, built.pathOf("classic/speaker.png"));
  site.dropConnections();
  const standIn = page.getByRole("img", { name: "Image Unavailable" });
  await expect(standIn).toHaveAttribute("src", /^data:image\/svg\+xml/);
  await expect.poll(() => standIn.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(product(page).locator(".spinner")).toHaveCount(0);
});

test("the next picture is ready before it is needed", async ({ page, site, allowErrors }) => {
  // The browser asks for the tab's icon in its own time, and a guess asks for the cashier's lines and the ending's code.
  allowErrors(/ERR_CONNECTION_REFUSED.*\/(icon-\w+\.svg|code\/|remarks\/)/);
  await gameOf(page, "mouse", "earbuds");
  await page.goto("./");
  await expect(field(page)).toBeVisible();
  await expect(page.locator(".picture img")).toHaveCount(2);
  await expect(page.locator(".spinner")).toHaveCount(0);
  await site.stop();
  await guess(page, "1");
  await advance(page);
  const picture = page.getByRole("img", { name: "Wireless Earbuds" });
  expect(await picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test.describe("confetti", () => {
  test.use({ deviceScaleFactor: 2 });
  test.beforeEach(async ({ page }) => {
    await watchConfetti(page);
    await gameOf(page, "mouse");
  });

  for (const [typed, pieces] of [
    ["120", 45],
    ["100", 90],
  ]) {
    test(`${typed} for a price of 100 throws ${pieces} pieces`, async ({ page }) => {
      await page.goto("./");
      await guess(page, typed);
      await expect.poll(() => mostConfetti(page)).toBe(pieces);
    });
  }

  test("the finish throws 120, sharply, past every tap, and then the frames stop", async ({ page }) => {
    await page.clock.install();
    await page.goto("./");
    await guess(page, "120.01");
    await page.clock.runFor(100);
    expect(await mostConfetti(page)).toBe(0);
    await page.clock.pauseAt(Date.now() + 60_000);
    await advance(page);
    await page.clock.runFor(100);
    expect(await mostConfetti(page)).toBe(120);
    await expect(page.locator("canvas")).toHaveJSProperty("width", 780);
    expect(await page.evaluate(() => document.elementFromPoint(100, 100).tagName)).not.toBe("CANVAS");

    await page.clock.fastForward(3400);
    const frames = await page.evaluate(() => window.confettiFrames);
    expect(frames.at(-1)).toBe(0);
    await page.clock.runFor(1000);
    expect(await page.evaluate(() => window.confettiFrames)).toEqual(frames);
  });

  test("under reduced motion none is built, and the canvas is hidden", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.clock.install();
    await page.goto("./");
    await guess(page, "100");
    await page.clock.runFor(200);
    await expect(result(page)).toContainText("BULLSEYE");
    expect(await page.evaluate(() => window.confettiFrames)).toEqual([]);
    await expect(page.locator("canvas")).toBeHidden();
  });
});

test("the theme follows the system until the player chooses", async ({ page }) => {
  const theme = (name) => expect(page.locator("html")).toHaveAttribute("data-theme", name);
  await page.goto("./");
  await expect(field(page)).toBeVisible();
  await page.emulateMedia({ colorScheme: "dark" });
  await theme("dark");
  await button(page, "Dark theme").click();
  await page.reload();
  await expect(field(page)).toBeVisible();
  await theme("light");
  await visit(page, "#/settings");
  await page.getByRole("radio", { name: "System" }).check();
  await theme("dark");
});

test.describe("in a Turkish browser", () => {
  test.use({ locale: "tr-TR" });

  test("words and numbers are Turkish until the player switches", async ({ page }) => {
    await gameOf(page, "laptop");
    await page.goto("./");
    await expect(page).toHaveTitle("Fiyatı Bil");
    await guess(page, "1.599");
    await expect(page.getByRole("region", { name: "Sonuç" })).toContainText("$1.599,00");
    await visit(page, "#/settings");
    await page.getByRole("radio", { name: "English" }).check();
    await expect(page).toHaveTitle("Settings · Guess the Price");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await visit(page, "#/");
    await expect(result(page)).toContainText("$1,599.00");
  });
});
