// A host's evening, from a spreadsheet to the podium. Its prices are made up.

import { advance, button, guess, link, pressEnter, result, title } from "./support/app.js";
import { withSettings } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { reveal, partyPrices } from "./support/party.js";
import { addPhoto, cameraPhoto } from "./support/photos.js";
import { asOfflineFriend } from "./support/spies.js";

const GIFTS = "Nappies Rattle Pram Bib Cot Milk Blanket Bottle Socks Soap Book Lamp Towel Hat Ball".split(
  " ",
);
const CELLS = ["Item\tPrice", ...GIFTS.map((name, index) => `${name}\t£${3 * index + 2}.50`)].join("\n");

test.use({ viewport: { width: 1280, height: 720 } });

test("15 pasted items are printed, hosted for five teams, and played by a guest offline", async ({
  page,
  browser,
}, testInfo) => {
  test.slow();
  await withSettings(page, { players: "Owls\nFoxes\nBees\nCats\nElks", partyMode: "host" });
  await page.goto("./#/quizzes/new");
  await page.getByRole("textbox", { name: "Quiz title" }).fill("Shower");
  await page.getByRole("textbox", { name: "Paste a list" }).fill(CELLS);
  await pressEnter(button(page, "Add these"));
  const photo = await cameraPhoto(page, 400, 300);
  for (const number of [1, 3, 5]) await addPhoto(page, number, photo);
  await pressEnter(button(page, "Done"));
  await expect(page.getByRole("main")).toContainText("15 items");
  const address = page.url();

  await pressEnter(link(page, "Print"));
  await page.getByRole("combobox", { name: "Answer sheets" }).selectOption("5");
  const pdf = await page.pdf({ format: "A4", path: testInfo.outputPath("sheets.pdf") });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(6);

  await page.goBack();
  await pressEnter(button(page, "Play in Party"));
  await expect(page).toHaveURL(/#\/party$/);
  await pressEnter(button(page, "Start"));
  await expect(title(page)).toHaveText("Nappies");
  const prices = await partyPrices(page);
  expect(prices).toHaveLength(15);
  for (const price of prices) {
    await advance(page);
    for (const times of [3, 2, 1, 4, 5]) await guess(page, (price * times).toFixed(2));
    await reveal(page);
    await advance(page);
  }
  await expect(result(page)).toContainText("Bees\u2069 wins!");

  await asOfflineFriend(browser, address, async (guest) => {
    await pressEnter(button(guest, "Start"));
    await guess(guest, "2.50");
    await expect(result(guest)).toContainText("+100");
  });
});
