// Fetches the app's data before the app asks for it. `src/browser/fetch.rs` takes each file over,
// here or on its way, and itself fetches any that is neither.

import { addressOf } from "./page.js";

/** Ample for the offline copy, and too short for a hanging signal to be felt. */
const LONGEST_WAIT_MS = 200;

/** Shared, since the inline script and the shell each have a copy of this file. */
const files = (window.filesAhead ??= new Map());

/** A name that the page does not list is passed over. @param {string} name */
export function fetchAhead(name) {
  const address = addressOf(name);
  if (!address || files.has(name)) return;
  const bytes = fetch(address).then((response) => response.arrayBuffer());
  files.set(name, bytes);
  bytes.then(
    (arrived) => files.has(name) && files.set(name, arrived),
    () => files.delete(name),
  );
}

/** Gives these files, and any others that are on their way, a moment to arrive. @param {string[]} names */
export function awaitFiles(names) {
  for (const name of names) fetchAhead(name);
  const tooLate = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  return Promise.race([Promise.allSettled(files.values()), tooLate]);
}
