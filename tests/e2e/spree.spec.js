import {
  advance,
  button,
  chooseCountry,
  guess,
  link,
  playRounds,
  result,
  tapGuess,
  title,
  visit,
} from "./support/app.js";
import { asked, NOON, sealed, stored, table } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { releaseWithTables } from "./support/tables.js";
import { addShareSheet, asFriend, linkIn, sharedBy } from "./support/spies.js";

test.use({ locale: "en-GB" });
test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test("ten rounds score by ratio, name their sources, and go on the shelf's own board", async ({ page }) => {
  await page.goto("./#/spree");
  await button(page, "Clothing").press("Enter");
  const clothing = table("uk", "products").filter((row) => row.category === "clothing");
  for (let round = 0; round < 10; round++) {
    await expect(page.locator(".status")).toContainText(`Round${round + 1}/10`);
    const { id, price } = await asked(page, "spree");
    await expect(title(page)).toHaveText(clothing.find((row) => row.id === id).name_en);
    await guess(page, (price * 2).toFixed(2));
    if (round === 4) await page.reload();
    await expect(result(page)).toContainText(/2× too high\+52 pts.*Source: Office for National Statistics/);
    await advance(page);
  }
  await button(page, "Save").press("Enter");
  await visit(page, "#/leaderboard");
  await expect(page.getByRole("table", { name: "Shopping Spree · United Kingdom" })).toContainText("520");
  expect(await stored(page, "guessPriceLeaderboard")).toBeNull();
  await expect(page.getByText("You tend to guess high: 10 over, 0 under.")).toBeVisible();

  await visit(page, "#/spree");
  await button(page, "Change shelf").click();
  await button(page, "Dairy and eggs").or(button(page, "Pantry")).first().click();
  await playRounds(page, 3, async () => (await asked(page, "spree")).price);
  await visit(page, "#/leaderboard");
  await expect(page.getByText(/^Best at .*\(100\/100\)$/)).toBeVisible();
  await expect(page.getByText("Worst at Clothing (52/100)")).toBeVisible();
});

test("a friend faces the same ten at the same prices, also after a refresh", async ({
  page,
  browser,
  site,
}) => {
  await addShareSheet(page);
  await page.goto("./#/spree");
  await button(page, "Shop the whole shelf").click();
  const dealt = [];
  await playRounds(page, 10, async () => {
    dealt.push({ name: await title(page).textContent(), ...(await asked(page, "spree")) });
    return (dealt.at(-1).price * 2).toFixed(2);
  });
  await button(page, "Share").click();
  const text = await sharedBy(button(page, "Challenge a friend"));
  const products = dealt.map(({ id }) => id).join(".");
  expect(linkIn(text)).toMatch(/#\/duel\/uk\/3\/P[a-z]{20}\//i);

  const dearer = (prices) => prices.replace(/^([\w-]+\t2026-01\t)(?=[\d.]+\tons)/gm, "$19");
  site.publish(releaseWithTables({ "uk/prices.tsv": dearer }));
  await asFriend(browser, {}, async (friend) => {
    await friend.goto(linkIn(text));
    await expect(friend.getByText("The score to beat is 520/1000")).toBeVisible();
    // Release 1's kind of link.
    await visit(friend, sealed("spree/challenge", `uk/3/${products}/520`));
    await expect(friend.getByText("A friend scored 520/1000")).toBeVisible();
    await button(friend, "Start").click();
    await playRounds(friend, 10, async (round) => {
      await expect(title(friend)).toHaveText(dealt[round].name);
      return dealt[round].price;
    });
    await friend.reload();
    await expect(friend.getByRole("definition").first()).toHaveText("1000/1000");
    await expect(friend.getByText("You beat your friend’s 520!")).toBeVisible();
  });
});

for (const [body, message] of [
  ["uk/1/bread.unicorn/100", "This link doesn’t work"],
  ["uk/9/bread.cake/100", "This needs a newer version"],
]) {
  test(`the challenge ${body} is refused with its cause`, async ({ page }) => {
    await page.goto(`./${sealed("spree/challenge", body)}`);
    await expect(page.getByRole("heading", { name: message })).toBeVisible();
    await link(page, "Play your own Spree").click();
    await expect(button(page, "Shop the whole shelf")).toBeVisible();
  });
}

test.describe("by touch alone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a game on another shelf is played, and ended after a confirmation", async ({ page }) => {
    await page.goto("./#/spree");
    await chooseCountry(page, "Israel");
    await expect(page.locator(".titles")).toContainText("Israel");
    await button(page, "Shop the whole shelf").tap();
    await tapGuess(page, "12");
    await expect(result(page)).toContainText("₪12.00");
    await button(page, "End game").tap();
    await button(page.getByRole("dialog"), "End game").tap();
    await expect(button(page, "Shop the whole shelf")).toBeVisible();
  });
});

test("Spree leads back to a challenge that is not finished", async ({ page }) => {
  await page.goto(`./${sealed("spree/challenge", "uk/1/bread.cake/150")}`);
  await button(page, "Start").click();
  await playRounds(page, 1);
  await visit(page, "#/spree");
  await link(page, "Finish your friend’s challenge").click();
  await expect(title(page)).toHaveText("Large cake to share");
});
