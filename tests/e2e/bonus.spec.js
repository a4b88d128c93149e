// What surrounds Daily's six guesses: the price bar, the fact, the bonus and a friend's result.

import {
  button,
  field,
  guess,
  link,
  pause,
  pressEnter,
  product,
  result,
  title,
  visit,
} from "./support/app.js";
import { dailyOf, NOON, table, TODAY } from "./support/data.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { addShareSheet, asFriend, linkIn, sharedBy } from "./support/spies.js";

const daily = dailyOf("us");
const stars = (page) => page.getByRole("list", { name: "Bonus stars" }).getByRole("listitem");

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

/** The price of the product on show, from the tables. */
async function priceOnShow(page) {
  const name = await title(page).textContent();
  const ids = table("us", "products").flatMap((row) => (row.name_en === name ? row.id : []));
  const rows = table("us", "schedule").filter((row) => row.puzzle === "daily" && row.season === "1");
  return Number(rows.find((row) => ids.includes(row.product)).amount);
}

async function answerBonus(page, turn, isRight) {
  await expect(page.getByRole("heading", { name: `(${turn} of 3)` })).toBeFocused();
  const price = await priceOnShow(page);
  await pause(page);
  await page.keyboard.press(price > daily.price === isRight ? "ArrowUp" : "ArrowDown");
  await expect(stars(page).nth(turn - 1)).toContainText(price.toFixed(2));
  return Math.abs(Math.log(price / daily.price));
}

test("the picture gives way to the guesses, and the bar shrinks around the price", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto("./#/daily/us");
  const heightOf = async (selector) => (await page.locator(selector).boundingBox()).height;
  const atFirst = await heightOf(".picture");
  const widths = [];
  for (const factor of [3, 0.5, 1.3, 0.88]) {
    await guess(page, (daily.price * factor).toFixed(2));
    widths.push(parseFloat(await page.locator(".price-bar rect").getAttribute("width")));
  }
  expect(widths).toEqual([...new Set(widths)].toSorted((a, b) => b - a));
  const [low, high] = (await page.locator(".price-bar strong").textContent()).match(/[\d.]+/g).map(Number);
  expect([low <= daily.price, daily.price <= high, high / low < 1.2]).toEqual([true, true, true]);
  await expect(page.getByText("2 guesses left")).toBeVisible();
  expect(await heightOf(".picture")).toBeLessThan(atFirst);
});

test("a loss teaches a fact and offers the bonus, whose stars are kept and shared", async ({ page }) => {
  await addShareSheet(page);
  await page.goto("./#/daily/us");
  for (let turn = 1; turn <= 6; turn++) await guess(page, 9000 + turn);
  const oldest = table("us", "prices").find((row) => row.product === daily.id);
  await expect(result(page)).toContainText(`In ${oldest.date.slice(0, 4)} it cost $${oldest.amount}.`);

  await pressEnter(button(page, "Bonus"));
  const gaps = [await answerBonus(page, 1, true)];
  await checkAxe(page);
  await page.reload();
  await pressEnter(button(page, "Bonus"));
  gaps.push(await answerBonus(page, 2, false), await answerBonus(page, 3, true));
  expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));

  await expect(result(page)).toContainText(/Out of guesses.*Bonus ⭐⭐☆/);
  await expect(button(page, "Bonus")).toHaveCount(0);
  expect(await sharedBy(button(page, "Share"))).toMatch(/X\/6\n[^]*\n⭐⭐☆\n/);
  await pressEnter(link(page, "Up next: Daily receipt"));
  await expect(page).toHaveURL(/#\/then\/us\/today$/);
});

test("a friend is told how the sender did, and sees both results even without the link", async ({
  page,
  browser,
}) => {
  await addShareSheet(page);
  await page.goto("./#/daily/us");
  await guess(page, "9999");
  await guess(page, daily.price);
  const text = await sharedBy(button(page, "Share"));
  expect(text).not.toContain(daily.price.toFixed(2));

  await asFriend(browser, {}, async (friend) => {
    await friend.clock.setFixedTime(NOON);
    await friend.goto(linkIn(text));
    await expect(friend.getByRole("main")).toContainText("Guess the Price Your friend got it in 2/6.");
    await expect(product(friend)).toContainText(daily.name);
    await visit(friend, "#/daily/us");
    await guess(friend, daily.price);
    await expect(result(friend)).toContainText(/You1\/6.*Your friend2\/6/);
  });
});

test("a link whose result is cut short opens the puzzle and claims nothing", async ({ page }) => {
  await page.goto(`./#/daily/us/${TODAY}?s=1&r=hu`);
  await expect(field(page)).toBeFocused();
  await expect(page.getByText("Your friend")).toHaveCount(0);
});
