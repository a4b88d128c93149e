// The reveal that the games share. Back Then's is in then.spec.js.

import { advance, appIsUp, button, field, guess, result } from "./support/app.js";
import { asked, dailyOf, NOON } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";

const vibrations = (page) => page.evaluate(() => window.vibrations);

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(NOON);
  await page.addInitScript(() => {
    window.vibrations = 0;
    navigator.vibrate = () => window.vibrations++;
  });
});

test("the result is true, and Next works, while the count has yet to start", async ({ page }) => {
  await page.goto("./");
  await expect(field(page)).toBeFocused();
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  const { price } = await asked(page, "classic");
  await guess(page, "1");
  await expect(result(page).locator(".real-price")).toHaveAttribute("data-count", "$0.00");
  const truePrice = price.toLocaleString("en-US", { style: "currency", currency: "USD" });
  await expect(result(page)).toBeFocused();
  await expect(result(page)).toHaveAccessibleDescription(new RegExp(`Real price \\${truePrice}$`));
  await expect(page.locator(".cashier:has(.shocked)")).toContainText(/The cashier says: \S+/);
  await advance(page);
  await expect(field(page)).toBeFocused();
  await expect(page.locator(".cashier")).toHaveCount(0);
  expect(await vibrations(page)).toBe(1);
});

test("the painted count reaches the price, also when two frames carry the same time", async ({ page }) => {
  await page.goto("./");
  await appIsUp(page);
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (draw) => request(() => draw(Math.floor(frames++ / 3) * 200));
  });
  await guess(page, "1");
  const price = result(page).locator(".real-price");
  const painted = () => price.evaluate((price) => getComputedStyle(price, "::after").content);
  await expect.poll(painted).toBe("none");
  await expect(price).not.toHaveCSS("-webkit-text-fill-color", "rgba(0, 0, 0, 0)");
});

test("a browser that drops generated text with an alternative shows the true price", async ({ page }) => {
  await page.goto("./");
  await appIsUp(page);
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    // As Safari before 17.4 reads the style sheet.
    const style = document.querySelector("style");
    const asRead = new CSSStyleSheet();
    asRead.replaceSync(style.textContent.replace(/\/ ?""/g, "/ unknown"));
    document.adoptedStyleSheets = [asRead];
    style.remove();
  });
  await guess(page, "1");
  const price = result(page).locator(".real-price[data-count]");
  await expect(price).toHaveCSS("position", "relative");
  await expect(price).not.toHaveCSS("-webkit-text-fill-color", "rgba(0, 0, 0, 0)");
  expect(await price.evaluate((price) => getComputedStyle(price, "::after").content)).toBe("none");
});

test("Daily's Mute silences it and Spree, which shows no accuracy", async ({ page }) => {
  await page.goto("./#/daily/us");
  await button(page, "Mute").click();
  await field(page).focus();
  await guess(page, dailyOf("us").price.toFixed(2));
  await expect(result(page).locator(".stamp.lands")).toHaveText("1/6");
  await expect(page.locator(".cashier .delighted")).toBeVisible();

  await page.goto("./#/spree");
  await button(page, "Shop the whole shelf").click();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await guess(page, "5");
  await expect(page.locator(".cashier")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Accuracy");
  expect(await vibrations(page)).toBe(0);
});
