// QR codes as another phone meets them: read, photographed or held before a camera.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import jsQR from "jsqr";
import { test as base } from "./fixtures.js";

/** The code that a page shows, as a PNG. */
export const codeOn = (page) => page.getByRole("img", { name: "QR code" }).screenshot();

/** The text of the code that a page shows, by a reader that shares no code with the app. */
export async function scan(page) {
  const { grey, width, height } = await greyPixels(page, await codeOn(page));
  const pixels = new Uint8ClampedArray(grey.length * 4).map((_, index) => grey[index >> 2]);
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}

/** Gives a PNG, or another file, to the scanner that is open on a page. */
export async function choosePicture(page, buffer, name = "code.png") {
  const file = { name, mimeType: "application/octet-stream", buffer };
  await page.locator(".scanner input[type=file]").setInputFiles(file);
}

/**
 * A JPEG of a code on a dark table: turned, leaning back, dim and out of focus.
 * `code` is a PNG or an SVG, and `share` is how much of the picture's height it takes.
 */
export async function photograph(browser, code, { width = 1280, height = 720, share = 0.6 } = {}) {
  const type = code.includes("<svg") ? "svg+xml" : "png";
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: 1, isMobile: false });
  await page.setContent(`
    <body style="margin: 0; height: 100vh; display: grid; place-items: center; overflow: hidden;
                 background: linear-gradient(70deg, #321, #976)">
      <img src="data:image/${type};base64,${code.toString("base64")}"
           style="height: ${share * 100}vh; transform: perspective(200vh) rotateX(20deg) rotateZ(12deg);
                  filter: blur(0.17vh) contrast(0.6)">`);
  const photo = await page.screenshot({ type: "jpeg", quality: 70 });
  await page.close();
  return photo;
}

/** Its browser has a camera. `showToCamera(...codes)` films each in turn, for a scanner that opens later. */
export const testWithCamera = base.extend({
  film: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    ({}, use, { project, workerIndex }) => {
      mkdirSync(project.outputDir, { recursive: true });
      return use(join(project.outputDir, `camera-${workerIndex}.y4m`));
    },
    { scope: "worker" },
  ],

  launchOptions: [
    ({ launchOptions, film }, use) => {
      const camera = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${film}`];
      return use({
        ...launchOptions,
        args: [...launchOptions.args, ...camera, "--use-fake-ui-for-media-stream"],
      });
    },
    { scope: "worker" },
  ],

  showToCamera: ({ browser, film }, use) =>
    use(async (...codes) => {
      const page = await browser.newPage();
      const frames = [];
      for (const code of codes) frames.push(await greyPixels(page, await photograph(browser, code)));
      await page.close();
      writeFileSync(film, y4m(frames));
    }),
});

/** A film with no colour, of one frame a second. Chromium plays it round and round. */
function y4m(frames) {
  const [{ width, height }] = frames;
  const colour = Buffer.alloc((width * height) / 2, 128);
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F1:1 Ip A1:1 C420jpeg\n`),
    ...frames.flatMap(({ grey }) => [Buffer.from("FRAME\n"), grey, colour]),
  ]);
}

async function greyPixels(page, picture) {
  const { grey, width, height } = await page.evaluate(async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const { width, height } = bitmap;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    const greens = pen.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 1);
    return { grey: Array.from(greens, (value) => String.fromCharCode(value)).join(""), width, height };
  }, picture.toString("base64"));
  return { grey: Buffer.from(grey, "latin1"), width, height };
}
