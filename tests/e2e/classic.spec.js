import { advance, button, field, guess, link, playRounds, result, title, visit } from "./support/app.js";
import { asked, NOON, saved, startWith, stored, TODAY } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";

const BOARD = "guessPriceLeaderboard";
const exactly = (page) => async () => (await asked(page, "classic")).price;
const nameField = (page) => page.getByRole("textbox", { name: "Your name" });
const boardRows = (page) => page.getByRole("table", { name: "Classic" }).locator("tbody tr");
const entry = (name, score) => ({ name, score, accuracy: 50, date: "2026-10-01" });

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test("a perfect game is type, Enter, Enter, and shows each product once", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("rough US list prices")).toBeVisible();
  const titles = new Set();
  for (let round = 1; round <= 10; round++) {
    await expect(page.locator(".status")).toContainText(`Round${round}/10Score${round * 100 - 100}`);
    titles.add(await title(page).textContent());
    await guess(page, await exactly(page)());
    await expect(result(page)).toContainText("BULLSEYE");
    await advance(page);
  }
  expect([...titles]).toEqual(expect.arrayContaining(["Premium Air Fryer", "Robot Vacuum (Self-Emptying)"]));
  expect(titles.size).toBe(10);
  await expect(page.getByRole("heading", { name: "Flawless!" })).toBeFocused();
  await expect(page.getByRole("definition")).toHaveText(["1000/1000", "100.0%", "0%"]);
  await expect(result(page)).toContainText("Full marks. Nobody can beat that.");
  await expect(page.getByRole("table", { name: "Your ten rounds" }).locator("tbody tr")).toHaveCount(10);
  await link(page, "Try real prices").click();
  await expect(page).toHaveTitle("Shopping Spree · Guess the Price");
});

for (const [typed, shown, accuracy] of [
  ["2000", ["$2,000.00", "Not bad", "25% high", "+0 pts"], "74.9%"],
  ["1", ["$1.00", "Way off", "1,599× too low", "+0 pts"], "0.1%"],
  ["1,500", ["$1,500.00", "Very close!", "6% low", "+50 pts"], "93.8%"],
  ["1900", ["19% high", "+20 pts"], "81.2%"],
]) {
  test(`${typed} for the laptop`, async ({ page }) => {
    await startWith(page, { "guessPrice.classic": saved([[1, [0, ["laptop", 202600, 159900, 0]], 0]]) });
    await page.goto("./");
    await guess(page, typed);
    for (const text of ["$1,599.00", ...shown]) await expect(result(page)).toContainText(text);
    await expect(page.locator(".status")).toContainText(`Accuracy${accuracy}`);
  });
}

test("a game survives a reload and another page, with no second try", async ({ page }) => {
  await page.goto("./");
  await playRounds(page, 2);
  const third = await title(page).textContent();
  await page.reload();
  await expect(title(page)).toHaveText(third);
  await guess(page, "7");
  await page.reload();
  await expect(result(page)).toContainText("$7.00");
  await expect(field(page)).toHaveCount(0);
  await visit(page, "#/about");
  await page.keyboard.press("Enter");
  await page.goBack();
  await expect(title(page)).toHaveText(third);
  await expect(result(page)).toBeVisible();
});

test("a game is saved once, under a name that stays text and is offered again", async ({ page }) => {
  const name = "<img src=x>名前ğ";
  await page.goto("./");
  await playRounds(page, 10, exactly(page));
  await nameField(page).fill(name);
  await page.keyboard.press("Enter");
  await button(page, "Save").dblclick();
  await expect(page.getByText("This game is saved already.")).toBeVisible();
  await page.reload();
  await button(page, "Save").click();
  expect(await stored(page, BOARD)).toEqual([{ name, score: 1000, accuracy: 100, date: TODAY }]);
  await expect(boardRows(page)).toContainText([`${name}new`]);

  await button(page, "Play again").press("Enter");
  await playRounds(page, 10);
  await expect(nameField(page)).toHaveValue(name);
  await nameField(page).fill("x".repeat(30));
  await expect(nameField(page)).toHaveValue("x".repeat(24));
  await nameField(page).fill("  ");
  await button(page, "Save").click();
  await visit(page, "#/leaderboard");
  await expect(boardRows(page)).toContainText([name, "Mystery Shoppernew"]);
});

test("a score that misses the ten says so, and the board clears after a confirmation", async ({ page }) => {
  const ten = Array.from({ length: 10 }, (_, index) => entry(`Shopper ${index}`, 100 + index * 10));
  await startWith(page, { [BOARD]: JSON.stringify(ten) });
  await page.goto("./");
  await playRounds(page, 10);
  await button(page, "Save").click();
  await expect(page.getByText("missed the top ten")).toBeVisible();

  await visit(page, "#/leaderboard");
  await expect(boardRows(page)).toContainText(ten.toReversed().map(({ name }) => name));
  await button(page, "Clear board").click();
  await button(page, "Cancel").click();
  expect(await stored(page, BOARD)).toEqual(ten);
  await button(page, "Clear board").click();
  await button(page.getByRole("dialog"), "Clear board").click();
  await expect(boardRows(page)).toHaveCount(0);
  expect(await stored(page, BOARD)).toBeNull();
});
