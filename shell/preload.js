// Starts the downloads that this address will ask for, beside the wasm's.

import { fetchAhead } from "./files-ahead.js";
import { addressOf } from "./page.js";
import { storedSettings } from "./settings.js";

const MILLIS_IN_DAY = 86_400_000;
const DATE_AT_END = /\/(today|\d{4}-\d\d-\d\d)$/;

export function preloadPage() {
  const [path] = location.hash.split(/[?&]/);
  const settings = storedSettings();
  for (const row of PRELOADS) {
    const chosen = row.setting?.names.map((name) => settings[name]).find(Boolean);
    if (chosen !== row.setting?.value || !isFor(row, path)) continue;
    for (const name of row.files) fetchAhead(name);
    for (const name of row.images ?? []) preloadImage(name);
    const sheet = row.puzzle && sheetOn(dateIn(path), row.puzzle);
    if (sheet !== undefined) fetchAhead(`pictures/${sheet}`);
  }
}

/** @param {Preload} row @param {string} path */
function isFor({ address, puzzle }, path) {
  if (address.endsWith("/")) return `${path}/`.startsWith(address);
  const isDatedPuzzle = puzzle !== undefined && DATE_AT_END.test(path);
  return isDatedPuzzle ? withoutDate(path) === withoutDate(address) : path === address;
}

/** @param {string} path */
function withoutDate(path) {
  return path.replace(DATE_AT_END, "");
}

/** The address's date, else the player's, as its midnight in UTC. @param {string} path */
function dateIn(path) {
  const named = path.match(DATE_AT_END)?.[1] ?? "today";
  const now = new Date();
  return named === "today" ? Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) : Date.parse(named);
}

/** @param {number} date @param {PuzzlePictures} pictures @returns {number | undefined} */
function sheetOn(date, { firstDay, sheets }) {
  return sheets[(date - Date.parse(firstDay)) / MILLIS_IN_DAY];
}

/** @param {string} name */
function preloadImage(name) {
  const href = addressOf(name);
  if (href)
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "preload", as: "image", href }),
    );
}
