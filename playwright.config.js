import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

const DISABLED_FEATURES = [
  // Each new window would load two pages for its address bar, which takes as much CPU as a short test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Playwright's own list, which ours replaces.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "TcpPortRandomizationWin",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
];

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because they only bound a failure: no test asserts how long something takes.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 390, height: 844 },
    locale: "en-US",
    timezoneId: "UTC",
    // A spec opts in with `test.use({ serviceWorkers: "allow" })`.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
      args: [
        `--disable-features=${DISABLED_FEATURES.join(",")}`,
        // Fewer processes, and no optimising compiler: a page lives for a second or two.
        "--in-process-gpu",
        "--enable-features=NetworkServiceInProcess2",
        "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
      ],
    },
  },
});
