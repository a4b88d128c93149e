// The games at 200% text, on a phone that lies on its side, and on large screens.

import { advance, button, guess, pressEnter, product, result, title, visit } from "./support/app.js";
import { NOON, sealed, withSettings } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { reveal } from "./support/party.js";
import { quizLink } from "./support/quiz.js";

const touch = { hasTouch: true, isMobile: true };
const size = (width, height) => ({ viewport: { width, height } });
const LONGEST_REMARK =
  "My grandmother kept this very store for forty years, and never once saw such a guess.";

/** Calls `look(name, parts)` on each game's question and answer, with what must be in view there. */
async function playEach(page, look) {
  await page.clock.setFixedTime(NOON);
  await withSettings(page, { introSeen: "on" });
  const question = [page.locator("#product"), page.locator("#guess")];
  const price = result(page).locator(".real-price");
  const round = async (name) => {
    await look(name, question);
    await guess(page, "1234");
    await look(`${name}-result`, [title(page), price]);
  };
  await page.goto("./");
  await expect(page.locator("[data-early]")).toHaveCount(0);
  await round("classic");
  await visit(page, "#/daily/us");
  await look("daily", question);
  for (let turn = 1; turn <= 5; turn++) await guess(page, 9000 + turn);
  await look("daily-guesses-result", [page.locator("#product h2"), page.locator("#guess")]);
  await visit(page, "#/spree");
  await pressEnter(button(page, "Shop the whole shelf"));
  await round("spree");
  await visit(page, sealed("ask", "us/gold/1972-07/1/x"));
  await round("then");
  await visit(page, "#/year/us");
  await look("year", [title(page), page.locator(".year-price"), page.getByRole("slider")]);
  await advance(page);
  await look("year-result", [title(page), price]);
  await visit(page, "#/higher/us");
  await look("higher", [title(page), button(page, "Lower")]);
  await pressEnter(button(page, "Lower"));
  await look("higher-result", [title(page), result(page)]);
  await visit(page, "#/party");
  await pressEnter(button(page, "Start"));
  await look("party-product", [title(page)]);
  await advance(page);
  await advance(page);
  await look("party", question);
  await guess(page, "1234");
  await advance(page);
  await guess(page, "2");
  await reveal(page);
  await look("party-result", []);
  await visit(page, quizLink("play"));
  await round("quiz");
}

/** Words and prices that break over two lines, and what lies under the cashier's longest remark. */
function findFaults(remark) {
  const speech = document.querySelector(".leaning-in .speech");
  if (speech) speech.textContent = remark;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ["scrolls sideways"] : [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".unseen")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{Sc}\d%.,]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`broken: ${word}`);
    }
  }
  const bottom = speech?.getBoundingClientRect().bottom;
  for (const part of document.querySelectorAll(".card > :not([hidden])")) {
    if (part.getBoundingClientRect().top < bottom) faults.push(`covered: ${part.className}`);
  }
  return faults;
}

/** On the screen, and clear of the tabs and of the receipt's buttons. */
function isInView(element) {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const bars = [...document.querySelectorAll("footer, .till .onward")].map((bar) =>
    bar.getBoundingClientRect(),
  );
  const floor = Math.min(...bars.filter((bar) => bar.left < right && bar.right > left).map((bar) => bar.top));
  return top >= 0 && bottom <= floor + 1;
}

for (const [name, options, { text = 16, picture = 0, type = 0 } = {}] of [
  ["200% text", touch, { text: 32, type: 21 }],
  ["200% text at 320×568", { ...touch, ...size(320, 568) }, { text: 32 }],
  ["568×320", { ...touch, ...size(568, 320) }],
  ["844×390", { ...touch, ...size(844, 390) }],
  ["a tablet", { ...touch, ...size(820, 1180) }, { picture: 280, type: 24 }],
  ["a laptop", size(1280, 800), { picture: 220, type: 24 }],
]) {
  test.describe(name, { tag: ["200% text", "568×320", "a laptop"].includes(name) ? [] : "@matrix" }, () => {
    test.use(options);

    test("the question and its answer are in view, whole and uncovered", async ({ page }) => {
      const session = await page.context().newCDPSession(page);
      await session.send("Page.setFontSizes", { fontSizes: { standard: text } });
      await playEach(page, async (screen, parts) => {
        for (const part of parts) await expect(part).toBeVisible();
        expect.soft(await page.evaluate(findFaults, LONGEST_REMARK), screen).toEqual([]);
        for (const part of parts) expect.soft(await part.evaluate(isInView), `${screen}: ${part}`).toBe(true);
        if (parts.length === 0) return;
        const fontSize = await title(page).evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
        expect.soft(fontSize, screen).toBeGreaterThanOrEqual(type);
        if (screen.endsWith("-result")) return;
        const { width, height } = await product(page).locator(".picture:visible").boundingBox();
        expect.soft(Math.min(width, height), screen).toBeGreaterThanOrEqual(picture);
      });
    });
  });
}
