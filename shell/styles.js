// The style sheets that load with a chunk of the app.

import { loadFile } from "./load.js";
import { addressOf } from "./page.js";

/** Shared, since the shell and the app each have a copy of this file. */
const added = (window.addedStyles ??= new Set());

/** Few chunks have one. It is no <link>, which cannot tell a slow line from a hung one. @param {string} chunk */
export async function addStyle(chunk) {
  const name = `style/${chunk}`;
  if (!addressOf(name) || added.has(chunk)) return;
  adoptStyle(chunk, await loadFile(name, (response) => response.text()));
}

/** @param {string} chunk @param {string} text its style sheet */
export function adoptStyle(chunk, text) {
  if (added.has(chunk)) return;
  added.add(chunk);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
