// The style sheets that load with a part of the app.

import { loadFile } from "./load.js";
import { addressOf } from "./page.js";

/** Shared, since the shell and the app each have a copy of this file. */
const added = (window.addedStyles ??= new Set());

/** Few parts have one. It is no <link>, which cannot tell a slow line from a hung one. @param {string} part */
export async function addStyle(part) {
  const name = `style/${part}`;
  if (!addressOf(name) || added.has(part)) return;
  const text = await loadFile(name, (response) => response.text());
  if (added.has(part)) return;
  added.add(part);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
