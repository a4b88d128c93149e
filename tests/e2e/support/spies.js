// Stand-ins for the parts of a phone that a headless browser lacks, and watchers of what it draws.

import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { pause } from "./app.js";
import { fixChance } from "./chance.js";
import { offlineReady } from "./fixtures.js";

/** Gives the page a share sheet. Call before it loads; `sharedBy` then presses a button and reads the sheet. */
export function addShareSheet(page) {
  return page.context().addInitScript(() => {
    navigator.share = async (data) => void (window.shared = data);
  });
}

/** Where the button opens Share's choices, the main one is taken. */
export async function sharedBy(button) {
  await button.page().evaluate(() => delete window.shared);
  await pause(button.page());
  const opensChoices = await button.getAttribute("aria-haspopup");
  await button.press("Enter");
  if (opensChoices) return sharedBy(button.page().locator(".share-choices .primary"));
  // The guard against a second Enter lies in the dialog, which leaves the page a moment after it closes.
  await expect(button.page().locator("dialog:not([open]) .share-choices")).toHaveCount(0);
  const data = await button.page().evaluate(() => window.shared);
  expect(Object.keys(data)).toEqual(["text"]);
  return data.text;
}

export const linkIn = (text) => text.match(/http\S+/)[0];

export async function downloadedBy(button) {
  await pause(button.page());
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.press("Enter")]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Counts the pieces in each frame of confetti. Call before the page loads. */
export function watchConfetti(page) {
  return page.addInitScript(() => {
    window.confettiFrames = [];
    const pen = CanvasRenderingContext2D.prototype;
    for (const name of ["clearRect", "fillRect", "fill"]) {
      const draw = pen[name];
      pen[name] = function (...values) {
        if (name === "clearRect") window.confettiFrames.push(0);
        else if (this.canvas.isConnected) window.confettiFrames[window.confettiFrames.length - 1]++;
        return draw.apply(this, values);
      };
    }
  });
}

/** The most pieces that were in the air at once. */
export const mostConfetti = (page) => page.evaluate(() => Math.max(0, ...window.confettiFrames));

const friendsInTest = new WeakMap();

/** Runs `play` in a browser of a friend's, with storage of its own. */
export async function asFriend(browser, options, play) {
  const context = await browser.newContext(options);
  const number = (friendsInTest.get(test.info()) ?? 0) + 1;
  friendsInTest.set(test.info(), number);
  await fixChance(context, number);
  try {
    await play(await context.newPage());
  } finally {
    await context.close();
  }
}

/** The same, for a friend who has the app installed and opens `address` with no signal. */
export function asOfflineFriend(browser, address, play) {
  return asFriend(browser, { serviceWorkers: "allow" }, async (friend) => {
    await friend.goto(new URL("./", address).href);
    await offlineReady(friend);
    await friend.context().setOffline(true);
    await friend.goto("about:blank");
    await friend.goto(address);
    await play(friend);
  });
}

/** Holds the page's animations still, so that a second press is prompt however busy the machine is. */
export async function holdTheGuard(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

/** A notch and a home bar, as on a current iPhone. */
export async function addSafeAreas(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 59, bottom: 34 } });
}

/** From now on, does as a browser's translator does: each text becomes a <font> that holds it in capitals. */
export function translatePage(page) {
  return page.evaluate(async () => {
    // Google's first adds its tooltip, and then waits for its server.
    document.body.append(Object.assign(document.createElement("div"), { id: "goog-gt-tt" }));
    await new Promise(requestAnimationFrame);
    const translate = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest("font, [translate=no]")) continue;
        const [outer, inner] = [document.createElement("font"), document.createElement("font")];
        inner.textContent = text.data.toUpperCase();
        outer.append(inner);
        text.replaceWith(outer);
      }
    };
    translate();
    const options = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => requestAnimationFrame(translate)).observe(document.body, options);
  });
}

/**
 * From now on, acts as a phone that cannot keep up: all work seems to take over a frame, and presses
 * always come before timers. Needs `page.clock.install`.
 */
export async function fallBehind(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 20);
  });
}

/**
 * Refuses every change of the history after the hundredth, until `window.historyChanges` is set
 * back, as the end of 30 seconds would. WebKit throws, and Chromium ignores the call.
 */
export function limitHistory(page, { throws }) {
  return page.addInitScript((throws) => {
    window.historyChanges = 0;
    for (const name of ["pushState", "replaceState"]) {
      const change = History.prototype[name];
      History.prototype[name] = function (...entry) {
        if (++window.historyChanges <= 100) return change.apply(this, entry);
        const message = `Attempt to use history.${name}() more than 100 times per 30 seconds`;
        if (throws) throw new DOMException(message, "SecurityError");
      };
    }
  }, throws);
}
