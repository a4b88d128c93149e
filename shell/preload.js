// Starts the downloads that this address will ask for, beside the wasm's.

import { fetchAhead } from "./files-ahead.js";
import { addressOf } from "./page.js";
import { storedSettings } from "./settings.js";

const DATE_AT_END = /\/(today|\d{4}-\d\d-\d\d)$/;

export function preloadPage() {
  const [path] = location.hash.split(/[?&]/);
  const settings = storedSettings();
  for (const row of PRELOADS) {
    const chosen = row.setting?.names.map((name) => settings[name]).find(Boolean);
    if (chosen !== row.setting?.value || !isFor(row, path)) continue;
    for (const name of row.files) fetchAhead(name);
    for (const name of row.images ?? []) preloadImage(name);
  }
}

/** @param {Preload} row @param {string} path */
function isFor({ address, isPuzzle }, path) {
  if (address.endsWith("/")) return `${path}/`.startsWith(address);
  const isDatedPuzzle = isPuzzle && DATE_AT_END.test(path);
  return isDatedPuzzle ? withoutDate(path) === withoutDate(address) : path === address;
}

/** @param {string} path */
function withoutDate(path) {
  return path.replace(DATE_AT_END, "");
}

/** @param {string} name */
function preloadImage(name) {
  const href = addressOf(name);
  if (href)
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "preload", as: "image", href }),
    );
}
