// The reminder, as a calendar reads it.

import { readFileSync } from "node:fs";
import ICAL from "ical.js";
import { button } from "./support/app.js";
import { NOON } from "./support/data.js";
import { expect, offlineReady, test } from "./support/fixtures.js";
import { faults } from "./support/server.js";
import { downloadedBy } from "./support/spies.js";
import { NETWORK_ERRORS, resume } from "./support/worker.js";

const timezoneId = "Asia/Jerusalem";
test.use({ timezoneId });
test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test("it rings at the chosen time on every day of ten years, by the file's own zone", async ({ page }) => {
  await page.goto("./#/routine");
  await page.getByLabel("Time").fill("07:35");
  const { bytes } = await downloadedBy(button(page, "Add to calendar"));
  const calendar = new ICAL.Component(ICAL.parse(String(bytes)));
  const event = new ICAL.Event(calendar.getFirstSubcomponent("vevent"));
  expect(event.startDate.zone.tzid).toBe(timezoneId);

  const clock = new Intl.DateTimeFormat("en-GB", { timeZone: timezoneId, timeStyle: "short" });
  const times = [];
  const days = event.iterator();
  for (let day = days.next(); day; day = days.next()) times.push(clock.format(day.toJSDate()));
  expect([times.length, ...new Set(times)]).toEqual([3654, "07:35"]);
});

test.describe("installed on an iPhone", () => {
  test.use({
    serviceWorkers: "allow",
    userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1",
  });

  test("it comes from the worker as a calendar, and links nowhere", async ({ page, site, allowErrors }) => {
    allowErrors(...NETWORK_ERRORS);
    await page.addInitScript(() => (navigator.standalone = true));
    site.misbehave(faults.notFound, "sw.js");
    await page.goto("./#/routine");
    await page.getByLabel("Time").press("Enter");
    await expect(page.getByRole("alert")).toContainText("isn’t ready for offline yet");

    site.behave();
    await resume(page);
    await offlineReady(page);
    // Chromium downloads what an iPhone shows.
    const opened = page.waitForEvent("download");
    await button(page, "Add to calendar").click();
    const download = await opened;
    expect(download.url()).toContain(`${site.url}reminder.ics?`);
    const text = readFileSync(await download.path(), "utf8");
    expect(text).toContain(`DTSTART;TZID=${timezoneId}:`);
    expect(text).not.toContain("http");
    await expect(page.getByRole("alert")).toHaveCount(0);

    const answerTo = (text) =>
      page.evaluate(async (text) => {
        const response = await fetch(`reminder.ics?text=${encodeURIComponent(text)}`);
        const headers = ["Content-Type", "X-Content-Type-Options"].map((name) => response.headers.get(name));
        return [...headers, await response.text()];
      }, text);
    const script = "<script>alert(1)</script>";
    const disguised = text.replace("SUMMARY:", `SUMMARY:${script}`);
    expect(await answerTo(disguised)).toEqual(["text/calendar; charset=utf-8", "nosniff", disguised]);
    expect(await answerTo(script + text)).toEqual([null, null, ""]);
  });
});
