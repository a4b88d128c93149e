// "Paste a list": what the player is shown and asked. Its prices are made up.

import { readFileSync } from "node:fs";
import { button, pressEnter, visit } from "./support/app.js";
import { checkAxe, expect, offlineReady, test } from "./support/fixtures.js";
import { built } from "./support/releases.js";
import { faults } from "./support/server.js";
import { NETWORK_ERRORS } from "./support/worker.js";

const CASES = JSON.parse(readFileSync(new URL("../cases/pasted-lists.json", import.meta.url), "utf8"));
/** "חלב,₪7", as Excel saves it in Israel. */
const HEBREW_CSV = Buffer.from("\xe7\xec\xe1,\xa47\r\n", "latin1");

const list = (page) => page.getByRole("textbox", { name: "Paste a list" });
const lines = (page) => page.getByRole("list", { name: "How each line was read" }).getByRole("listitem");
const select = (page, name) => page.getByRole("combobox", { name, exact: true });
const choose = (page, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });

test("every case is shown as it must be read", async ({ page }) => {
  await page.goto("./#/quizzes/new");
  const shown = async () =>
    (await lines(page).and(page.locator(".taken")).all()).map(async (item) => [
      await item.locator(".title").textContent(),
      (await item.locator(".amount").textContent()).replace(/[^\d.]/g, ""),
      await item.locator(".muted").textContent(),
    ]);
  for (const { about, currency, text, items, refused = [] } of CASES) {
    await select(page, "Currency").selectOption(currency);
    await list(page).fill(text);
    await expect(lines(page).locator(".title"), about).toHaveText(items.map(([name]) => name));
    expect(await Promise.all(await shown()), about).toEqual(items);
    await expect(lines(page).filter({ has: page.locator(".quiz-fault") }), about).toHaveText(
      refused.map((number) => new RegExp(`^Line ${number}:`)),
    );
  }
});

test("refused lines stay refused until the question is answered or they are mended", async ({ page }) => {
  await page.goto("./#/quizzes/new");
  await list(page).fill("Pan $2,50\nBread 2\nFuel $1,659");
  await pressEnter(button(page, "Add these"));
  await expect(list(page)).toHaveValue("Bread 2\n⚠Fuel $1,659");
  await expect(lines(page)).toHaveText([/part of the name/, /delete the ⚠/]);
  await expect(button(page, "Add these")).toBeHidden();

  const question = page.getByRole("group", { name: "Are numbers like this prices?" });
  await question.getByRole("radio", { name: "Yes, prices" }).check();
  await list(page).fill("Bread 2\nFuel $1,659");
  await expect(lines(page)).toHaveText(["Bread $2.00", "Fuel $1,659.00"]);
  await checkAxe(page);

  await list(page).fill("Xbox 360");
  await expect(question.getByRole("radio", { checked: true })).toHaveCount(0);
  await expect(button(page, "Add these")).toBeHidden();
});

test("the player says which column is which", async ({ page }) => {
  await page.goto("./#/quizzes/new");
  await list(page).fill("Item,Brand,Old price,New price\nTea,Acme,1,2");
  await expect(lines(page).last()).toContainText("Choose a column");
  await expect(select(page, "Item").locator(":checked")).toHaveText("Name");
  await select(page, "New price").selectOption("Price");
  await expect(lines(page).last()).toHaveText("Tea $2.00");
  await select(page, "Old price").selectOption("Price");
  await expect(select(page, "New price").locator(":checked")).toHaveText("Skip");
  await select(page, "Brand").selectOption("Size");
  await expect(lines(page).last()).toHaveText("Tea Acme $1.00");
  await checkAxe(page);
  await pressEnter(button(page, "Add these"));
  await expect(page.getByRole("textbox", { name: "Price ($)" })).toHaveValue(/^1(\.00)?$/);
});

test("empty rows and outsize text never reach the field", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#/quizzes/new");
  await list(page).fill("Tea,2\n");
  await page.evaluate(() => addEventListener("input", () => (window.hasReachedField = true), true));
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await list(page).press("ControlOrMeta+V");
  };
  await paste(`Jam,3\r\n${",\r\n".repeat(65_000)}`);
  await expect(list(page)).toHaveValue("Tea,2\nJam,3");
  await paste("x".repeat(100_001));
  await expect(page.getByRole("alert")).toContainText("over 100,000 characters");
  expect(await page.evaluate(() => window.hasReachedField)).toBeUndefined();

  await paste("\nHam,4".repeat(499));
  await expect(page.getByRole("alert")).toContainText("over 500 lines");
  await expect(list(page)).toHaveValue("Tea,2\nJam,3");
});

test("a file that cannot be read is told why, and the decoder loads only for a file", async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(...NETWORK_ERRORS);
  site.misbehave(faults.hangUp, built.pathOf("code/decoding"));
  await page.goto("./#/quizzes/new");
  await choose(page, Buffer.alloc(1_000_001, "x"));
  await expect(page.getByRole("alert")).toContainText("over 1 MB");
  expect(site.requests.join()).not.toContain("code/decoding");
  await choose(page, HEBREW_CSV);
  await expect(page.getByRole("alert")).toContainText("file reader didn’t load");

  await visit(page, "#/settings");
  await expect(button(page, "Import")).toBeVisible();
  await choose(page, Buffer.from("{}"));
  await expect(page.getByRole("alert")).toContainText("file reader didn’t load");

  site.behave();
  await visit(page, "#/quizzes/new");
  await expect(list(page)).toBeVisible();
  await choose(page, Buffer.alloc(0));
  await expect(page.getByRole("alert")).toHaveText("That file is empty.");
});

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("Excel's Hebrew CSV is read with the host gone", async ({ page, site }) => {
    await page.goto("./");
    await offlineReady(page);
    await site.stop();
    await page.goto("./?launch#/quizzes/new");
    await select(page, "Currency").selectOption("ILS");
    await choose(page, HEBREW_CSV);
    await expect(lines(page)).toHaveText([/^חלב.*₪7\.00$/]);
  });
});
