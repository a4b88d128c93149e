import { advance, button, pause, pressEnter, product, result, title, visit } from "./support/app.js";
import { dailyOf, NOON, withSettings } from "./support/data.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { callPair, runOf } from "./support/higher.js";
import { addShareSheet, linkIn, sharedBy } from "./support/spies.js";

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

const known = (page) => page.getByRole("region", { name: "Known" });

const press = (page, name) => pressEnter(button(page, name));

async function playRun(page, key, score) {
  for (let turn = 0; turn < score + 3; turn++) await callPair(page, key, turn < score);
  await advance(page);
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a call makes the product the known one, and neither a second press nor a reload calls again", async ({
    page,
  }) => {
    await page.goto("./#/higher/us");
    const asked = await title(page).textContent();
    await expect(product(page)).not.toContainText("$");
    // Holds the guard up, however slow the machine is.
    await page.evaluate(() => {
      const [sheet] = document.styleSheets;
      sheet.insertRule(".guard { animation-duration: 1000s !important }", sheet.cssRules.length);
    });
    const lower = await button(page, "Lower").boundingBox();
    await button(page, "Higher").tap();
    await expect(known(page).getByRole("heading")).toHaveText(asked);
    await page.touchscreen.tap(lower.x + lower.width / 2, lower.y + lower.height / 2);
    expect((await runOf(page, "higher.us")).calls).toBe("h");
    await pause(page);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowUp");
    expect((await runOf(page, "higher.us")).calls).toBe("hl");

    const before = await runOf(page, "higher.us");
    await page.reload();
    await expect(result(page)).toBeVisible();
    expect(await runOf(page, "higher.us")).toEqual(before);
    await checkAxe(page);
  });
});

test.describe("in Turkish at 320×568", () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: "tr-TR" });

  test("each call keeps its arrow beside its words", async ({ page }) => {
    await page.goto("./#/higher/tr");
    const arrows = page.locator("[data-arrow] svg");
    await expect(arrows).toHaveCount(2);
    const [higher, lower] = await arrows.evaluateAll((all) =>
      all.map((arrow) => arrow.getBoundingClientRect().y),
    );
    expect(higher).toBe(lower);
  });
});

for (const deck of ["us", "world"]) {
  test(`a resumed run (${deck}) deals the same pair whether or not the deck was read ahead`, async ({
    page,
    context,
  }) => {
    const key = `higher.${deck}`;
    await page.goto(`./#/higher/${deck}`);
    await expect(title(page)).toBeVisible();
    const asked = await title(page).textContent();
    const saves = await page.evaluate(() => ({ ...localStorage }));
    await callPair(page, key, true);
    const dealtAhead = await runOf(page, key);
    await page.evaluate((saves) => Object.assign(localStorage, saves), saves);
    await page.close();

    const resumed = await context.newPage();
    // With no timers, the call comes before the reading.
    await resumed.addInitScript(() => (window.setTimeout = () => 0));
    await resumed.goto(`./#/higher/${deck}`);
    await expect(title(resumed)).toHaveText(asked);
    await callPair(resumed, key, true);
    expect(await runOf(resumed, key)).toEqual(dealtAhead);
  });
}

test("a pair left overnight is swapped if it holds the product of today's Daily", async ({ page }) => {
  const askedId = async () => (await runOf(page, "higher.us")).pairs[0][1][0];
  const secret = dailyOf("us");
  await page.goto("./#/higher/us");
  await expect(title(page)).toBeVisible();
  await page.evaluate(
    ([key, from, to]) => localStorage.setItem(key, localStorage[key].replace(`"${from}"`, `"${to}"`)),
    ["guessPrice.higher.us", await askedId(), secret.id],
  );
  expect(await askedId()).toBe(secret.id);

  await page.reload();
  await expect(title(page)).toBeVisible();
  expect(await askedId()).not.toBe(secret.id);
});

test("the world is in the player's money, and a best run is kept and shared", async ({ page }) => {
  await withSettings(page, { currency: "TRY" });
  await addShareSheet(page);
  await page.goto("./#/higher/world");
  await expect(known(page)).toContainText("₺");
  await expect(page.getByText(/In TRY .* at the rates of/)).toBeVisible();
  await playRun(page, "higher.world", 2);
  await expect(page.getByText("New best!")).toBeVisible();
  await checkAxe(page);
  expect(await sharedBy(button(page, "Share"))).toContain("Around the World: a run of 2");
  await visit(page, "#/higher");
  await expect(page.getByRole("link", { name: /Around the World/ })).toContainText("Best run: 2");
});

test("a friend gets the same pairs and sends the result back", async ({ page }) => {
  const send = async (opener, name, sender) => {
    await press(page, opener);
    await page.getByRole("textbox", { name: "Your name" }).fill(name);
    return new URL(linkIn(await sharedBy(button(page, sender)))).hash;
  };
  const changePhone = async (items, hash) => {
    await visit(page, "#/me");
    await page.evaluate((items) => {
      localStorage.clear();
      for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
    }, items);
    await page.reload();
    await visit(page, hash);
  };
  await addShareSheet(page);
  await page.goto("./#/higher/uk");
  await playRun(page, "higher.uk", 1);
  const { pairs } = await runOf(page, "higher.uk");
  const challenge = await send("Share", "Ada", "Challenge a friend");
  const adasPhone = await page.evaluate(() => ({ ...localStorage }));

  await changePhone({}, challenge);
  await expect(page.getByRole("heading", { name: /Ada.* challenges you/ })).toBeVisible();
  await press(page, "Start");
  await playRun(page, "higherchallenges", 2);
  expect((await runOf(page, "higherchallenges")).pairs.slice(0, 4)).toEqual(pairs);
  await expect(result(page)).toContainText("You win!");
  await expect(result(page)).toContainText("1 won, 0 lost");
  await checkAxe(page);

  await changePhone(adasPhone, await send("Send it back", "Bo", "Send the link"));
  await expect(result(page)).toContainText(/Bo.* wins/);
  await expect(result(page)).toContainText("0 won, 1 lost");
});
