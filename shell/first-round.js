// Shows a newcomer Classic's first round, as the build drew it, while the app loads. See docs/offline.md.

import { pageFrom, replacePart, showEarly } from "./early-round.js";
import { meta, whenParsed } from "./page.js";

const html = document.documentElement;
const CLASSIC = ["", "#/"];

export function showFirstRound() {
  if (!CLASSIC.includes(location.hash)) return;
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  const product = FIRST_PRODUCTS[random % FIRST_PRODUCTS.length];
  // The rest of the page is still on its way.
  new Image().src = meta(`file:classic/${product}.svg`);

  whenParsed(() => {
    html.dataset.firstProduct = product;
    const isStillWanted = () => CLASSIC.includes(location.hash);
    showEarly("classic", draw(product), isStillWanted);
  });
}

/** @param {string} product */
function draw(product) {
  /** @type {FirstRounds["languages"]} */
  const languages = JSON.parse(document.getElementById("first-rounds")?.textContent ?? "");
  const markup = languages[html.lang];
  const page = pageFrom(markup, false);
  replacePart(page, ".card", markup.cards[product]);
  if (html.dataset.theme === "dark") replacePart(page, ".tools", markup.darkTools);
  // The offer is in the money of the language's own country. Elsewhere the app makes the right one.
  if (regionOf(navigator.language) !== regionOf(html.lang)) page.querySelector(".own-prices")?.remove();
  return page;
}

/** @param {string} tag */
function regionOf(tag) {
  try {
    return new Intl.Locale(tag).maximize().region;
  } catch {
    // Some browsers on Linux report a tag such as `en-US@posix`.
    return undefined;
  }
}
