// Draws what surrounds Daily's card, which is the same on every date. See docs/offline.md.

import { draw, fileOf, partOf, TOUCH } from "./app-in-jsdom.js";

/** @import { App } from "./app-in-jsdom.js" */

/**
 * What a friend's link adds to the page, which is the same in every market.
 * @param {App} app @param {string} locale @param {string} market
 * @param {string[]} dates one that has no spoiler warning on the next, and that next
 * @param {number} maxGuesses
 */
export async function drawLinkParts(app, locale, market, [linked, date], maxGuesses) {
  /** @param {string} result */
  const visit = (result) => draw(app, { locale, date, hash: `#/daily/${market}/${linked}?r=${result}` });
  const lost = await visit(`${"h".repeat(maxGuesses)}z`);
  const wonAtOnce = partOf(await visit("wz"), ".invitation").outerHTML;
  const wins = Array.from({ length: maxGuesses }, (_, misses) =>
    wonAtOnce.replace(`1/${maxGuesses}`, `${misses + 1}/${maxGuesses}`),
  );
  return {
    lateBadge: partOf(lost, ".modes").outerHTML,
    invitations: [partOf(lost, ".invitation").outerHTML, ...wins],
  };
}

/**
 * @param {Element} usual the page on a desktop, with no setting made
 * @param {App} app @param {import("./app-in-jsdom.js").Visit} visit that gave it
 * @returns {Promise<Omit<DailyFrame, "lateBadge" | "invitations">>}
 */
export async function drawFrame(usual, app, visit) {
  const page = /** @type {Element} */ (usual.cloneNode(true));
  // Each card brings its own.
  for (const selector of [".titles", ".label", ".picture"]) partOf(page, selector).replaceChildren();
  // Only the app can open them.
  for (const dialog of page.querySelectorAll("dialog")) dialog.remove();

  const other = await draw(app, { ...visit, media: [TOUCH], settings: { muted: "on", relaxed: "on" } });
  return {
    page: page.innerHTML,
    style: String(fileOf(app, "style/daily")),
    withKeypad: partOf(other, ".entry").outerHTML,
    mutedTool: partOf(other, ".tools [aria-pressed]").outerHTML,
    relaxedBadge: partOf(other, ".modes").outerHTML,
    relaxedTip: partOf(other, ".tip").outerHTML,
  };
}
