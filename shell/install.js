// Holds the browser's install prompt until the player asks for it.

import { report } from "./page.js";

/** @type {BeforeInstallPromptEvent | undefined} */
let held;

export function watchInstallPrompt() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    hold(/** @type {BeforeInstallPromptEvent} */ (event));
  });
  addEventListener("appinstalled", () => hold(undefined));
  addEventListener("shell:install", () => {
    held?.prompt();
    // A prompt shows only once. If the player declines, the browser offers a new one.
    hold(undefined);
  });
}

/** @param {BeforeInstallPromptEvent | undefined} prompt */
function hold(prompt) {
  held = prompt;
  report({ install: Boolean(prompt) });
}
