// Shows a newcomer Classic's first round, as the build drew it, while the app loads. See docs/offline.md.

import { takeEarlyInput } from "./early-input.js";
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
    const root = document.getElementById("app");
    if (!root || html.dataset.fault) return;
    const splash = [...root.childNodes];
    draw(root, product);
    html.dataset.firstProduct = product;
    addEventListener("shell:started", () => delete html.dataset.firstProduct);
    const giveUp = takeEarlyInput(root);

    // A tab was pressed.
    addEventListener("hashchange", () => {
      if (CLASSIC.includes(location.hash) || !giveUp()) return;
      delete html.dataset.firstProduct;
      root.replaceChildren(...splash);
    });
  });
}

/** @param {HTMLElement} root @param {string} product */
function draw(root, product) {
  /** @type {FirstRounds["languages"]} */
  const languages = JSON.parse(document.getElementById("first-rounds")?.textContent ?? "");
  const { page, cards, withKeypad, darkTools } = languages[html.lang];
  /** @param {string} selector @param {string} markup */
  const replace = (selector, markup) => {
    /** @type {Element} */ (root.querySelector(selector)).outerHTML = markup;
  };
  const isTouch = matchMedia("(pointer: coarse)").matches;
  html.dataset.keys = isTouch ? "keypad" : "own";
  root.innerHTML = page;
  replace(".card", cards[product]);
  if (isTouch) replace(".entry", withKeypad);
  if (html.dataset.theme === "dark") replace(".tools", darkTools);
  // The offer is in the money of the language's own country. Elsewhere the app makes the right one.
  if (regionOf(navigator.language) !== regionOf(html.lang)) root.querySelector(".own-prices")?.remove();
  // Only the app can work them.
  for (const tool of root.querySelectorAll(".tools button")) tool.setAttribute("disabled", "");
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
