// QR codes: how they are drawn, and Scan a code.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { appIsUp, button, pause, pressEnter, title, visit } from "./support/app.js";
import { sealed } from "./support/data.js";
import { checkAxe, expect, test as plainTest } from "./support/fixtures.js";
import { choosePicture, codeOn, photograph, scan, testWithCamera as test } from "./support/qr.js";
import { built } from "./support/releases.js";
import { faults } from "./support/server.js";
import { install, NETWORK_ERRORS } from "./support/worker.js";

/** It holds `https://cafe.example/#/about`. */
const FOREIGN = readFileSync(new URL("../fixtures/foreign-code.svg", import.meta.url));
const ASK = sealed("ask", "tr/petrol/2017-01/1/73");

const dialog = (page) => page.getByRole("dialog", { name: "Scan a code" });

/** The code of a question about petrol, as the app draws it. */
async function askCode(page) {
  await visit(page, ASK);
  await pressEnter(button(page, "Stumped? Ask a friend"));
  await pressEnter(button(page, "QR code"));
  const code = await codeOn(page);
  await page.keyboard.press("Escape");
  return code;
}

async function openScanner(page) {
  await visit(page, "#/friends");
  await pressEnter(button(page, "Scan a code"));
  await expect(button(page, "Use a picture of the code")).toBeVisible();
}

/** Keeps every camera that the page opens in `window.cameras`. */
function watchCameras() {
  const open = MediaDevices.prototype.getUserMedia;
  window.cameras = [];
  MediaDevices.prototype.getUserMedia = async function (wishes) {
    const stream = await open.call(this, wishes);
    window.cameras.push(stream);
    return stream;
  };
}

const expectCameras = (page, states) =>
  expect.poll(() => page.evaluate(() => window.cameras.map(({ active }) => active))).toEqual(states);

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a blurred and tilted code opens through the camera, with no signal", async ({
    page,
    site,
    showToCamera,
    allowErrors,
  }) => {
    allowErrors(...NETWORK_ERRORS);
    await page.addInitScript(watchCameras);
    await install(page);
    await showToCamera(await askCode(page));
    await site.stop();
    await visit(page, "#/friends");
    await page.reload();
    await pressEnter(button(page, "Scan a code"));
    await expect(title(page)).toHaveText(/Unleaded petrol/);
    await expectCameras(page, [false]);
  });
});

test("another site's code is refused, and the camera is off whenever it is out of sight", async ({
  page,
  showToCamera,
}) => {
  await page.addInitScript(watchCameras);
  await showToCamera(FOREIGN);
  await page.goto("./");
  await openScanner(page);
  await expect(page.getByRole("alert")).toContainText("isn’t one of this game’s codes");
  await expect(page).toHaveURL(/#\/friends$/);
  await checkAxe(page);

  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  await expectCameras(page, [false]);
  await setHidden(false);
  await expectCameras(page, [false, true]);
  await page.keyboard.press("Escape");
  await expectCameras(page, [false, false]);
  await expect(button(page, "Scan a code")).toBeFocused();
});

test("a reader that did not load is fetched again", async ({ page, site, showToCamera, allowErrors }) => {
  allowErrors(...NETWORK_ERRORS);
  await page.goto("./");
  await showToCamera(await askCode(page));
  expect(site.requests).not.toContain(built.pathOf("reader.js"));
  site.misbehave(faults.hangUp, built.pathOf("reader.js"));
  await openScanner(page);
  await expect(dialog(page)).toContainText("The scanner didn’t load");
  site.behave();
  await pressEnter(button(page, "Retry"));
  await expect(title(page)).toHaveText(/Unleaded petrol/);
});

for (const [error, words] of [
  ["NotAllowedError", "isn’t allowed to use the camera"],
  ["NotFoundError", "No camera was found"],
  ["NotReadableError", "Another app may be using it"],
]) {
  plainTest(`after a ${error} the scanner says why, and takes a pasted chat`, async ({ page }) => {
    await page.addInitScript((name) => {
      MediaDevices.prototype.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, error);
    await page.goto("./");
    await openScanner(page);
    await expect(dialog(page).getByRole("status")).toContainText(words);
    await checkAxe(page);
    const field = page.getByRole("textbox", { name: "Or paste a message" });
    await field.fill("https://cafe.example/#/settings");
    await pressEnter(button(page, "Use it"));
    await expect(page.getByRole("alert")).toContainText("isn’t one of this game’s codes");
    await field.fill(`[10:02] Ada: try this\n[10:03] Ada: https://elsewhere.example/${ASK}\n[10:04] Bo: ok`);
    await pressEnter(button(page, "Use it"));
    await expect(title(page)).toHaveText(/Unleaded petrol/);
  });
}

plainTest.describe("by touch alone", () => {
  plainTest.use({ hasTouch: true, isMobile: true });

  plainTest("a photo of 12 megapixels is read, and other files are refused", async ({ page, browser }) => {
    await page.goto("./");
    const blank = await page.screenshot();
    const photo = await photograph(browser, await askCode(page), { width: 4000, height: 3000, share: 0.45 });
    await visit(page, "#/friends");
    await button(page, "Scan a code").tap();
    await choosePicture(page, Buffer.from("eggs, 3.50"), "list.txt");
    await expect(page.getByRole("alert")).toContainText("isn’t a picture");
    await choosePicture(page, blank);
    await expect(page.getByRole("alert")).toContainText("No code was found");
    await pause(page);
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Use a picture of the code").tap();
    await (await chooser).setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer: photo });
    await expect(title(page)).toHaveText(/Unleaded petrol/);
  });
});

plainTest.describe("on a phone's screen", () => {
  plainTest.use({ deviceScaleFactor: 3 });

  plainTest("a code fills it either way up, and says when it is too fine", async ({ page }) => {
    // Names like these cannot be compressed.
    const noise = (seed) => createHash("sha512").update(String(seed)).digest("base64url").slice(0, 16);
    const items = Array.from({ length: 30 }, (_, index) => [noise(index), 500, "", ""]);
    const code = deflateSync(JSON.stringify(["Shower", "USD", items])).toString("base64url");
    await page.goto(`./#/quiz/q1${code}/open`);
    await appIsUp(page);
    await pressEnter(button(page, /^Share/));
    await pressEnter(button(page, "QR code"));
    const picture = page.getByRole("img", { name: "QR code" });
    const warning = page.getByText("Too fine to scan across a table");

    for (const [width, height, isTooFine] of [
      [390, 844, false],
      [844, 390, false],
      [280, 568, true],
    ]) {
      await page.setViewportSize({ width, height });
      const share = async () => (await picture.boundingBox()).width / Math.min(width, height);
      await expect.poll(share).toBeLessThanOrEqual(1);
      await expect.poll(share).toBeGreaterThanOrEqual(0.9);
      await expect(warning).toHaveCount(Number(isTooFine));
      await expect(button(page, "Send the link")).toBeInViewport({ ratio: 1 });
      expect((await scan(page)).replaceAll("+", "")).toContain(code);
    }
    await checkAxe(page);
  });
});
