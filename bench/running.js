// The app while it runs: frames, idle work, memory, layout shift and errors.

import { guess, playRounds, visit } from "../tests/e2e/support/app.js";
import { axeViolations } from "../tests/e2e/support/fixtures.js";
import { tour } from "../tests/e2e/support/tour.js";
import { installedPhone, newPhone, open, repeat, report } from "./phone.js";
import { PLAIN } from "./stand-ins.js";

/** Runs in the page: the share of 60 Hz frames that did not come, over three seconds. */
async function droppedFrames() {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  let [now, frames] = [start, 0];
  for (; now - start < 3000; frames++) now = await frame();
  return Math.max(0, 100 - (frames * 100) / Math.round(((now - start) * 60) / 1000));
}

export async function confetti({ browser, site }) {
  const phone = await newPhone(browser, site, { serviceWorkers: "block" });
  const { page: baseline } = await open(phone, PLAIN);
  report(
    "Dropped frames: plain page (baseline)",
    await repeat(3, () => baseline.evaluate(droppedFrames)),
    "%",
  );
  await baseline.close();
  const { page } = await open(phone, "./");
  const samples = await repeat(5, async () => {
    await playRounds(page, 10);
    const dropped = await page.evaluate(droppedFrames);
    await page.getByRole("button", { name: "Play again" }).click();
    return dropped;
  });
  report("Dropped frames: 120 pieces of confetti", samples, "%");
  await phone.close();
}

export async function idle({ browser, site }) {
  const phone = await installedPhone(browser, site);
  for (const [what, address] of [
    ["plain page (baseline)", PLAIN],
    ["a round", "./"],
    ["a receipt", "./#/then/us"],
  ]) {
    const { page, session } = await open(phone, address);
    if (what === "a receipt") await guess(page, "1");
    await session.send("Performance.enable");
    const busy = async () =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
        .value;
    await page.waitForTimeout(4000);
    const samples = await repeat(3, async () => {
      const before = await busy();
      await page.waitForTimeout(3000);
      return (((await busy()) - before) / 3) * 100;
    });
    report(`Main thread busy while idle: ${what}`, samples, "%");
    await page.close();
  }
  await phone.close();
}

/** Runs in the page, to spare a thousand rounds the trip through the driver. */
async function playQuickly(rounds) {
  const press = async (button) => {
    button.click();
    await new Promise(requestAnimationFrame);
  };
  for (let round = 0; round < rounds; round++) {
    if (!document.querySelector("#guess")) await press(document.querySelector(".buttons .primary"));
    document.querySelector("#guess").value = "100";
    await press(document.querySelector("[data-enter]"));
    await press(document.querySelector("[data-enter]"));
  }
}

function exposeWasmMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...values) => {
    const started = await instantiateStreaming(...values);
    window.wasmMemory = started.instance.exports.memory;
    return started;
  };
}

export async function memory({ browser, site }) {
  const phone = await installedPhone(browser, site);
  await phone.addInitScript(exposeWasmMemory);
  // The archive loads every catalogue.
  const { page, session } = await open(phone, "./#/archive");
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  for (let played = 250; played <= 1000; played += 250) {
    for (const [route, rounds] of [
      ["#/", 130],
      ["#/then/tr", 120],
    ]) {
      await visit(page, route);
      await page.evaluate(playQuickly, rounds);
    }
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
    report(`Wasm and JS heap after ${played} rounds`, [(usedSize + wasm) / 1e6], "MB", 24);
  }
  await phone.close();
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
  const shifts = await repeat(6, async (turn) => {
    const { page } = await open(phone, ["./", "./#/daily/uk", "./#/then/tr/today"][turn % 3]);
    await page.waitForTimeout(1000);
    return page.evaluate(() => window.shift).finally(() => page.close());
  });
  report("Layout shift while a game opens", shifts, "");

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
  await phone.close();
}
