// What every spec imports. Each test gets a host of its own, and fails if the page misbehaves.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { fixChance } from "./chance.js";
import { startSite } from "./server.js";

export { expect };
export { appIsUp, applyUpdate } from "./app.js";

export const test = base.extend({
  /** Options for `startSite`, as in `test.use({ hosting: { base: "/games/price/" } })`. */
  hosting: [{}, { option: true }],

  site: async ({ hosting }, use) => {
    const site = await startSite(hosting);
    await use(site);
    await site.stop();
  },

  context: async ({ context }, use) => {
    await fixChance(context);
    await use(context);
  },

  /** So that `page.goto("./#/daily")` works. */
  baseURL: ({ site }, use) => use(site.url),

  /** Fails the test on any error or third-party request, but those that match `allowErrors(/pattern/)`. */
  allowErrors: [
    async ({ context, site }, use) => {
      const problems = [];
      const allowed = [];
      context.on("console", (message) => {
        if (message.type() === "error") problems.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (event) => problems.push(`Uncaught ${event.error().stack || event.error()}`));
      context.on("request", (request) => {
        const { protocol, origin } = new URL(request.url());
        if (protocol !== "data:" && origin !== site.origin)
          problems.push(`Third-party request: ${request.url()}`);
      });
      await context.addInitScript(() => {
        // Chromium has a share sheet on macOS and Windows. A test that wants one adds its own.
        delete Navigator.prototype.share;
        addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
          console.error(`Content Security Policy: ${violatedDirective} blocked ${blockedURI}`),
        );
      });

      await use((...patterns) => allowed.push(...patterns));
      expect(problems.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until the whole release is cached and answers this page. Needs `serviceWorkers: "allow"`. */
export async function offlineReady(page) {
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toBe(new URL("sw.js", page.url()).href);
}

export async function checkAxe(page) {
  expect.soft(await axeViolations(page)).toEqual([]);
}

/** The page as it stands, against axe's default rules and WCAG 2.2's target size. */
export async function axeViolations(page) {
  // Evaluated, not added as a script, so that the page's policy stays in force.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // Contrast is only meaningful once things have faded in.
    const ending = document
      .getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
    for (const animation of ending) animation.finish();
    const options = {
      preload: false,
      resultTypes: ["violations"],
      rules: { "target-size": { enabled: true } },
    };
    // A sticky bar lies over whatever is scrolled under it. axe allows for that only in a fixed one.
    const bars = [...document.querySelectorAll("body *")].filter(
      (element) => getComputedStyle(element).position === "sticky",
    );
    for (const { style } of bars) style.position = "static";
    const { violations } = await window.axe.run(options);
    for (const { style } of bars) style.position = "";
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  });
}
