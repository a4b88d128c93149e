// Before the install is whole, a request may hang, or a deployment may take its file away.

import { appIsUp, applyUpdate, button, field, guess, result, spareCodeIsHere, visit } from "./support/app.js";
import { NOON } from "./support/data.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { built, nextRelease } from "./support/releases.js";
import { faults } from "./support/server.js";
import { expectToRun, NETWORK_ERRORS } from "./support/worker.js";

const SHELF = built.pathOf("catalogue/uk-shelf");
const heading = (page, name) => page.getByRole("heading", { name });

test.beforeEach(({ allowErrors }) => allowErrors(...NETWORK_ERRORS));

test.describe("while the install is under way", () => {
  test.use({ serviceWorkers: "allow" });

  // With this file missing, the worker never takes over.
  test.beforeEach(({ site }) => site.misbehave(faults.hang, built.pathOf("world/prices")));

  test("each file that hangs is taken from it", async ({ page }) => {
    // The page's own requests alone, and not the worker's.
    await page.route(/\/(language|code|style|catalogue|pictures)\//, () => {});
    await page.goto("./#/daily/uk");
    await expect(page.locator(".card .sprite svg")).toBeVisible();
    await visit(page, "#/party");
    await expect(heading(page, "Party")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-offline", "pending");
  });

  for (const name of ["catalogue/uk-shelf", "language/en"]) {
    test(`after ${name} has failed, the page opens by itself once it is cached`, async ({ page, site }) => {
      // The minute never turns, which would bring a retry too.
      await page.clock.setFixedTime(NOON);
      await page.route(`**/${built.pathOf(name)}`, (request) => request.abort());
      const asked = new Promise((hold) => site.misbehave(hold, built.pathOf(name)));
      await page.goto("./#/daily/uk");
      await expect(button(page, "Retry")).toBeVisible();
      const { reply, send } = await asked;
      send(reply);
      await expect(field(page)).toBeVisible();
    });
  }
});

test.describe("once the install is whole", () => {
  test.use({ serviceWorkers: "allow" });

  test("a picture that hung is shown", async ({ page }) => {
    await page.route(/\/classic\/[^?]+$/, () => {});
    await page.goto("./", { waitUntil: "commit" });
    await appIsUp(page);
    const picture = page.locator(".picture:not([hidden]) img");
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await expect(page.locator(".picture:not([hidden]) .spinner")).toHaveCount(0);
  });
});

test("a file that stalls is given up, and tried again unasked", async ({ page, site }) => {
  await page.clock.install({ time: NOON });
  await page.goto("./#/me");
  await appIsUp(page);
  site.misbehave(faults.stall, SHELF);
  await page.evaluate(() => (location.hash = "#/daily/uk"));
  const runUntil = (shown) =>
    expect.poll(() => page.clock.fastForward(10_000).then(() => shown.isVisible()), { intervals: [50] });
  await runUntil(button(page, "Retry")).toBe(true);
  site.behave();
  await runUntil(field(page)).toBe(true);
});

test("a script that hangs is given up", async ({ page, site }) => {
  await page.clock.install();
  site.misbehave(faults.hang, /\.(js|wasm|txt)$/);
  await page.goto("./#/me", { waitUntil: "commit" });
  await expect(page.locator(".splash")).toBeVisible();
  await page.clock.fastForward(30_000);
  await expect(heading(page, "The game didn’t load")).toBeVisible();
});

test.describe("after a deployment", () => {
  for (const answer of ["404", "its home page"]) {
    test(`a file that is gone (${answer}) leads into the new release, with the game kept`, async ({
      page,
      site,
    }) => {
      await page.goto("./");
      await guess(page, "73");
      await spareCodeIsHere(page);
      const next = nextRelease("catalogue/uk-shelf");
      site.publish(next);
      const homePage = { status: 200, type: "text/html", body: next.files.get("index.html") };
      if (answer !== "404") site.misbehave(({ send }) => send(homePage), SHELF);

      await visit(page, "#/daily/uk");
      await expect(heading(page, "There’s a new version")).toBeVisible();
      await checkAxe(page);
      await applyUpdate(page);
      await expectToRun(page, next);
      await expect(field(page)).toBeVisible();
      await visit(page, "#/");
      await expect(result(page)).toContainText("$73.00");
    });
  }

  test("a page that was kept from before it does the same", async ({ page, site }) => {
    const next = nextRelease("shell.js");
    site.publish(next);
    site.misbehave(({ reply, send }) => {
      site.behave();
      send({ ...reply, body: built.files.get("index.html") });
    }, "");
    await page.goto("./#/me");
    await expect(heading(page, "There’s a new version")).toBeVisible();
    await applyUpdate(page);
    await expectToRun(page, next);
  });
});
