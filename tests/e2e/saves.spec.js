// The player's data: in two tabs, in storage that misbehaves, and in a backup.

import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { advance, appIsUp, button, field, guess, playRounds, result, rows, visit } from "./support/app.js";
import { dailyOf, NOON, saved, startWith, stored } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { downloadedBy } from "./support/spies.js";
import { resume } from "./support/worker.js";

const BOARD = "guessPriceLeaderboard";
const DAILY = "guessPrice.daily.uk.2026";
const fixture = (name) => readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url), "utf8");
const everything = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));
const notices = (page) => page.locator(".notice p");

test.beforeEach(({ context }) => context.clock.setFixedTime(NOON));

test("two tabs show, and never lose, each other's guesses and scores", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("./#/daily/uk");
  await guess(page, "9001");
  await expect(rows(other)).toHaveCount(1);
  await guess(other, "9002");
  await expect(rows(page)).toContainText(["£9,001.00", "£9,002.00"]);

  await visit(page, "#/");
  await guess(page, "7");
  await visit(other, "#/");
  await expect(result(other)).toContainText("$7.00");
  await advance(other);
  await playRounds(other, 9);
  await button(other, "Save").press("Enter");
  await expect(page.getByText("You’re on the board!")).toBeVisible();
  await button(page, "Play again").press("Enter");
  await playRounds(page, 10);
  await button(page, "Save").press("Enter");
  await expect(other.getByRole("table", { name: "Classic" }).locator("tbody tr")).toHaveCount(2);
});

test("with storage blocked the game plays, and says once that it cannot save", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await page.goto("./");
  await expect(notices(page)).toHaveText([/^Can’t save/]);
  await button(page, "Close").click();
  await playRounds(page, 10);
  await button(page, "Save").click();
  await expect(page.getByRole("table", { name: "Classic" })).toContainText("Mystery Shopper");
  await expect(notices(page)).toHaveCount(0);
});

test("when storage is full play goes on, and saving resumes when there is room", async ({ page }) => {
  await page.goto("./#/daily/uk");
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`other-${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await guess(page, "9001");
  await guess(page, "9002");
  await expect(notices(page)).toHaveText([/^Can’t save/]);
  await page.evaluate(() => localStorage.clear());
  await resume(page);
  await expect(notices(page)).toHaveCount(0);
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
});

test("a page that slept through another tab's guess shows it on waking", async ({ page }) => {
  await page.goto("./#/daily/uk");
  await guess(page, "9001");
  await expect(rows(page)).toHaveCount(1);
  const { data } = await stored(page, DAILY);
  data[0][4].push(900200);
  // A page hears no event for its own write, just as a frozen one hears none.
  await page.evaluate((item) => localStorage.setItem(...item), [DAILY, saved(data)]);
  await resume(page);
  await expect(rows(page)).toHaveCount(2);
});

test("a damaged save is set aside, its readable entries kept, and the player told once", async ({ page }) => {
  const damaged = '[{"name":"Ada","score":450,"accuracy":81.3,"date":"2026-12-25"},{"name":"Bo","sco';
  await startWith(page, { [BOARD]: damaged, "guessPrice.classic": "rubbish" });
  await page.goto("./");
  await expect(notices(page)).toHaveText([/was damaged/]);
  await playRounds(page, 1);
  expect((await stored(page, "guessPrice.aside")).data.map(([, text]) => text)).toEqual([damaged, "rubbish"]);
  await visit(page, "#/leaderboard");
  await page.reload();
  await expect(page.getByRole("table", { name: "Classic" })).toContainText("Ada");
  await expect(notices(page)).toHaveCount(0);
});

test("a newer version's data is left as it is", async ({ page }) => {
  const newer = { v: 2, data: { any: "shape" } };
  await startWith(page, { [DAILY]: JSON.stringify(newer) });
  await page.goto("./#/daily/uk");
  await guess(page, "9001");
  await expect(rows(page)).toHaveCount(1);
  await expect(notices(page)).toHaveText([/newer version/]);
  expect(await stored(page, DAILY)).toEqual(newer);
});

test("every page opens what version 1 stored, and only its three old keys move", async ({ page }) => {
  const items = Object.fromEntries(
    fixture("storage-v1.tsv")
      .trim()
      .split("\n")
      .map((line) => line.split("\t")),
  );
  await startWith(page, items);
  await page.goto("./");
  for (const route of [
    "daily/uk/calendar",
    "daily/uk/2026-12-30",
    "then/tr/2026-12-31",
    "then/tr",
    "spree",
    "party",
    "leaderboard",
    "settings",
  ]) {
    await visit(page, `#/${route}`);
    await expect(page.locator(".header")).toBeVisible();
  }
  await expect(notices(page)).toHaveCount(0);
  const { "guessPrice.challenge": challenge, "guessPrice.linked.us": linked, ...rest } = items;
  delete rest["guessPrice.party"];
  expect(await everything(page)).toEqual({
    ...rest,
    "guessPrice.challenges": challenge,
    "guessPrice.asked.us": linked,
    "guessPrice.show": expect.stringContaining('"players":[["Ada",0],["Bo",0]]'),
    seeded: "yes",
  });
});

test("persistent storage is asked for once, when there is something to keep", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++window.asked;
  });
  await page.goto("./");
  await expect(field(page)).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await playRounds(page, 2);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test.describe("a backup", () => {
  async function choose(page, buffer) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
    await chooser.setFiles({
      name: "backup.json",
      mimeType: "application/json",
      buffer: Buffer.from(buffer),
    });
  }

  test("restores what Delete my data took, and adds nothing the second time", async ({ page }) => {
    await startWith(page, { "someone-else": "kept" });
    await page.goto("./#/daily/uk");
    await guess(page, dailyOf("uk").price);
    await expect(page.getByText(/new badges/)).toBeVisible();
    await visit(page, "#/settings");
    const before = await everything(page);
    const { name, bytes } = await downloadedBy(button(page, "Export"));
    expect(name).toBe("guess-the-price-2026-12-25.json");

    await button(page, "Delete my data").click();
    expect(await everything(page)).toEqual(before);
    await button(page.getByRole("dialog"), "Delete my data").click();
    const emptied = { "someone-else": "kept", seeded: "yes" };
    expect(await everything(page)).toEqual(emptied);

    await choose(page, `\ufeff\r\n ${String(bytes).replaceAll(",", ",\r\n")}\r\n`);
    await expect(page.getByRole("heading", { name: "This backup will add" })).toBeFocused();
    await expect(page.getByText("Daily games +1")).toBeVisible();
    expect(await everything(page)).toEqual(emptied);
    await button(page, "Add to my data").click();
    expect(await everything(page)).toEqual(before);
    await choose(page, bytes);
    await expect(page.getByRole("heading", { name: "Already up to date" })).toBeVisible();
  });

  test("moves as text, and says what it adds and what it replaces", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const game = (day, ...guesses) => [day, "cake", 202601, 500, guesses, 2, 0];
    await startWith(page, { [DAILY]: saved([game(20800, 500), game(20801, 1), game(20802, 500)]) });
    await page.goto("./#/settings");
    await button(page, "Copy as text").click();
    await expect(page.getByRole("status")).toHaveText(/^Copied/);
    const text = await page.evaluate(() => navigator.clipboard.readText());
    await page.evaluate(
      (item) => localStorage.setItem(...item),
      [DAILY, saved([game(20800, 1, 2), game(20801, 2)])],
    );

    await page.getByRole("textbox", { name: "Paste a backup" }).fill(text);
    await button(page, "Import").click();
    await expect(page.locator(".plan")).toContainText(/Daily games \+1.*better copy replaces 1/);
    await button(page, "Add to my data").click();
    expect((await stored(page, DAILY)).data.sort()).toEqual([
      game(20800, 500),
      game(20801, 2),
      game(20802, 500),
    ]);
  });

  test("that is wrong, damaged or too large is refused by name, and changes nothing", async ({ page }) => {
    await page.goto("./#/settings");
    await appIsUp(page);
    const before = await everything(page);
    for (const [content, cause] of [
      ["name,price\ntea,2", /isn’t a backup/],
      [fixture("backup-v1.json").slice(0, -200), /damaged or cut short/],
      ['{"app":"guess-the-price","v":2}', /newer version/],
      ["", /empty/],
    ]) {
      await choose(page, content);
      await expect(page.getByRole("alert")).toHaveText(cause);
    }
    const huge = test.info().outputPath("huge.json");
    writeFileSync(huge, "");
    truncateSync(huge, 80_000_001);
    await page.locator("input[type=file]").setInputFiles(huge);
    await expect(page.getByRole("alert")).toContainText("limit is 80 MB");
    expect(await everything(page)).toEqual(before);
  });
});
