import {
  advance,
  appIsUp,
  button,
  field,
  guess,
  link,
  pause,
  playRounds,
  product,
  result,
  tapGuess,
  visit,
} from "./support/app.js";
import { asked } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";

const round = (page, number) => expect(page.locator(".status")).toContainText(`Round${number}/10`);

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await appIsUp(page);
});

for (const [locale, isFirst] of [
  ["en-US", true],
  ["es-ES", false],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the sign stands ${isFirst ? "before" : "after"} the number`, async ({ page }) => {
      await expect(page.locator("#sign")).toHaveText("$");
      const [sign, typed] = await Promise.all(
        ["#sign", "#guess"].map((id) => page.locator(id).boundingBox()),
      );
      expect(sign.x < typed.x).toBe(isFirst);
    });
  });
}

test("the field shows how it reads the text", async ({ page }) => {
  for (const [typed, reading] of [
    ["4,99", "$4.99"],
    ["1,599", "$1,599.00"],
    ["٤٥", "$45.00"],
    ["abc", ""],
  ]) {
    await field(page).fill(typed);
    await expect(page.locator("#reading")).toHaveText(reading);
  }
});

test("a refusal names its cause, and costs neither the turn nor the text", async ({ page }) => {
  for (const [typed, cause] of [
    ["", /empty/],
    ["abc", /not a price/],
    ["1.599", /two amounts/],
    ["0.125", /decimals/],
    ["-5", /more than zero/],
    ["999999999999", /too large/],
  ]) {
    await field(page).fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toHaveText(cause);
    await expect(field(page)).toHaveValue(typed);
  }
  await field(page).fill("5");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(result(page)).toContainText("$5.00");
  await round(page, 1);
});

test("a held Enter does one job only", async ({ page }) => {
  await field(page).fill("5");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(result(page)).toBeVisible();
  await button(page, "Next").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await round(page, 2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an input method's Enter does nothing", async ({ page }) => {
  await field(page).fill("5");
  await field(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await field(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(field(page)).toHaveValue("5");
  await field(page).dispatchEvent("keydown", { key: "Enter" });
  await expect(result(page)).toBeVisible();
});

test("Enter leaves links and buttons their own jobs, and works from nowhere in particular", async ({
  page,
}) => {
  await field(page).fill("5");
  await button(page, "Dark theme").press("Enter");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(field(page)).toHaveValue("5");
  await page.evaluate(() => document.activeElement.blur());
  await pause(page);
  await page.keyboard.press("Enter");
  await link(page, /^Play$/).press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await pause(page);
  await link(page, /^Classic$/).press("Enter");
  await expect(result(page)).toBeVisible();
  await advance(page);
  await playRounds(page, 9);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Just browsing" })).toBeFocused();
});

test("with a mouse there is no keypad", async ({ page }) => {
  await expect(button(page, "Guess")).toBeVisible();
  await expect(button(page, "7")).toHaveCount(0);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a whole game plays by touch alone", async ({ page }) => {
    for (let number = 1; number <= 10; number++) {
      await round(page, number);
      await expect(product(page)).toBeInViewport({ ratio: 1 });
      await tapGuess(page, String((await asked(page, "classic")).price));
      await button(page, "Next").tap();
    }
    await button(page, "Save").tap();
    await expect(page.getByRole("table", { name: "Classic" })).toContainText("1000");
    await button(page, "Play again").tap();
    await round(page, 1);
  });

  test("the keypad writes into the real field, beside a hardware keyboard", async ({ page }) => {
    await expect(field(page)).toHaveAttribute("inputmode", "none");
    await page.keyboard.type("19");
    await page.keyboard.press("ArrowLeft");
    for (const key of ["2", "3", "Delete", "Decimal point"]) await button(page, key).tap();
    await expect(field(page)).toHaveValue("12.9");
    await expect(page.locator("#reading")).toHaveText("$12.90");
    await expect(field(page)).toBeFocused();
  });

  test("a held Delete repeats", async ({ page }) => {
    await page.goto("./");
    await appIsUp(page);
    await field(page).fill("123456");
    await button(page, "Delete").hover();
    await page.mouse.down();
    await expect(field(page)).toHaveValue("");
  });

  test("a double tap on Guess does not skip the result, and one on Next types nothing", async ({ page }) => {
    await button(page, "Guess").tap({ trial: true });
    // Holds the page's animations still, so that the second tap is prompt however busy the machine is.
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await field(page).fill("5");
    const { x, y, width, height } = await button(page, "Guess").boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height - 20);
    await tap();
    await expect(result(page)).toBeAttached();
    await tap();
    await round(page, 1);
    await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await button(page, "Next").tap({ trial: true });
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    const zero = () => page.touchscreen.tap(x - 20, y + height - 20);
    await zero();
    await round(page, 2);
    await zero();
    await expect(field(page)).toHaveValue("");
  });

  test("a setting switches to the phone's own keyboard", async ({ page }) => {
    await visit(page, "#/settings");
    await page.getByRole("switch", { name: "Use the phone’s keyboard" }).tap();
    await link(page, /^Play$/).tap();
    await pause(page);
    await link(page, "Classic").tap();
    await expect(field(page)).toHaveAttribute("inputmode", "decimal");
    await expect(button(page, "7")).toHaveCount(0);
    await guess(page, "5");
    await expect(result(page)).toBeVisible();
  });
});
