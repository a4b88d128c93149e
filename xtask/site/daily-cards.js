// Makes each date's card. Running the app for every date would take minutes, so it is run once for
// each shape of card, and that markup is filled with the texts that the app's own code gives.

import { partOf } from "./app-in-jsdom.js";
import { escapeHtml } from "./html.js";

/** @typedef {{ text: string, direction: string }} Line */

/** @typedef {{ lines: Record<string, Line | null>, isOld: boolean }} Words */

/**
 * @typedef {object} Card as `src/games/daily/cards.rs` writes it
 * @property {string} date
 * @property {number} season
 * @property {number} daysLate
 * @property {{ sheet: number, id: string, marks: [string, string][], aisle: string }} picture
 * @property {Record<string, Words>} words by the locale's tag
 */

/** Where the app puts each line. */
const PLACES = {
  heading: "h1 bdi",
  day: ".titles > p",
  title: ".label h2 bdi",
  localName: ".label .local bdi",
  quantity: ".label .quantity bdi",
  date: ".label .date",
  shop: ".label .shop",
};

/** Cards of one shape have the same elements. @param {Words} words */
export function shapeOf({ lines }) {
  return Object.keys(lines)
    .filter((name) => lines[name])
    .join();
}

/**
 * The markup with a `{blank}` for whatever differs between dates. It fails if the app has not
 * drawn these very words, since the cards would then differ from the app's.
 * @param {Element} drawn the app's page @param {Words} words those of the page's date
 */
export function templateOf(drawn, words) {
  const page = /** @type {Element} */ (drawn.cloneNode(true));
  for (const [name, selector] of Object.entries(PLACES)) {
    const element = page.querySelector(selector);
    if (element?.textContent !== words.lines[name]?.text)
      throw new Error(`Daily's ${selector} says "${element?.textContent}", not "${words.lines[name]?.text}"`);
    if (!element) continue;
    element.textContent = `{${name}.text}`;
    if (element.hasAttribute("dir")) element.setAttribute("dir", `{${name}.direction}`);
  }
  partOf(page, PLACES.date).classList.remove("old");
  partOf(page, PLACES.date).className += "{old}";
  partOf(page, ".sprite").textContent = "{drawing}";
  for (const element of page.querySelectorAll("[data-aisle]")) element.setAttribute("data-aisle", "{aisle}");

  const [titles, label, picture] = [".titles", ".label", ".picture"].map((it) => partOf(page, it).outerHTML);
  return { titles, label, picture };
}

/** @param {ReturnType<typeof templateOf>} template @param {Words} words */
export function wordsIn(template, { lines, isOld }) {
  /** @param {string} markup */
  const fill = (markup) =>
    markup
      .replace("{old}", isOld ? " old" : "")
      .replace(/\{(\w+)\.(text|direction)\}/g, (_, name, /** @type {keyof Line} */ part) =>
        escapeHtml(lines[name]?.[part] ?? ""),
      );
  return { titles: fill(template.titles), label: fill(template.label) };
}

/**
 * Cuts the picture from its sheet, as `src/catalogue/picture` does.
 * @param {ReturnType<typeof templateOf>} template @param {Card["picture"]} picture @param {string} sheet
 */
export function pictureIn(template, { id, marks, aisle }, sheet) {
  const [, rest] = sheet.split(`<symbol id="${id}"`);
  let drawing = `<svg${rest.slice(0, rest.indexOf("</symbol>"))}</svg>`;
  for (const [mark, text] of marks) drawing = drawing.replaceAll(mark, () => text);
  return template.picture.replaceAll("{aisle}", aisle).replace("{drawing}", () => drawing);
}
