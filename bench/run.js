// `cargo xtask bench [-- name…]`: measures dist/ and prints a Markdown table. See docs/performance.md.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { startSite } from "../tests/e2e/support/server.js";
import { input, search } from "./input.js";
import { firstVisit, launch, reload } from "./launch.js";
import { cleanliness, confetti, idle, memory } from "./running.js";
import { PLAIN, plainSite, tenTimesTheCatalogue } from "./stand-ins.js";

const measures = { launch, reload, firstVisit, input, search, confetti, idle, memory, cleanliness };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures);
const unknown = chosen.find((name) => !(name in measures));
if (unknown) {
  console.error(`There is no measure ${unknown}. Choose from: ${Object.keys(measures).join(", ")}`);
  process.exit(2);
}

execFileSync(process.execPath, ["xtask/site/budgets.js"], { stdio: "inherit" });

const [site, largeSite] = [await startSite(), await startSite()];
site.publish(plainSite, `/${PLAIN}`);
largeSite.publish(tenTimesTheCatalogue());
const browser = await chromium.launch(config.use.launchOptions);

console.log(`\nChromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log("| Measure | Median | Spread | Samples | Budget |\n|---|--:|--:|--:|--:|");
for (const name of chosen) await measures[name]({ browser, site, largeSite });

await browser.close();
await Promise.all([site.stop(), largeSite.stop()]);
