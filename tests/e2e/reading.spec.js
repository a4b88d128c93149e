// Each game as a screen reader meets it. A result is read once: by taking the focus, or from a live region.

import { advance, button, field, guess, result, visit } from "./support/app.js";
import { dailyOf, NOON, saved, sealed, startWith } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { reveal } from "./support/party.js";

/** Notes the name of whatever takes the focus, and whatever is added to a live region. */
function listen() {
  window.spoken = [];
  addEventListener("focusin", ({ target }) =>
    window.spoken.push(`focus: ${target.ariaLabel ?? target.labels?.[0]?.textContent ?? target.textContent}`),
  );
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    for (const node of added.filter((node) => !added.includes(node.parentNode))) {
      const isLive = node.parentElement?.closest("[aria-live], [role=status]");
      if (isLive && node.textContent) window.spoken.push(`live: ${node.textContent}`);
    }
  }).observe(document.body, { childList: true, subtree: true });
}

async function start(page, address) {
  await page.clock.setFixedTime(NOON);
  await page.goto(address);
  await expect(page.locator(".header + :not([aria-busy])")).toBeVisible();
  await page.evaluate(listen);
}

const spoken = (page) => page.evaluate(() => window.spoken.splice(0));

test("Classic", async ({ page }) => {
  const rounds = [
    ["laptop", 202600, 159900, 0],
    ["mouse", 202600, 9999, 0],
  ];
  await startWith(page, { "guessPrice.classic": saved([[1, [0, ...rounds], 0]]) });
  await start(page, "./");
  await expect(field(page)).toHaveAccessibleDescription("Laptop 14-inch professional model, metal body $");
  await guess(page, "1500");
  await expect(page.getByRole("main")).toMatchAriaSnapshot(`
    - heading "Guess the Price" [level=1]
    - region "Product":
      - heading "Laptop" [level=2]
    - region "Result":
      - paragraph: Very close!
      - paragraph: 6% low
      - paragraph: +50 pts
      - paragraph: You guessed $1,500.00
      - paragraph: Real price $1,599.00
    - button "Next"
  `);
  await expect(result(page)).toHaveAccessibleDescription(/^Very close! .* Real price \$1,599.00$/);
  await advance(page);
  await expect(field(page)).toHaveAccessibleDescription(/^Wireless Mouse Top-end .* \$$/);
  expect(await spoken(page)).toEqual(["focus: Result", "focus: Your guess"]);
});

test("Daily", async ({ page }) => {
  await start(page, "./#/daily/uk");
  await expect(field(page)).toHaveAccessibleDescription(
    new RegExp(`^${dailyOf("uk").name} .* United Kingdom`),
  );
  await guess(page, "9999");
  expect(await spoken(page)).toEqual(["live: 1/6: £9,999.00 Too high"]);
  await guess(page, dailyOf("uk").price);
  expect(await spoken(page)).toEqual(expect.arrayContaining(["focus: You got it in 2!"]));
  await expect(result(page)).toHaveAccessibleDescription(/^You got it in 2! Real price/);
});

test("Back Then", async ({ page }) => {
  await start(page, `./${sealed("ask", "tr/petrol/2017-01/1/x")}`);
  await expect(field(page)).toHaveAccessibleDescription("Unleaded petrol (Istanbul) 1 litre January 2017 ₺");
  await button(page, "Hint").dispatchEvent("click");
  // The cashier's line follows once its file has come.
  await expect(page.locator(".hint .speech")).toBeVisible();
  expect((await spoken(page))[0]).toMatch(/^live: In January 2017One US dollar/);
  await guess(page, "5.17");
  // The true price, though the one on show is still counting up.
  await expect(result(page)).toHaveAccessibleDescription(
    "You guessed ₺5.17 Real price ₺5.17 Exactly right 80 pts Hint −20%",
  );
  expect(await spoken(page)).toEqual(["focus: Result"]);
});

test("Shopping Spree and Party", async ({ page }) => {
  await start(page, "./#/spree");
  await button(page, "Shop the whole shelf").dispatchEvent("click");
  await guess(page, "5");
  expect(await spoken(page)).toEqual(["focus: Your guess", "focus: Result"]);

  await visit(page, "#/party");
  await button(page, "Start").dispatchEvent("click");
  await advance(page);
  for (const amount of ["3", "4"]) {
    await advance(page);
    await guess(page, amount);
  }
  await reveal(page);
  const turn = (seat) => [`focus: Pass to \u2068Player ${seat}\u2069`, "focus: Your guess"];
  expect(await spoken(page)).toEqual([
    "focus: Party",
    "focus: What does it cost?",
    ...turn(1),
    ...turn(2),
    "focus: All guesses are in",
    "focus: The guesses are…",
    "focus: Result",
  ]);
  await expect(result(page)).toHaveAccessibleDescription(
    /the round Real price .* \$[34].00 .* \$[34].00 .*Source/,
  );
});
