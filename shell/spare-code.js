// Fetches the rest of the app's code for a tab that has no offline copy to fall back on.

import { compile } from "./code.js";
import { addStyle } from "./styles.js";

/** One file at a time, until the install is whole or the signal goes. */
export async function keepSpareCode() {
  for (const file of document.querySelectorAll('meta[name^="file:code/"], meta[name^="file:style/"]')) {
    if (document.documentElement.dataset.offline === "ready") return;
    const name = /** @type {HTMLMetaElement} */ (file).name.replace("file:", "");
    const [kind, chunk] = name.split("/");
    try {
      await (kind === "code" ? compile(name) : addStyle(chunk));
    } catch {
      return;
    }
  }
}
