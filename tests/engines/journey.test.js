// The main journey in Firefox and WebKitGTK, in English and Hebrew: load, go offline, play each game, reload.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { startSite } from "../e2e/support/server.js";
import { GAMES } from "./games.js";
import { playerOf } from "./player.js";
import { openBrowser } from "./webdriver.js";

const SCREENSHOTS = "test-results/engines";
const DIRECTIONS = { en: "ltr", he: "rtl" };

const engines = {
  Firefox: [["geckodriver"], { "moz:firefoxOptions": { args: ["-headless"] } }],
  WebKitGTK: [["xvfb-run", "--auto-servernum", "WebKitWebDriver"], {}],
};

/** Runs in the page. */
function describePage() {
  return {
    address: location.href,
    shell: { ...document.documentElement.dataset },
    hasWorker: Boolean(navigator.serviceWorker?.controller),
    focus: document.activeElement?.outerHTML.slice(0, 200),
    errors: window.errors,
    text: document.body.innerText.replace(/\s+/g, " ").slice(0, 600),
  };
}

/** Does one part of the journey and leaves its screenshot. A failure says all that can be known about it. */
async function attempt(browser, name, play) {
  const path = `${SCREENSHOTS}/${name}.png`;
  const photograph = async () => writeFileSync(path, await browser.screenshot());
  try {
    await play();
    await photograph();
  } catch (error) {
    const unknown = (cause) => `none (${cause.message})`;
    const lines = [
      `${name}: ${error.message}`,
      `Page: ${await browser.evaluate(describePage).then((page) => JSON.stringify(page, null, 2), unknown)}`,
      `Screenshot: ${await photograph().then(() => path, unknown)}`,
      `The driver's last output:\n${browser.lastOutput()}`,
    ];
    throw new Error(lines.join("\n"), { cause: error });
  }
}

for (const [engine, launch] of Object.entries(engines)) {
  for (const [language, direction] of Object.entries(DIRECTIONS)) {
    test(`every game plays offline in ${engine} (${language})`, async (context) => {
      const site = await startSite({ base: "/games/price/" });
      context.after(() => site.stop());
      const browser = await openBrowser(...launch);
      context.after(() => browser.quit());
      context.diagnostic(`${engine} ${browser.version}`);
      mkdirSync(SCREENSHOTS, { recursive: true });
      const player = playerOf(browser, site.url, language);

      await attempt(browser, `${engine}-${language}-install`, async () => {
        await browser.go(`${site.url}#/settings`);
        await player.find("html[data-offline=ready]");
        await site.stop();
        await player.reload();
        await player.choose(player.words.own_name);
        await player.open("#/me");
        await player.see(player.words.offline_ready);
        assert.equal(await browser.evaluate(() => getComputedStyle(document.body).direction), direction);
      });

      for (const [game, play] of Object.entries(GAMES)) {
        await attempt(browser, `${engine}-${language}-${game}`, async () => {
          const kept = await play(player);
          await player.see(kept);
          assert.deepEqual(await player.errors(), [], "the page logged errors");
          await player.reload();
          await player.see(kept);
          await player.settle();
        });
      }
    });
  }
}
