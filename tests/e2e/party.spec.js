import { advance, button, field, guess, result, tapGuess } from "./support/app.js";
import { NOON, stored } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { addShareSheet, mostConfetti, sharedBy, watchConfetti } from "./support/spies.js";
import { resume } from "./support/worker.js";

const player = (page, seat) => page.getByRole("textbox", { name: `Player ${seat}` });
const passTo = (page, name) =>
  expect(page.getByRole("heading", { level: 2 })).toHaveText(`Pass to \u2068${name}\u2069`);
const standings = (page) => page.getByRole("table", { name: "Standings" }).locator("tbody tr");
const prices = async (page) =>
  (await stored(page, "guessPrice.party")).data[0][3].map(([, , minor]) => minor / 100);

async function turn(page, name, amount) {
  await passTo(page, name);
  await advance(page);
  await guess(page, amount.toFixed(2));
}

test.beforeEach(async ({ page }) => {
  await addShareSheet(page);
  await watchConfetti(page);
  await page.clock.setFixedTime(NOON);
  await page.goto("./#/party");
  await player(page, 1).fill("Ada");
  await player(page, 2).fill("<Bo>");
});

test("five rounds rotate who goes first, share ties, and end on a podium", async ({ page }) => {
  await button(page, "Start").press("Enter");
  for (const [round, price] of (await prices(page)).entries()) {
    const turns = [
      ["Ada", round === 0 ? price * 2 : price],
      ["<Bo>", price * 2],
    ];
    for (const [name, amount] of round % 2 ? turns.toReversed() : turns) await turn(page, name, amount);
    await expect(page.getByRole("main")).not.toContainText("$");
    await advance(page);
    await expect(result(page)).toContainText(round === 0 ? "share the round" : "Ada\u2069 takes the round");
    await expect(result(page).getByRole("listitem")).toHaveCount(2);
    await expect(standings(page).first()).toContainText(`Ada${round + 1} round`);
    await advance(page);
  }
  await expect(result(page)).toContainText("Ada\u2069 wins!");
  await expect.poll(() => mostConfetti(page)).toBe(120);
  expect(await sharedBy(button(page, "Share"))).toMatch(/🥇 .Ada.: 5 rounds\n🥈 .<Bo>.: 1 round\n/);
  await button(page, "Rematch").press("Enter");
  await passTo(page, "Ada");
});

test("closest without going over", async ({ page }) => {
  await page.getByRole("switch", { name: "Closest without going over" }).check();
  await page.getByRole("radio", { name: "10" }).check();
  await button(page, "Start").click();
  const [price, ...others] = await prices(page);
  expect(others).toHaveLength(9);
  await turn(page, "Ada", price + 0.01);
  await turn(page, "<Bo>", 0.01);
  await advance(page);
  await expect(result(page)).toContainText("<Bo>\u2069 takes the round");
});

test("a reload or a locked screen exposes no guess", async ({ page }) => {
  await button(page, "Start").click();
  await turn(page, "Ada", 4321);
  await page.reload();
  await passTo(page, "<Bo>");
  await advance(page);
  await field(page).fill("8765");
  await resume(page);
  await passTo(page, "<Bo>");
  await advance(page);
  await expect(field(page)).toHaveValue("");
  await expect(page.getByRole("main")).not.toContainText(/4,?321|8,?765/);
});

test("two to six play, and their names are remembered", async ({ page }) => {
  await expect(button(page, /^Remove/)).toHaveCount(0);
  for (let seat = 3; seat <= 6; seat++) await button(page, "Add a player").click();
  await expect(button(page, "Add a player")).toHaveCount(0);
  const heading = page.getByRole("heading", { name: "Players" });
  await expect(heading).toBeFocused();
  await button(page, "Remove Player 1").click();
  await expect(heading).toBeFocused();
  await expect(player(page, 1)).toHaveValue("<Bo>");
  await page.reload();
  await expect(player(page, 1)).toHaveValue("<Bo>");
  await expect(page.getByRole("textbox")).toHaveCount(5);
});

test.describe("by touch alone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a round is played", async ({ page }) => {
    await button(page, "Start").tap();
    for (const amount of ["3", "4"]) {
      await button(page, "I’m ready").tap();
      await tapGuess(page, amount);
    }
    await button(page, "Reveal the price").tap();
    await expect(result(page).getByRole("listitem")).toContainText(["$3.00", "$4.00"]);
    await button(page, "Next").tap();
    await passTo(page, "<Bo>");
  });
});
