import { appIsUp, expect, offlineReady, test } from "./support/fixtures.js";
import { built, nextRelease } from "./support/releases.js";
import { faults } from "./support/server.js";
import {
  cacheOf,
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
test.beforeEach(({ allowErrors }) => allowErrors(...NETWORK_ERRORS));

/** A file that the first screen does not need, so only the install asks for it. */
const LATE_FILE = built.pathOf("pictures/0");
const offlineState = (page, state) => expect(page.locator("html")).toHaveAttribute("data-offline", state);

async function expectToWorkWithoutHost(page, site) {
  await site.stop();
  await page.reload();
  await appIsUp(page);
  await expectEveryFile(page, built);
}

for (const [name, spoil] of [
  ["is gone", (site) => site.stop()],
  ["hangs", (site) => site.misbehave(faults.hang)],
  ["answers with a login page", (site) => site.misbehave(faults.loginPage)],
]) {
  test(`an installed app launches from any link when the host ${name}`, async ({ page, context, site }) => {
    await install(page);
    await page.close();
    await spoil(site);
    site.requests.length = 0;

    for (const link of ["./?launch", "./index.html", "./#/daily/uk", "./?fbclid=a/b#/then/tr"]) {
      const tab = await context.newPage();
      await tab.goto(link);
      await offlineReady(tab);
      await expect(tab.locator(".splash, .fault")).toHaveCount(0);
      await expectEveryFile(tab, built);
      await tab.close();
    }
    expect(site.requests.filter((path) => path !== "sw.js")).toEqual([]);
  });
}

for (const how of ["cutOff", "truncated", "notFound", "loginPage", "wrongBytes"]) {
  test(`a first install that fails (${how}) makes no release, and is tried again`, async ({ page, site }) => {
    site.misbehave(faults[how], LATE_FILE);
    const installs = await watchInstalls(page);
    await page.goto("./");
    await installs.failed();
    await appIsUp(page);
    await offlineState(page, "pending");
    expect(await releaseCaches(page, site)).toEqual([]);

    site.behave();
    await resume(page);
    await offlineReady(page);
    await expectToWorkWithoutHost(page, site);
  });
}

test("an install that is cut short keeps what it has verified", async ({ page, site }) => {
  site.misbehave(faults.cutOff, LATE_FILE);
  const installs = await watchInstalls(page);
  await page.goto("./");
  await installs.failed();
  await appIsUp(page);

  site.behave();
  site.requests.length = 0;
  await resume(page);
  await offlineReady(page);
  expect(site.requests.filter((path) => path !== "sw.js")).toEqual(["index.html", LATE_FILE]);
  await expectCaches(page, [cacheOf(site.url, built)]);
  await expectToWorkWithoutHost(page, site);
});

test("a download that stalls gives up", async ({ page, context, site }) => {
  // Playwright's clock does not reach a worker, so the host hands this one timers that the test fires.
  const clock = `self.timers = new Set();
    self.setTimeout = (action) => (timers.add(action), action);
    self.clearTimeout = (action) => timers.delete(action);`;
  site.misbehave(({ reply, send }) => send({ ...reply, body: Buffer.from(clock + reply.body) }), "sw.js");
  site.misbehave(faults.stall, LATE_FILE);
  const installs = await watchInstalls(page);
  const started = context.waitForEvent("serviceworker");
  await page.goto("./");
  const worker = await started;
  await expect.poll(() => site.requests).toContain(LATE_FILE);

  await worker.evaluate(() => {
    self.setTimeout = (action) => action();
    for (const action of self.timers) action();
  });
  await installs.failed();
  await offlineState(page, "pending");
});

for (const how of ["addsScripts", "rewritesTags"]) {
  test(`a page that the host has touched (${how}) installs, as it was built`, async ({ page, site }) => {
    site.misbehave(faults[how], /^(index\.html)?$/);
    const asBuilt = String(built.files.get("index.html"));
    const served = await fetch(site.url);
    expect(await served.text()).not.toBe(asBuilt);
    await install(page);

    site.misbehave(faults.hang);
    const launch = await page.reload();
    await appIsUp(page);
    expect(await launch.text()).toBe(asBuilt);
    expect(await page.evaluate(() => window.touched)).toBeUndefined();
  });
}

for (const [name, fault] of [
  ["a login page", faults.loginPage],
  ["missing", faults.notFound],
  [
    "another release's, with scripts added",
    ({ reply, send }) => {
      const body = nextRelease("pictures/0").files.get("index.html");
      faults.addsScripts({ reply: { ...reply, body }, send });
    },
  ],
]) {
  test(`an install is refused when the page is ${name}`, async ({ page, site }) => {
    site.misbehave(fault, "index.html");
    const installs = await watchInstalls(page);
    await page.goto("./");
    await installs.failed();
    await offlineState(page, "pending");
    expect(await releaseCaches(page, site)).toEqual([]);
  });
}

test("an install that hangs is not called ready, and is tried again by the clock", async ({ page, site }) => {
  await page.clock.install();
  site.misbehave(faults.hang, LATE_FILE);
  const installs = await watchInstalls(page);
  await page.goto("./");
  await expect.poll(() => site.requests).toContain(LATE_FILE);
  await offlineState(page, "pending");

  site.misbehave(faults.hangUp, LATE_FILE);
  site.dropConnections();
  await installs.failed();
  site.behave();
  await expect
    .poll(async () => {
      await page.clock.fastForward("01:00");
      return page.locator("html").getAttribute("data-offline");
    })
    .toBe("ready");
});

test("a worker that could not be fetched is tried again when the signal returns", async ({ page, site }) => {
  site.misbehave(faults.loginPage, "sw.js");
  const refused = page.waitForEvent("console", (message) => /MIME type/.test(message.text()));
  await page.goto("./");
  await refused;
  await offlineState(page, "pending");

  site.behave();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await offlineReady(page);
});

test("where there are no service workers the app runs, and claims nothing", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto("./");
  await appIsUp(page);
  await offlineState(page, "unavailable");
});

test("a host may redirect index.html and give the wasm the wrong type", async ({ page, site }) => {
  site.misbehave(faults.redirectToFolder, "index.html");
  site.misbehave(faults.wrongType, /\.wasm$/);
  await install(page);
  await expectToWorkWithoutHost(page, site);
});

test.describe("on a host that allows caching", () => {
  test.use({ hosting: { cacheControl: "max-age=600" } });

  test("the install does not download the app a second time", async ({ page, site }) => {
    await install(page);
    const wasm = site.requests.filter((path) => path.endsWith(".wasm"));
    expect(wasm.toSorted()).toEqual([...built.files.keys()].filter((path) => path.endsWith(".wasm")));
  });
});

test.describe("under a sub-path", () => {
  test.use({ hosting: { base: "/games/guess%20it/" } });

  test("the app installs, and asks for nothing outside its folder", async ({ page, site }) => {
    await install(page);
    expect(site.requests.filter((path) => path.startsWith("/"))).toEqual([]);
    await expectToWorkWithoutHost(page, site);
  });
});

test("copies in other folders, and other apps, keep their caches", async ({ page, context, site }) => {
  await install(page);
  await page.evaluate(() => Promise.all([caches.open("another-app"), caches.open("guess-the-price")]));
  const names = ["another-app", "guess-the-price", cacheOf(site.url, built)];

  const copies = [
    ["/copy/", nextRelease("pictures/0")],
    ["/copy/copy/", nextRelease("pictures/1")],
    ["/copy-2/", built],
  ];
  for (const [folder, release] of copies) {
    site.publish(release, folder);
    await install(page, folder);
    await expectToRun(page, release);
    await expect(page.locator("html")).not.toHaveAttribute("data-update");
    names.push(cacheOf(site.origin + folder, release));
  }

  await site.stop();
  for (const [folder, release] of [["/", built], ...copies]) {
    const tab = await context.newPage();
    await install(tab, folder);
    await expectToRun(tab, release);
    await expectEveryFile(tab, release);
    await tab.close();
  }
  await expectCaches(page, names);
});

test.describe("after the browser evicts the cache", () => {
  const evict = (page, site) => page.evaluate((name) => caches.delete(name), cacheOf(site.url, built));

  test("the next launch fills it again", async ({ page, site }) => {
    await install(page);
    await evict(page, site);
    await install(page);
    await expectToWorkWithoutHost(page, site);
  });

  test("the app stops claiming to be ready until one lost file is back", async ({ page, site }) => {
    await install(page);
    await page.evaluate(
      async ([name, path]) => (await caches.open(name)).delete(path),
      [cacheOf(site.url, built), LATE_FILE],
    );
    site.misbehave(faults.loginPage);
    await resume(page);
    await offlineState(page, "pending");

    site.behave();
    await resume(page);
    await offlineReady(page);
    await expectToWorkWithoutHost(page, site);
  });

  test("a newer release on the host takes its place, with no update to ask about", async ({ page, site }) => {
    await install(page);
    await evict(page, site);
    const next = nextRelease("pictures/0");
    site.publish(next);
    await install(page);
    await expectToRun(page, next);
    await expectCaches(page, [cacheOf(site.url, next)]);
    await expect(page.locator("html")).not.toHaveAttribute("data-update");
  });
});
