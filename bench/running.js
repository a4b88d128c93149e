// The app while it runs: frames, idle work, memory, layout shift and errors.

import { advance, appIsUp, button, guess, playRounds, pressEnter, visit } from "../tests/e2e/support/app.js";
import { axeViolations } from "../tests/e2e/support/fixtures.js";
import { tour } from "../tests/e2e/support/tour.js";
import { installedPhone, newPhone, newTab, open, openPlain } from "./phone.js";
import { report } from "./report.js";
import { inTurns, narrow } from "./sampling.js";
import { archive, classic, daily, freePlay, plain } from "./screens.js";

const DROPPED_FRAMES_BUDGET = 2;
const MEMORY_BUDGET_MB = 24;

/** Runs in the page: the share of 60 Hz frames that did not come, over three seconds. */
async function droppedFrames() {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  let [now, frames] = [start, 0];
  for (; now - start < 3000; frames++) now = await frame();
  return Math.max(0, 100 - (frames * 100) / Math.round(((now - start) * 60) / 1000));
}

/** The shower that ends Classic. */
export async function confetti({ browser, site, ...sampling }) {
  const phone = await newPhone(browser, site, { serviceWorkers: "block" });
  const [plainTab, gameTab] = [await openPlain(browser, site), await open(phone, classic)];
  const samples = await inTurns([plainTab, gameTab], { ...sampling, seconds: 26 }, async (tab) => {
    if (tab === gameTab) {
      await playRounds(tab.page, 9);
      await guess(tab.page, "1");
    }
    await tab.slowDown();
    if (tab === gameTab) await advance(tab.page);
    const dropped = await tab.page.evaluate(droppedFrames);
    await tab.speedUp();
    if (tab === gameTab) await pressEnter(button(tab.page, "Play again"));
    return dropped;
  });
  report("Dropped frames: baseline", samples.get(plainTab), "%");
  report("Dropped frames: confetti", samples.get(gameTab), "%", DROPPED_FRAMES_BUDGET);
}

export async function idle({ browser, site, ...sampling }) {
  const phone = await installedPhone(browser, site);
  for (const screen of narrow([plain, classic, freePlay], sampling)) {
    const { page, session, slowDown } = await open(phone, screen);
    if (screen === freePlay) await guess(page, "1");
    await session.send("Performance.enable");
    const busySeconds = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "TaskDuration").value;
    };
    // A receipt takes a while to print.
    await page.waitForTimeout(screen === freePlay ? 4000 : 1000);
    await slowDown();
    const before = await busySeconds();
    await page.waitForTimeout(2000);
    report(
      `Main thread busy while idle: ${screen.name}`,
      [(((await busySeconds()) - before) / 2) * 100],
      "%",
    );
    await page.close();
  }
}

/** Runs in the page, to spare a thousand rounds the trip through the driver. */
async function playQuickly(rounds) {
  const find = async (selector) => {
    if (!document.querySelector(selector)) await window.stopwatch.whenPainted([selector]);
    return document.querySelector(selector);
  };
  const press = async (selector) => {
    (await find(selector)).click();
    await window.scheduler.postTask(() => {});
  };
  for (let round = 0; round < rounds; round++) {
    if (document.querySelector("#name")) await press(".buttons .primary");
    (await find("#guess")).value = "100";
    await press(".entry [data-enter]");
    await press("[data-enter]:not(.entry *)");
  }
}

/** Runs in the page. The core starts first, and its chunks share its memory. */
function keepWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    window.wasmMemory ??= instance.exports.memory;
    return instance;
  };
}

/** The JavaScript heap and the wasm's memory, after a garbage collection. */
async function megabytesUsed(page, session) {
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + (await page.evaluate(() => window.wasmMemory.buffer.byteLength))) / 1e6;
}

export async function memory({ browser, site }) {
  const phone = await installedPhone(browser, site);
  await phone.addInitScript(keepWasmMemory);
  // The archive loads every catalogue.
  const { page, session } = await open(phone, archive);
  for (let played = 250; played <= 1000; played += 250) {
    for (const [route, rounds] of [
      ["#/", 130],
      ["#/then/tr", 120],
    ]) {
      await visit(page, route);
      await page.evaluate(playQuickly, rounds);
    }
    report(
      `Wasm and JS heap after ${played} rounds`,
      [await megabytesUsed(page, session)],
      "MB",
      MEMORY_BUDGET_MB,
    );
  }
}

function watchLayoutShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
}

export async function cleanliness({ browser, site }) {
  const phone = await newPhone(browser, site, { timezoneId: "UTC" });
  await phone.addInitScript(watchLayoutShifts);
  for (const screen of [classic, daily]) {
    const { page, slowDown, load } = await newTab(phone, screen);
    await slowDown();
    await load();
    await appIsUp(page);
    await page.waitForTimeout(1000);
    report(`Layout shift while it opens: ${screen.name}`, [await page.evaluate(() => window.shift)], "");
    await page.close();
  }

  const counts = { "Third-party requests": 0, "Console errors": 0, "Axe violations": 0 };
  phone.on(
    "request",
    (request) => (counts["Third-party requests"] += !request.url().startsWith(site.origin)),
  );
  phone.on("console", (message) => (counts["Console errors"] += message.type() === "error"));
  phone.on("weberror", () => counts["Console errors"]++);
  const page = await phone.newPage();
  await tour(page, async () => {
    const violations = await axeViolations(page);
    counts["Axe violations"] += violations.length;
  });
  for (const [what, count] of Object.entries(counts)) report(`${what}, over every screen`, [count], "", 0);
}
