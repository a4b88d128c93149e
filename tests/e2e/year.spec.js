import { advance, button, pause, product, result } from "./support/app.js";
import { NOON, stored } from "./support/data.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { addShareSheet, sharedBy } from "./support/spies.js";

const slider = (page) => page.getByRole("slider", { name: "Year" });

async function answers(page) {
  const [, , , questions] = (await stored(page, "guessPrice.year.us")).data[0];
  return questions.map(([, month]) => Math.floor(month / 100));
}

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(NOON);
  await addShareSheet(page);
  await page.goto("./#/year/us");
  await expect(slider(page)).toBeFocused();
});

test("five questions by keyboard alone, with no second try after a reload", async ({ page }) => {
  const start = await slider(page).inputValue();
  for (const [index, year] of (await answers(page)).entries()) {
    await expect(slider(page)).toBeFocused();
    await expect(slider(page)).toHaveValue(start);
    await expect(product(page)).not.toContainText(String(year));
    await page.keyboard.type(String(year));
    if (index === 0) await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await expect(result(page)).toContainText(index === 0 ? "1 year too early+85" : "The very year!+100");
    await expect(product(page).locator(".chart")).toBeVisible();
    if (index === 0) await page.reload();
    await advance(page);
  }
  await expect(result(page)).toContainText("Total 485/500");
  expect(await sharedBy(button(page, "Share"))).toMatch(
    /^Which Year 🇺🇸 485\/500\n🟩{5}\nhttp.*#\/year\/us$/u,
  );
  await pause(page);
  await button(page, "Play again").press("Enter");
  await expect(page.locator(".status")).toHaveText("Question1/5Score0");
});

test.describe("by touch at 320×568", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test("the slider and its steps pick a year, and nothing scrolls or jumps", async ({ page }) => {
    const layout = async () => [
      await product(page).boundingBox(),
      await page.evaluate(() => document.documentElement.scrollHeight),
    ];
    const before = await layout();
    expect(before[1]).toBe(568);
    await slider(page).tap({ position: { x: 8, y: 22 } });
    const first = Number(await slider(page).getAttribute("min"));
    for (const step of ["earlier", "later", "later"]) await button(page, `A year ${step}`).tap();
    await expect(slider(page)).toHaveValue(String(first + 2));
    await checkAxe(page);
    await button(page, "Guess").tap();
    await expect(result(page)).toContainText(`You guessed ${first + 2}`);
    expect(await layout()).toEqual(before);
    await checkAxe(page);
  });
});
