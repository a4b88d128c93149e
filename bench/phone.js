// The phone that the benchmark plays on.

import { button, field, playRounds, pressEnter, visit } from "../tests/e2e/support/app.js";
import { saved } from "../tests/e2e/support/data.js";
import { offlineReady } from "../tests/e2e/support/fixtures.js";
import { plain } from "./screens.js";
import { PLAIN } from "./stand-ins.js";
import { addStopwatch, startWatching } from "./stopwatch.js";

const CPU_SLOWDOWN = 4;

export async function newPhone(browser, site, options = {}) {
  const phone = await browser.newContext({
    baseURL: site.url,
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    locale: "en-US",
    ...options,
  });
  await phone.addInitScript(addStopwatch);
  return phone;
}

/** Runs in the page. */
export function replaceStorage(items) {
  localStorage.clear();
  for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
}

/** Runs `script` on the app's origin, without starting the app. */
export async function inStorage(phone, script, argument) {
  const page = await phone.newPage();
  await page.goto(PLAIN);
  const value = await page.evaluate(script, argument);
  await page.close();
  return value;
}

/** A returning player's: it has the app cached, `items` in storage, and Classic and a Spree under way. */
export async function installedPhone(browser, site, items = {}) {
  const phone = await newPhone(browser, site);
  await inStorage(phone, replaceStorage, { "guessPrice.settings": saved({ introSeen: "on" }), ...items });
  const page = await phone.newPage();
  await page.goto("./");
  await offlineReady(page);
  await playRounds(page, 1);
  await visit(page, "#/spree");
  await pressEnter(button(page, "Shop the whole shelf"));
  await field(page).waitFor();
  await page.close();
  return phone;
}

/** A phone on which the plain page's own service worker answers for it. */
export async function plainPhone(browser, site) {
  const phone = await newPhone(browser, site);
  const page = await phone.newPage();
  await page.goto(PLAIN);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("sw.js");
    await navigator.serviceWorker.ready;
  });
  await page.close();
  return phone;
}

/**
 * A blank tab that will time `screen`. A slowed tab keeps a core busy, so slow only one at a time.
 * One that lies behind another is drawn once a second, so give each open tab a phone of its own.
 */
export async function newTab(phone, screen) {
  const page = await phone.newPage();
  const session = await phone.newCDPSession(page);
  await page.addInitScript(startWatching, screen.moments);
  const setSlowdown = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
  /** Milliseconds from the start of navigation until one of the screen's moments was painted. */
  const timeOf = (moment) => page.evaluate((moment) => window.times[moment], moment);
  return {
    page,
    session,
    timeOf,
    slowDown: () => setSlowdown(CPU_SLOWDOWN),
    speedUp: () => setSlowdown(1),
    async load() {
      await page.goto(screen.address, { waitUntil: "commit" });
      return timeOf("ready");
    },
  };
}

/** A tab that shows `screen`, at full speed. */
export async function open(phone, screen) {
  const tab = await newTab(phone, screen);
  await tab.load();
  // A round may show before the app has started.
  await tab.page.locator("[data-early]").waitFor({ state: "detached" });
  return tab;
}

export const openPlain = async (browser, site) => open(await plainPhone(browser, site), plain);
