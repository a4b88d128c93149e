import { appIsUp, applyUpdate, expect, offlineReady, test } from "./support/fixtures.js";
import { built, nextRelease } from "./support/releases.js";
import { faults } from "./support/server.js";
import {
  cacheNames,
  cacheOf,
  checkForUpdate,
  expectCaches,
  expectEveryFile,
  expectToRun,
  install,
  NETWORK_ERRORS,
  releaseCaches,
  resume,
  watchInstalls,
} from "./support/worker.js";

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ page }) => install(page));

const CHANGED = "catalogue/uk-shelf";
const next = nextRelease(CHANGED);
const html = (page) => page.locator("html");

async function offer(page, site, release) {
  site.publish(release);
  await checkForUpdate(page);
  await expect.poll(() => cacheNames(page)).toContain(cacheOf(site.url, release));
  await expect(html(page)).toHaveAttribute("data-update");
}

test("a new release waits until the player takes it, and the old cache then goes", async ({ page, site }) => {
  await expect(html(page)).not.toHaveAttribute("data-update");
  await page.evaluate(() => (window.sameVisit = true));
  await offer(page, site, next);
  expect(await page.evaluate(() => window.sameVisit)).toBe(true);

  await site.stop();
  await page.reload();
  await expectToRun(page, built);
  await applyUpdate(page);
  await expectToRun(page, next);
  await offlineReady(page);
  await expectEveryFile(page, next);
  await expectCaches(page, [cacheOf(site.url, next)]);
  await expect(html(page)).not.toHaveAttribute("data-update");
});

test("a launch finds a new release, and the launch after that runs it", async ({ page, context, site }) => {
  site.publish(next);
  await page.reload();
  await expect(html(page)).toHaveAttribute("data-update");
  await expectToRun(page, built);

  const installs = await watchInstalls(await context.newPage());
  await page.close();
  await installs.replaced();
  const relaunched = await context.newPage();
  await install(relaunched);
  await expectToRun(relaunched, next);
});

test("an app that is resumed finds new prices, and downloads only them", async ({ page, site }) => {
  site.publish(next);
  site.requests.length = 0;
  await resume(page);
  await expect(html(page)).toHaveAttribute("data-update");
  expect(site.requests.filter((path) => path !== "sw.js").sort()).toEqual([
    next.pathOf(CHANGED),
    "index.html",
  ]);
});

test("a check that finds nothing asks for the worker alone", async ({ page, site }) => {
  site.requests.length = 0;
  await checkForUpdate(page);
  await expect.poll(() => site.requests).toContain("sw.js");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  expect(new Set(site.requests)).toEqual(new Set(["sw.js"]));
});

test("checks beyond the ration wait their turn, and then find a release", async ({ page, site }) => {
  await page.clock.install();
  await install(page);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const counted = { checks: 0 };
    // Stands in for a host with nothing new.
    registration.update = async () => counted.checks++;
    for (let game = 0; game < 50; game++) dispatchEvent(new Event("shell:check"));
    window.counted = counted;
  });
  const checks = () => page.evaluate(() => window.counted.checks);
  await expect.poll(checks).toBeGreaterThanOrEqual(5);
  // The launch's own check may be among them.
  expect(await checks()).toBeLessThanOrEqual(6);

  await page.evaluate(async () => delete (await navigator.serviceWorker.ready).update);
  site.publish(next);
  await page.clock.fastForward("05:00");
  await expect(html(page)).toHaveAttribute("data-update");
});

test("another tab plays on in the old release, whose cache stays until it leaves", async ({
  page,
  context,
  site,
}) => {
  const other = await context.newPage();
  await install(other);
  await other.evaluate(() => (window.sameVisit = true));
  await offer(page, site, next);
  await site.stop();
  await applyUpdate(page);
  await offlineReady(page);

  await expect(html(other)).toHaveAttribute("data-update");
  expect(await other.evaluate(() => window.sameVisit)).toBe(true);
  await expectEveryFile(other, built);
  await expectCaches(page, [cacheOf(site.url, built), cacheOf(site.url, next)]);

  await applyUpdate(other);
  await expectToRun(other, next);
  await expectCaches(page, [cacheOf(site.url, next)]);
});

test("a release that was never taken gives way to a later one", async ({ page, site }) => {
  const later = nextRelease("pictures/0", undefined, next);
  await offer(page, site, next);
  const installs = await watchInstalls(page);
  await offer(page, site, later);
  await installs.replaced();
  await applyUpdate(page);
  await expectToRun(page, later);
  await expectCaches(page, [cacheOf(site.url, later)]);
});

for (const how of ["cutOff", "truncated", "notFound", "loginPage", "wrongBytes"]) {
  test(`an update that fails (${how}) leaves the old release whole`, async ({ page, site, allowErrors }) => {
    allowErrors(...NETWORK_ERRORS);
    const installs = await watchInstalls(page);
    site.publish(next);
    site.misbehave(faults[how], next.pathOf(CHANGED));
    await checkForUpdate(page);
    await installs.failed();

    await install(page);
    await expectToRun(page, built);
    await expectEveryFile(page, built);
    await expect(html(page)).not.toHaveAttribute("data-update");
    expect(await releaseCaches(page, site)).toEqual([cacheOf(site.url, built)]);

    site.behave();
    // A check that joins a failing one fails with it, as the launch's own may still be doing.
    await expect
      .poll(async () => {
        await resume(page);
        return html(page).getAttribute("data-update");
      })
      .toBe("");
    await applyUpdate(page);
    await expectToRun(page, next);
  });
}

test("a host that still serves the old page beside the new worker makes no mixed release", async ({
  page,
  site,
}) => {
  const installs = await watchInstalls(page);
  site.publish(next);
  site.misbehave(({ reply, send }) => send({ ...reply, body: built.files.get("index.html") }), "index.html");
  await checkForUpdate(page);
  await installs.failed();
  await expect(html(page)).not.toHaveAttribute("data-update");
  expect(await releaseCaches(page, site)).toEqual([cacheOf(site.url, built)]);
});

test.describe("on a host that allows caching", () => {
  test.use({ hosting: { cacheControl: "max-age=600" } });

  test("stale files in the HTTP cache stay out of the new release", async ({ page, site }) => {
    await offer(page, site, next);
    await applyUpdate(page);
    await expectToRun(page, next);
  });
});

test("Reload after a crash takes a waiting release", async ({ page, site }) => {
  await offer(page, site, next);
  await page.evaluate(() => dispatchEvent(new Event("shell:crash")));
  await page.getByRole("button", { name: "Reload" }).click();
  await expectToRun(page, next);
  await appIsUp(page);
});

test("a release whose code cannot load still finds the one that mends it", async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(/Broken release/);
  const broken = nextRelease("app.js", () => "throw new Error('Broken release')");
  await offer(page, site, broken);
  await page.evaluate(() => dispatchEvent(new Event("shell:update")));
  await expectToRun(page, broken);

  await offer(page, site, next);
  await page.getByRole("button", { name: "Retry" }).click();
  await expectToRun(page, next);
  await appIsUp(page);
});
