// Draws Classic's first round, which the page itself holds. See docs/offline.md.

import { DARK, draw, partOf, TOUCH } from "./app-in-jsdom.js";

/**
 * @param {import("./app-in-jsdom.js").App} app @param {string[]} codes of the languages
 * @returns {Promise<FirstRounds>}
 */
export async function drawFirstRounds(app, codes) {
  // The photographs would take ten times as long to arrive as these drawings.
  const products = [...app.addresses.keys()].flatMap((name) => name.match(/^classic\/(.+)\.svg$/)?.[1] ?? []);
  /** @type {FirstRounds["languages"]} */
  const languages = {};
  for (const locale of codes) {
    /** @param {string} firstProduct @param {string[]} media the queries that match */
    const visit = async (firstProduct, media = []) => {
      const page = await draw(app, { locale, firstProduct, media });
      // Nothing would take it away once the picture is there.
      page.querySelector(".picture .spinner")?.remove();
      return page;
    };
    /** @type {Record<string, string>} */
    const cards = {};
    for (const product of products) cards[product] = partOf(await visit(product), ".card").outerHTML;
    const phone = await visit(products[0], [TOUCH, DARK]);
    languages[locale] = {
      page: (await visit(products[0])).innerHTML,
      cards,
      withKeypad: partOf(phone, ".entry").outerHTML,
      darkTools: partOf(phone, ".tools").outerHTML,
    };
  }
  return { products, languages };
}
