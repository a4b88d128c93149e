// What particular browsers and phones do, each against a stand-in.

import { advance, button, guess, link, pressEnter, visit } from "./support/app.js";
import { NOON, saved, startWith } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { built } from "./support/releases.js";
import { faults } from "./support/server.js";
import { limitHistory, translatePage } from "./support/spies.js";
import { resume } from "./support/worker.js";

const classicOf = (...ids) => ({
  "guessPrice.classic": saved([[1, [0, ...ids.map((id) => [id, 202600, 10000, 0])], 0]]),
});

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test("while the browser translates the page, text that changes stays right and translated", async ({
  page,
}) => {
  await startWith(page, classicOf("laptop", "mouse", "e-reader"));
  await page.addInitScript(() => {
    const { observe } = MutationObserver.prototype;
    MutationObserver.prototype.observe = function (target, options) {
      window.watchesAllText ||= Boolean(options.subtree && options.characterData);
      observe.call(this, target, options);
    };
  });
  await page.goto("./");
  await expect(page.locator("#product h2")).toHaveText("Laptop");
  expect(await page.evaluate(() => window.watchesAllText)).toBe(false);
  await translatePage(page);
  for (const [round, name] of ["LAPTOP", "WIRELESS MOUSE", "E-READER"].entries()) {
    await expect(page.locator("#product h2")).toHaveText(name);
    await expect(page.locator(".status")).toContainText(`ROUND${round + 1}/3SCORE${round * 100}`);
    await guess(page, "100");
    await advance(page);
  }
  await page.locator("#name").fill("Ada");
  await page.keyboard.press("Enter");
  await expect(page.locator(".listing")).toHaveText("YOU’RE ON THE BOARD!");
  await expect(page.locator(".board .player")).toHaveText("Ada");
  await visit(page, "#/about");
  await expect(page.getByRole("main")).toContainText("HOW TO PLAY");
});

for (const throws of [true, false]) {
  test(`past a limit on history changes that ${throws ? "throws" : "is silent"}, the app goes on and the address catches up`, async ({
    page,
  }) => {
    await limitHistory(page, { throws });
    await page.goto("./#/daily/uk/calendar");
    await button(page, "Earlier month").evaluate(async (earlier) => {
      const later = earlier.closest(".months").querySelector(":scope > :last-child button");
      for (let press = 0; press < 111; press++) await (press % 2 ? later : earlier).click();
    });
    await expect(page.locator(".months h3")).toHaveText("November 2026");
    await expect(page).toHaveURL(/around=2026-12-01$/);

    await pressEnter(link(page.getByRole("navigation"), "Play"));
    await pressEnter(link(page, "Price archive"));
    await page.getByRole("searchbox").pressSequentially("big mac");
    await page.getByRole("combobox", { name: "Country" }).selectOption("United Kingdom");
    await link(page, "Big Mac").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Big Mac");

    await page.evaluate(() => (window.historyChanges = 0));
    await expect(page).toHaveURL(/#\/archive\/uk\/big-mac$/);
    await page.goBack();
    await expect(page.getByRole("searchbox")).toHaveValue("big mac");
    for (const title of [/^Play /, /^Today/]) {
      await page.goBack();
      await expect(page).toHaveTitle(title);
    }
  });
}

test("a share that fails is copied, and one that is cancelled is not", async ({ page }) => {
  await page.goto("./#/archive/uk/big-mac");
  await page.getByText("Found a wrong price?").click();
  for (const [message, isCopied] of [
    ["Share canceled", false],
    ["Abort due to cancellation of share.", false],
    ["Share failed", true],
    ["Internal error: could not connect to Web Share interface.", true],
  ]) {
    await page.evaluate((message) => {
      window.isCopied = false;
      navigator.clipboard.writeText = async () => (window.isCopied = true);
      navigator.share = () => Promise.reject(new DOMException(message, "AbortError"));
    }, message);
    await pressEnter(button(page, "Share"));
    expect(await page.evaluate(() => window.isCopied), message).toBe(isCopied);
  }
});

test("a picture that failed is fetched again when the app wakes", async ({ page, site, allowErrors }) => {
  allowErrors(/Failed to load resource/);
  await startWith(page, classicOf("mouse"));
  site.misbehave(faults.notFound, built.pathOf("classic/mouse.svg"));
  await page.goto("./");
  await expect(page.getByRole("img", { name: "Image Unavailable" })).toBeVisible();
  site.behave();
  await resume(page);
  const picture = page.getByRole("img", { name: "Wireless Mouse" });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test("the end of a game looks for an update", async ({ page }) => {
  await startWith(page, classicOf("mouse"));
  await page.goto("./");
  await page.evaluate(() => addEventListener("shell:check", () => (window.checked = true)));
  await guess(page, "1");
  await advance(page);
  await expect.poll(() => page.evaluate(() => window.checked)).toBe(true);
});

test.describe("installed on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });

  test("there are no install steps, and a file goes by the share sheet or is said to have failed", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.standalone = true;
      navigator.share = async (data) => void (window.shared = data);
    });
    await page.goto("./#/me");
    await expect(page.getByRole("heading", { name: "Me", exact: true })).toBeVisible();
    await expect(page.getByText("Add to Home Screen")).toHaveCount(0);

    await visit(page, "#/archive/uk/big-mac");
    await button(page, "Download CSV").click();
    expect(await page.evaluate(() => window.shared.files[0].name)).toBe("uk-big-mac.csv");
    await page.evaluate(
      () => (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))),
    );
    await button(page, "Download CSV").click();
    await expect(page.getByRole("status")).toHaveText(/^The file wasn’t saved/);
  });
});
