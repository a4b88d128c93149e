// Fetches the app's data for `src/browser/fetch.rs`, where it can before the app asks for it.

import { loadFile } from "./load.js";
import { addressOf } from "./page.js";

/** Ample for the offline copy, and too short for a hanging signal to be felt. */
const LONGEST_WAIT_MS = 200;

/** Shared, since the inline script and the shell each have a copy of this file. */
const files = (window.filesAhead ??= new Map());

/** A name that the page does not list is passed over. @param {string} name */
export function fetchAhead(name) {
  if (!addressOf(name) || files.has(name)) return;
  const bytes = loadBytes(name);
  files.set(name, bytes);
  bytes.then(
    (arrived) => files.has(name) && files.set(name, arrived),
    () => files.delete(name),
  );
}

/**
 * Gives these files, and any others that are on their way, a moment to arrive. While an early round
 * shows they may take as long as they need, since the app would replace that round with a spinner.
 * @param {string[]} names
 */
export function awaitFiles(names) {
  for (const name of names) fetchAhead(name);
  const arrivals = Promise.allSettled(files.values());
  if (document.documentElement.dataset.early) return arrivals;
  const tooLate = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  return Promise.race([arrivals, tooLate]);
}

/** Hands a file over, whether it is here, on its way or neither. A retry then fetches anew. @param {string} name */
export async function takeFile(name) {
  const bytes = files.get(name) ?? loadBytes(name);
  files.delete(name);
  return bytes;
}

/** @param {string} name */
function loadBytes(name) {
  return loadFile(name, (response) => response.arrayBuffer());
}
