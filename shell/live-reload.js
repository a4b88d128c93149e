// For `cargo xtask dev` only: a release holds none of this.

import { meta } from "./page.js";

const POLL_MS = 500;

export async function reloadOnRebuild() {
  // A worker left by a visit with `?sw` would go on serving that visit's build.
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  setInterval(async () => {
    const response = await fetch("sw.js", { cache: "no-store" }).catch(() => undefined);
    const worker = response?.ok ? await response.text() : "";
    if (worker.includes("sha256") && !worker.includes(meta("build"))) location.reload();
  }, POLL_MS);
}
