// Takes the README's and the manifest's screenshots of dist/. It needs ImageMagick and fonts: see docs/development.md.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { inRepository } from "../xtask/site/files.js";
import { advance, appIsUp, guess, playRounds, rows, visit } from "./e2e/support/app.js";
import { asked, dailyOf, sealed, withSettings } from "./e2e/support/data.js";
import { callPair } from "./e2e/support/higher.js";
import { startSite } from "./e2e/support/server.js";
import { fixChance } from "./e2e/support/chance.js";

/** In the past, so that the pictures give no puzzle away, and with no puzzle that covers petrol's chart. */
const DATE = "2026-10-21";
const RAW = inRepository("test-results/screenshots");
const FONTS = process.env.FONTS ?? "/usr/share/fonts/truetype";
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Played in this order, so that Today has something to show. */
const SCENES = {
  async classic(page) {
    await playRounds(page, 2, async () => ((await asked(page, "classic")).price * 1.08).toFixed(0));
    await page.keyboard.type("149");
  },
  async daily(page) {
    await visit(page, "#/daily/us");
    for (const times of [2.2, 0.6, 1.1]) await guess(page, (dailyOf("us", DATE).price * times).toFixed(2));
    await rows(page).nth(2).waitFor();
  },
  async receipt(page) {
    await visit(page, sealed("ask", "tr/petrol/2017-01/1/x"));
    await guess(page, "4.50");
  },
  async higher(page) {
    await visit(page, "#/higher/world");
    for (let call = 0; call < 2; call++) await callPair(page, "higher.world", true);
    if ((await page.locator("[data-arrow]").count()) === 0) await advance(page);
  },
  today: (page) => visit(page, "#/today"),
};

async function photograph(browser, site, device, prefix) {
  const options = {
    baseURL: site.url,
    locale: "en-US",
    timezoneId: "UTC",
    reducedMotion: "reduce",
    bypassCSP: true,
  };
  const page = await browser.newPage({ ...options, ...device });
  await page.clock.setFixedTime(`${DATE}T09:00:00Z`);
  await fixChance(page.context());
  await withSettings(page, { introSeen: "on" });
  await page.goto("./");
  await appIsUp(page);
  await page.locator("html[data-offline=ready]").waitFor();
  await page.reload();
  for (const [name, play] of Object.entries(SCENES)) {
    await play(page);
    await page.waitForFunction(() => !document.querySelector(".sprite:empty, .spinner"));
    // News of a badge would cover the title.
    const style = ".badge-news { display: none }";
    await page.screenshot({ path: `${RAW}/${prefix}-${name}.png`, animations: "disabled", style });
  }
  await page.close();
}

/** Writes a Fontconfig file that offers only an Android phone's fonts, and returns its path. */
function phoneFonts() {
  const folders = ["roboto", "noto"].map((name) => `${FONTS}/${name}`);
  const missing = folders.find((folder) => !existsSync(folder));
  if (missing) throw new Error(`There is no ${missing}. docs/development.md lists the fonts to install.`);
  const alias = ([name, font]) =>
    `<alias><family>${name}</family><prefer><family>${font}</family></prefer></alias>`;
  const fonts = {
    "system-ui": "Roboto",
    "sans-serif": "Roboto",
    sans: "Roboto",
    monospace: "Noto Sans Mono",
  };
  const settings = [
    ...folders.map((folder) => `<dir>${folder}</dir>`),
    ...Object.entries(fonts).map(alias),
    `<cachedir>${RAW}/fonts</cachedir>`,
  ];
  writeFileSync(`${RAW}/fonts.conf`, `<fontconfig>${settings.join("")}</fontconfig>`);
  return `${RAW}/fonts.conf`;
}

/** A palette makes a PNG a third of the size. */
function save(path, names, ...steps) {
  const sources = names.map((name) => `${RAW}/${name}.png`);
  const palette = ["+dither", "-colors", "255", "-strip"];
  execFileSync("convert", [...sources, ...steps, ...palette, `PNG8:${inRepository(path)}`]);
}

mkdirSync(RAW, { recursive: true });
const env = { ...process.env, FONTCONFIG_FILE: phoneFonts() };
const site = await startSite();
const browser = await chromium.launch({ ...config.use.launchOptions, env });
await photograph(browser, site, PHONE, "phone");
await photograph(browser, site, DESKTOP, "desktop");
await browser.close();
await site.stop();

save("assets/screenshots/narrow.png", ["phone-today"]);
save("assets/screenshots/classic.png", ["phone-classic"]);
save("assets/screenshots/higher.png", ["phone-higher"]);
save("assets/screenshots/wide.png", ["desktop-today"]);
const strip = ["today", "classic", "daily", "receipt", "higher"].map((name) => `phone-${name}`);
save("docs/screenshot.png", strip, "-resize", "50%", "-bordercolor", "#2b2118", "-border", "6", "+append");
