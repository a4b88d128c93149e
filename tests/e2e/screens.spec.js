// What holds for every screen: no axe violation, nothing clipped, and no sideways scrolling.

import { advance, button, field, guess, product, visit } from "./support/app.js";
import { dayNumber, NOON, saved, startWith, table, withSettings } from "./support/data.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { addSafeAreas } from "./support/spies.js";
import { tour } from "./support/tour.js";

const SHELVES = ["us", "il", "tr", "uk", "ca", "es"];
const touch = { hasTouch: true, isMobile: true };
const size = (width, height) => ({ viewport: { width, height } });
/** `cargo xtask test matrix` runs every size, theme and language. The usual run takes one of each test. */
const inMatrixUnless = (isUsual) => ({ tag: isUsual ? [] : "@matrix" });

/** Text that leaves the screen or its own box, words broken at the usual text size, and controls too small for a thumb. */
function findFaults() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  // A tall dialog opens scrolled to its main action.
  document.querySelector("dialog[open]")?.scrollTo(0, 0);
  const width = document.documentElement.clientWidth;
  const faults = document.documentElement.scrollWidth > width ? ["scrolls sideways"] : [];
  const isShown = (element) =>
    element.checkVisibility() && !element.closest(".unseen, .waiting, .torn, .prices th");
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (!data.trim() || !isShown(parent)) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const box = parent
      .closest("button, .button, nav a, li, section, .panel, dialog, body")
      .getBoundingClientRect();
    const middle = (text.top + text.bottom) / 2;
    const isAcross = text.left >= Math.max(0, box.left) - 1 && text.right <= Math.min(width, box.right) + 1;
    if (text.width > 0 && !(isAcross && middle > box.top && middle < box.bottom))
      faults.push(`clipped: ${data}`);
    if (getComputedStyle(document.documentElement).fontSize === "32px") continue;
    for (const { 0: word, index } of data.matchAll(/[\p{L}\d%.,?]+/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`broken: ${word}`);
    }
  }
  for (const control of document.querySelectorAll("button, .button, nav a, select, summary")) {
    const { offsetWidth, offsetHeight, textContent } = control;
    if (isShown(control) && Math.min(offsetWidth, offsetHeight) < 44) faults.push(`small: ${textContent}`);
  }
  return faults;
}

/** Controls and refusals that lie under something else, and in a round those that lie off the screen. */
function findCovered() {
  const isRound = document.querySelector(".round .entry");
  const candidates = [
    ...(document.querySelector("dialog[open]") ?? document.querySelector("main")).querySelectorAll(
      "button, .button, input, .refusal, .countdown",
    ),
  ];
  const covered = candidates.filter((element) => {
    if (!element.checkVisibility()) return false;
    if (!isRound) element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    return [top + 4, top + height - 4].some((y) => {
      const topmost = document
        .elementsFromPoint(left + width / 2, y)
        .find((found) => !found.matches(".guard"));
      return (
        !topmost ||
        topmost.closest("footer, .onward, .main-actions, .notices") !==
          element.closest("footer, .onward, .main-actions, .notices")
      );
    });
  });
  scrollTo(0, 0);
  return covered.map((element) => `covered: ${element.textContent || element.ariaLabel || element.id}`);
}

for (const [name, options, { axe = false, largeText = false, notch = false, settings } = {}] of [
  ["a phone with a notch, light, in English", { ...touch }, { axe: true, notch: true }],
  ["375×812 with a notch, in Spanish", { ...touch, ...size(375, 812), locale: "es-ES" }, { notch: true }],
  ["320×568 in Hebrew", { ...touch, ...size(320, 568), locale: "he-IL" }, { axe: true }],
  [
    "320×568, dark, in Turkish",
    { ...touch, ...size(320, 568), colorScheme: "dark", locale: "tr-TR" },
    { axe: true },
  ],
  ["a small phone in landscape", { ...touch, ...size(568, 320), locale: "tr-TR" }],
  ["a tablet", { ...touch, ...size(820, 1180) }],
  ["a desktop, in forced colours", { ...size(1280, 800), forcedColors: "active" }],
  ["200% text", { ...touch, locale: "tr-TR" }, { largeText: true }],
  [
    "390×450, above the phone's own keyboard",
    { ...touch, ...size(390, 450) },
    { settings: { ownKeyboard: "on" } },
  ],
]) {
  test.describe(name, inMatrixUnless(name === "320×568 in Hebrew"), () => {
    test.use(options);

    test(`every screen fits${axe ? ", with no axe violation" : ""}`, async ({ page }) => {
      test.slow();
      if (settings) await withSettings(page, settings);
      if (notch) await addSafeAreas(page);
      if (largeText) {
        const session = await page.context().newCDPSession(page);
        await session.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
      }
      await tour(page, (screen) =>
        test.step(screen, async () => {
          expect.soft(await page.evaluate(findFaults), screen).toEqual([]);
          if (notch) expect.soft(await page.evaluate(findCovered), screen).toEqual([]);
          if (axe) await checkAxe(page);
        }),
      );
      if (largeText) await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    });
  });
}

for (const [name, options, { notch = false, ...settings } = {}] of [
  ["390×844", touch],
  ["390×844 with a notch", touch, { notch: true }],
  ["375×812 with a notch", { ...touch, ...size(375, 812) }, { notch: true }],
  ["320×568", { ...touch, ...size(320, 568) }],
  ["844×390", { ...touch, ...size(844, 390) }],
  ["a desktop", size(1280, 800)],
  ["390×450", { ...touch, ...size(390, 450) }, { ownKeyboard: "on" }],
]) {
  test.describe(name, inMatrixUnless(name === "390×844 with a notch"), () => {
    test.use(options);

    test("a round needs no scrolling, and nothing jumps at its result", async ({ page }) => {
      const overflow = () => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
      await page.clock.setFixedTime(NOON);
      await withSettings(page, { ...settings, introSeen: "on" });
      if (notch) await addSafeAreas(page);
      await page.goto("./#/spree");
      await button(page, "Shop the whole shelf").click();
      for (const route of ["#/daily/il", "#/then/tr/today", "#/spree", "#/"]) {
        await visit(page, route);
        await expect(field(page)).toBeFocused();
        expect(await overflow(), route).toBe(0);
        // The phone's keyboard goes away at a result, and the page grows into its place.
        if (settings.ownKeyboard || route.startsWith("#/then")) continue;
        // Daily's picture gives way to its guesses, and its field stays put through all of them.
        const isDaily = route === "#/daily/il";
        const still = isDaily ? field(page) : product(page);
        const before = await still.boundingBox();
        for (let turn = 0; turn < (isDaily ? 5 : 1); turn++) {
          await guess(page, 9999 - turn);
          expect([await still.boundingBox(), await overflow()], route).toEqual([before, 0]);
        }
        if (!isDaily) await advance(page);
      }
    });
  });
}

for (const [locale, language] of [
  ["en-US", "en"],
  ["tr-TR", "tr"],
  ["he-IL", "he"],
]) {
  test.describe(`320×568 in ${locale}`, inMatrixUnless(language === "en"), () => {
    test.use({ ...touch, ...size(320, 568), locale });

    test("Daily's longest labels need no scrolling", async ({ page }) => {
      const length = (row) =>
        [
          row[`name_${language}`] || row.name_en,
          row[`quantity_${language}`] || row.quantity_en,
          row.name_local,
        ].join("").length;
      const games = {};
      for (const market of SHELVES) {
        const shelf = table(market, "products").filter((row) => row.tags.includes("daily"));
        const longest = shelf.sort((a, b) => length(b) - length(a)).slice(0, 4);
        games[`guessPrice.daily.${market}.2026`] = saved(
          longest.map(({ id }, index) => [dayNumber("2026-09-01") + index, id, 202608, 500, [1], 0, 0]),
        );
      }
      await page.clock.setFixedTime(NOON);
      await startWith(page, games);
      await page.goto("./");
      for (const route of SHELVES.flatMap((market) =>
        [1, 2, 3, 4].map((day) => `#/daily/${market}/2026-09-0${day}`),
      )) {
        await visit(page, route);
        expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), route).toBe(568);
      }
    });
  });
}
