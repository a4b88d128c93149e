// Photos as a camera makes them, and as the app keeps them.

import { expect } from "@playwright/test";
import { pressEnter } from "./app.js";

/** EXIF's note that the picture must be turned a quarter clockwise, as from a phone held upright. */
const TURN_CLOCKWISE = Buffer.from(
  "ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000",
  "hex",
);

/** A grainy JPEG that lies on its side, with a red left half that belongs at the top. */
export async function cameraPhoto(page, width = 1600, height = 1200) {
  const encoded = await page.evaluate(
    ([width, height]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d");
      for (let speck = 0; speck < 30_000; speck++) {
        pen.fillStyle = `hsl(${180 + (speck % 70)} 60% ${30 + (speck % 47)}%)`;
        pen.fillRect((speck * 7919) % width, (speck * speck) % height, width / 30, height / 40);
      }
      pen.fillStyle = "#f00";
      pen.fillRect(0, 0, width / 2, height);
      return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
    },
    [width, height],
  );
  const jpeg = Buffer.from(encoded, "base64");
  return Buffer.concat([jpeg.subarray(0, 2), TURN_CLOCKWISE, jpeg.subarray(2)]);
}

/** Opens the editor's dialog for an item, counted from 1, and chooses a file there. */
export async function offerPhoto(page, number, buffer, name = "photo.jpg") {
  if (!(await page.getByRole("dialog").isVisible()))
    await pressEnter(page.locator(".quiz-item > .quiz-picture").nth(number - 1));
  const input = page.locator(".photo-choice input:not([capture])");
  await input.setInputFiles({ name, mimeType: "image/jpeg", buffer });
}

export async function addPhoto(page, number, buffer) {
  await offerPhoto(page, number, buffer);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator(`.quiz-item:nth-child(${number}) .own-photo`)).toBeVisible();
}

/** The size in bytes of each photo in IndexedDB. */
export function keptPhotos(page) {
  return page.evaluate(async () => {
    if ((await indexedDB.databases()).length === 0) return [];
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("guessPrice"));
    const photos = await result(database.transaction("photos").objectStore("photos").getAll());
    database.close();
    return photos.map(({ length }) => length);
  });
}
