import { appIsUp, expect, test } from "./support/fixtures.js";
import { built } from "./support/releases.js";
import { install } from "./support/worker.js";

const manifest = JSON.parse(built.files.get("manifest.webmanifest"));

/** Width and height, from a PNG's header. */
function sizeOf(path) {
  const png = built.files.get(path);
  return png && `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}

test.describe("under a sub-path", () => {
  test.use({ hosting: { base: "/games/price/" } });

  test("Chromium finds the app installable", async ({ playwright, launchOptions, site }, testInfo) => {
    // The usual test contexts are incognito, where nothing can be installed.
    const profile = await playwright.chromium.launchPersistentContext(testInfo.outputPath("profile"), {
      ...launchOptions,
      serviceWorkers: "allow",
    });
    try {
      const page = await profile.newPage();
      await install(page, site.url);
      const session = await profile.newCDPSession(page);
      const parsed = await session.send("Page.getAppManifest");
      expect(parsed.errors).toEqual([]);
      expect(parsed.manifest).toMatchObject({
        name: "Guess the Price",
        id: `${site.url}?launch`,
        startUrl: `${site.url}?launch`,
        scope: site.url,
        shortcuts: ["daily", "then", "higher", "party"].map((route) => ({ url: `${site.url}#/${route}` })),
      });
      expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    } finally {
      await profile.close();
    }
  });
});

test("the icons are of the sizes that phones are promised", async ({ page }) => {
  expect(manifest.icons.map(({ src, purpose = "any" }) => `${sizeOf(src)} ${purpose}`)).toEqual([
    "192x192 any",
    "512x512 any",
    "512x512 maskable",
  ]);
  await page.goto("./");
  expect(sizeOf(await page.locator("link[rel=apple-touch-icon]").getAttribute("href"))).toBe("180x180");
});

test("the screenshots are of their stated sizes, and are not precached", () => {
  const stated = manifest.screenshots.map(({ sizes }) => sizes);
  expect(manifest.screenshots.map(({ src }) => sizeOf(src))).toEqual(stated);
  expect(new Set(stated)).toEqual(new Set(["780x1688", "1280x800"]));
  expect(String(built.files.get("sw.js"))).not.toContain("screenshots/");
});

test.describe("the browser's install prompt", () => {
  test.beforeEach(async ({ page }) => {
    await page.goto("./");
    await appIsUp(page);
    // The shell's first report is a change too.
    await expect(page.locator("html")).toHaveAttribute("data-offline");
    await page.evaluate(() => {
      window.seen = { changes: 0, prompts: 0 };
      addEventListener("shell:change", () => window.seen.changes++);
      const offer = new Event("beforeinstallprompt", { cancelable: true });
      offer.prompt = async () => window.seen.prompts++;
      window.seen.heldBack = !dispatchEvent(offer);
    });
    await expect(page.locator("html")).toHaveAttribute("data-install");
  });

  test("is held until the app asks, and shown once", async ({ page }) => {
    expect(await page.evaluate(() => window.seen)).toEqual({ heldBack: true, changes: 1, prompts: 0 });
    await page.getByRole("button", { name: "Install" }).click();
    await page.evaluate(() => dispatchEvent(new Event("shell:install")));
    expect(await page.evaluate(() => window.seen)).toEqual({ heldBack: true, changes: 2, prompts: 1 });
    await expect(page.locator("html")).not.toHaveAttribute("data-install");
  });

  test("is dropped when the app is installed some other way", async ({ page }) => {
    await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
    await expect(page.locator("html")).not.toHaveAttribute("data-install");
  });
});
