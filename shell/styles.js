// The style sheets that load with a part of the app.

import { addressOf } from "./page.js";

/** Few parts have one. @param {string} part */
export async function addStyle(part) {
  const href = addressOf(`style/${part}`);
  if (!href || document.querySelector(`link[data-loaded="${part}"]`)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  try {
    await new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    // A host's login page loads without an error.
    if (!link.sheet?.cssRules.length) throw new Error(`${href} is not a style sheet`);
    link.dataset.loaded = part;
  } catch (error) {
    link.remove();
    throw error;
  }
}
