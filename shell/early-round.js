// Shows a round that the build has drawn, until the app draws the same one. See docs/offline.md.

import { takeEarlyInput } from "./early-input.js";
import { isServedByOwnWorker } from "./page.js";

const html = document.documentElement;

/**
 * A page that is not yet shown, with the keys that this device gets.
 * @param {{ page: string, withKeypad: string }} markup @param {boolean} prefersOwnKeyboard
 */
export function pageFrom(markup, prefersOwnKeyboard) {
  const page = document.createElement("div");
  page.innerHTML = markup.page;
  if (matchMedia("(pointer: coarse)").matches && !prefersOwnKeyboard)
    replacePart(page, ".entry", markup.withKeypad);
  return page;
}

/** @param {Element} page @param {string} selector @param {string} markup */
export function replacePart(page, selector, markup) {
  partOf(page, selector).outerHTML = markup;
}

/** @param {Element} page @param {string} selector */
export function partOf(page, selector) {
  return /** @type {Element} */ (page.querySelector(selector));
}

/**
 * Puts `page` in the splash's place.
 * @param {"classic" | "daily"} game @param {Element} page
 * @param {() => boolean} isStillWanted asked when the address changes
 */
export function showEarly(game, page, isStillWanted) {
  const root = document.getElementById("app");
  if (!root || html.dataset.fault) return;
  // The app says whether it works offline only on the visit that installs it.
  if (isServedByOwnWorker()) page.querySelector(".readiness")?.remove();
  // Only the app can work them.
  for (const tool of page.querySelectorAll(".tools button")) tool.setAttribute("disabled", "");

  const splash = [...root.childNodes];
  html.dataset.early = game;
  html.dataset.keys = page.querySelector(".keypad") ? "keypad" : "own";
  root.replaceChildren(...page.childNodes);
  const giveUp = takeEarlyInput(root);

  addEventListener("shell:started", unmark);
  // A tab was pressed.
  addEventListener("hashchange", () => {
    if (isStillWanted() || !giveUp()) return;
    unmark();
    root.replaceChildren(...splash);
  });
}

function unmark() {
  delete html.dataset.early;
  delete html.dataset.firstProduct;
}
