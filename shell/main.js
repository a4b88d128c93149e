// The shell: starts the app, and looks after installation and updates whether or not the app runs.

import { compile } from "./code.js";
import { awaitFiles, takeFile } from "./files-ahead.js";
import { watchInstallPrompt } from "./install.js";
import { reloadOnRebuild } from "./live-reload.js";
import { applyUpdate, keepOffline } from "./offline.js";
import { meta, report } from "./page.js";
import { preloadPage } from "./preload.js";
import { keepSpareCode } from "./spare-code.js";
import { cannotCompile } from "./support.js";
import { watchForTranslation } from "./translation.js";

const AFTER_THE_REVEAL_MS = 1000;

window.awaitFiles = awaitFiles;
window.takeFile = takeFile;
watchInstallPrompt();
watchForTranslation();
addEventListener("shell:update", applyUpdate);
addEventListener("shell:played", () => setTimeout(keepSpareCode, AFTER_THE_REVEAL_MS));
const appStarted = startApp();

if (DEV && !new URLSearchParams(location.search).has("sw")) {
  report({ offline: "unavailable" });
  reloadOnRebuild();
} else {
  keepOffline(appStarted);
}

/** Resolves once the app runs or has failed to. */
async function startApp() {
  if (document.documentElement.dataset.fault) return;
  await window.earlyPaint;
  preloadPage();
  const wasm = meta("file:app.wasm");
  try {
    const { default: start } = await import(meta("file:app.js"));
    dispatchEvent(new Event("shell:scripts-loaded"));
    const core = await compile("app.wasm");
    dispatchEvent(new Event("shell:starting"));
    await start({ module_or_path: core });
  } catch (error) {
    console.error(error);
    const isTooOld = error instanceof WebAssembly.CompileError && (await cannotCompile(wasm, WASM_INTEGRITY));
    dispatchEvent(new Event(isTooOld ? "shell:unsupported" : "shell:load-failed"));
  }
}
