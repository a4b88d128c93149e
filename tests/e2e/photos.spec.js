// A quiz's own photos: added, shown, sent and deleted. The prices are made up.

import { advance, button, link, pressEnter, product, visit } from "./support/app.js";
import { duelLink } from "./support/duels.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { addPhoto, cameraPhoto, keptPhotos, offerPhoto } from "./support/photos.js";
import { pasteQuiz, SHOWER } from "./support/quiz.js";
import { asFriend, downloadedBy } from "./support/spies.js";

const photo = (within) => within.locator(".own-photo");
const expectKept = (page, count) => expect.poll(() => keptPhotos(page)).toHaveLength(count);

/** Three items, of which the first has a photo. It ends in the editor. */
async function quizWithPhoto(page, ...size) {
  await pasteQuiz(page, SHOWER.slice(0, 3));
  await addPhoto(page, 1, await cameraPhoto(page, ...size));
}

async function chooseFile(control, { name, bytes }) {
  const chooser = control.page().waitForEvent("filechooser");
  await pressEnter(control);
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: bytes });
}

test("a 12-megapixel photo is kept small and upright, and shows wherever the quiz does", async ({ page }) => {
  await quizWithPhoto(page, 4000, 3000);
  await page.reload();
  await pressEnter(button(page, "Picture of item 1"));
  const shape = await photo(page.getByRole("dialog")).evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
    pen.drawImage(image, 0, 0);
    const isRed = (y) => pen.getImageData(380, y, 1, 1).data[0] > 240;
    return [image.naturalWidth, image.naturalHeight, isRed(100), isRed(900)];
  });
  expect(shape).toEqual([768, 1024, true, false]);
  expect((await keptPhotos(page))[0]).toBeLessThanOrEqual(240_000);
  await checkAxe(page);
  await page.keyboard.press("Escape");

  await pressEnter(button(page, "Done"));
  await expect(photo(page.locator(".quiz-cover"))).toBeVisible();
  const front = new URL(page.url()).hash;
  await pressEnter(link(page, "Print"));
  await page.emulateMedia({ media: "print" });
  await expect(photo(page).filter({ visible: true })).toHaveCount(2);
  await page.emulateMedia({ media: "screen" });
  for (const way of ["Start", "Play in Party", "Slideshow"]) {
    await visit(page, front);
    await pressEnter(button(page, way));
    if (way !== "Start") await pressEnter(page.locator(".show-setup .primary"));
    if (way === "Slideshow") await advance(page);
    await expect(photo(product(page)), way).toBeVisible();
  }

  const code = front.split("/")[2];
  await visit(page, duelLink(`${code}/0/1`, [7, "Ada", [500]]));
  await pressEnter(button(page, "Start"));
  await expect(photo(product(page)), "a duel").toBeVisible();
});

test("a file that is no picture, or full storage, is refused and the old photo stays", async ({ page }) => {
  await quizWithPhoto(page);
  const before = await keptPhotos(page);
  const jpeg = await cameraPhoto(page, 2000, 1500);
  for (const buffer of [Buffer.from("eggs, 3.50"), Buffer.alloc(0), jpeg.subarray(0, 100)]) {
    await offerPhoto(page, 1, buffer);
    await expect(page.getByRole("alert")).toContainText("isn’t a picture");
  }
  // As Chromium does when the quota is used up.
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      request.onsuccess = () => this.transaction.abort();
      return request;
    };
  });
  await offerPhoto(page, 1, jpeg);
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await page.reload();
  await expect(photo(page)).toBeVisible();
  expect(await keptPhotos(page)).toEqual(before);
});

test("a photo goes with its item, its last quiz, or Delete my data", async ({ page }) => {
  await quizWithPhoto(page);
  const jpeg = await cameraPhoto(page, 400, 300);
  for (const number of [2, 3, 2]) await addPhoto(page, number, jpeg);
  await expectKept(page, 3);
  await pressEnter(button(page, "Picture of item 2"));
  await pressEnter(button(page, "Remove the photo"));
  await pressEnter(button(page, "Remove item 3"));
  await expectKept(page, 1);

  await visit(page, "#/quizzes");
  await pressEnter(button(page, "Copy"));
  const deleteFirst = async () => {
    await pressEnter(button(page, "Delete").first());
    await pressEnter(button(page.getByRole("dialog"), "Delete"));
  };
  await deleteFirst();
  await page.reload();
  await expect(photo(page)).toHaveCount(1);
  await deleteFirst();
  await expectKept(page, 0);

  await quizWithPhoto(page);
  await visit(page, "#/settings");
  await pressEnter(button(page, "Delete my data"));
  await pressEnter(button(page.getByRole("dialog"), "Delete my data"));
  await expect(page.getByText("Your data is deleted.")).toBeVisible();
  expect(await keptPhotos(page)).toEqual([]);
});

test("photos travel in a backup and in a quiz's file, but not in its link", async ({
  page,
  browser,
  site,
}) => {
  await quizWithPhoto(page);
  await pressEnter(button(page, "Done"));
  await pressEnter(button(page, "Share"));
  await expect(page.getByRole("dialog")).toContainText("carries the drawings, not your photos");
  const file = await downloadedBy(button(page, "Send as a file"));
  expect(file.name).toBe("quiz-Baby-shower.txt");
  const address = page.url();
  await visit(page, "#/settings");
  const backup = await downloadedBy(button(page, "Export"));

  await asFriend(browser, {}, async (friend) => {
    await friend.goto(address);
    await expect(friend.locator(".quiz-pictures svg").first()).toBeVisible();
    await expect(photo(friend)).toHaveCount(0);
    await visit(friend, "#/quizzes");
    await chooseFile(button(friend, "Open a quiz file"), { ...file, bytes: file.bytes.subarray(0, -50) });
    await expect(friend.getByRole("alert")).toContainText("damaged or cut short");
    await chooseFile(button(friend, "Open a quiz file"), file);
    await expect(photo(friend.locator(".quiz-cover"))).toBeVisible();
    await expect(friend.getByText("Kept with your quizzes.")).toBeVisible();
    await expect(friend.getByRole("main")).not.toContainText("189");
  });
  await asFriend(browser, {}, async (newPhone) => {
    await newPhone.goto(`${site.url}#/settings`);
    await chooseFile(button(newPhone, "Import"), backup);
    await expect(newPhone.locator(".plan")).toContainText(/Photos.*\+1/);
    await pressEnter(button(newPhone, "Add to my data"));
    await expect(newPhone.getByText("The backup has been added.")).toBeVisible();
    expect(await keptPhotos(newPhone)).toEqual(await keptPhotos(page));
    await visit(newPhone, "#/quizzes");
    await expect(photo(newPhone)).toBeVisible();
  });
});
