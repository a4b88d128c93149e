// A page loads only its part of one market, and asks for it beside the wasm.

import { button, field, guess, playRounds, pressEnter, result } from "./support/app.js";
import { withSettings } from "./support/data.js";
import { expect, offlineReady, test } from "./support/fixtures.js";
import { built } from "./support/releases.js";
import { holdTheApp } from "./support/server.js";

const SHEET = expect.stringMatching(/^pictures\//);

/** The logical names of the catalogues and sheets that the host was asked for, repeats included. */
function contentAsked(site) {
  const names = built.names.filter((name) => /^(catalogue|pictures)\//.test(name));
  const nameOf = (request) => names.filter((name) => request.endsWith(built.pathOf(name)));
  return site.requests.flatMap(nameOf).sort();
}

test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-25T12:00:00Z"));

for (const address of ["#/daily/uk", "#/daily/uk/2027-01-25?s=3", "#/daily"]) {
  test(`${address} fetches only its shelf and its picture, once, beside the wasm`, async ({ page, site }) => {
    await withSettings(page, { shelf: "uk" });
    const files = ["catalogue/uk-core", "catalogue/uk-shelf", SHEET];
    const sendWasm = holdTheApp(site);
    await page.goto(`./${address}`, { waitUntil: "commit" });
    await expect.poll(() => contentAsked(site)).toEqual(files);

    sendWasm();
    await expect(page.locator(".card .sprite svg")).toBeVisible();
    await guess(page, "9999");
    expect(contentAsked(site)).toEqual(files);
  });
}

test("the daily receipt fetches its part beside the wasm, and no more for a guess", async ({
  page,
  site,
}) => {
  const parts = ["us-core", "us-histories", "us-till"].map((part) => `catalogue/${part}`);
  const sendWasm = holdTheApp(site);
  await page.goto("./#/then/us/today", { waitUntil: "commit" });
  await expect.poll(() => contentAsked(site)).toEqual(parts);

  sendWasm();
  await expect(field(page)).toBeVisible();
  await guess(page, "5");
  await expect(result(page)).toContainText("$5.00");
  expect(contentAsked(site).filter((name) => name.startsWith("catalogue/"))).toEqual(parts);
});

test.describe("from the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  /** Its timers never fire, so the app waits for its files however busy the machine is. */
  async function expectNoSpinnerAt(context, address) {
    const page = await context.newPage();
    await page.addInitScript(() => {
      window.setTimeout = () => 0;
      new MutationObserver(() => {
        window.hasWaited ||= document.querySelector("[aria-busy]") !== null;
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto(address);
    await expect(field(page)).toBeVisible();
    expect(await page.evaluate(() => window.hasWaited), address).toBe(false);
    await page.close();
  }

  test("a link, and a game that a launch resumes, are drawn with no spinner first", async ({
    page,
    context,
  }) => {
    await page.goto("./#/spree");
    await offlineReady(page);
    await pressEnter(button(page, "Shop the whole shelf"));
    await playRounds(page, 1);
    for (const address of ["./?launch", "./#/daily", "./#/daily/uk"])
      await expectNoSpinnerAt(context, address);
  });
});
