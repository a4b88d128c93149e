// Picks the language before the first paint. The app keeps `lang` and `dir` up to date once it runs.

import { whenParsed } from "./page.js";

const html = document.documentElement;

/** The setting, else the first of the browser's languages that the app speaks. @param {unknown} chosen */
export function applyLanguage(chosen) {
  const known = [chosen, ...navigator.languages].map(shippedLanguage).find(Boolean);
  const { code, direction, words } = known ?? LANGUAGES[0];
  html.lang = code;
  html.dir = direction;
  document.title = words.name;
  whenParsed(() => {
    const name = document.querySelector(".splash p");
    if (name) name.textContent = words.name;
  });
}

/** The shell's words in the language that the page has now. */
export function shellWords() {
  const { words } = shippedLanguage(html.lang) ?? LANGUAGES[0];
  return words;
}

/** @param {unknown} tag a language, perhaps with a region after it */
function shippedLanguage(tag) {
  const [wanted] = String(tag).toLowerCase().split("-");
  return LANGUAGES.find(({ code, otherCodes }) => code === wanted || otherCodes.includes(wanted));
}
