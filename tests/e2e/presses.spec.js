// Every press counts once: overlapping thumbs, double presses, and keys typed from anywhere.

import {
  advance,
  button,
  field,
  guess,
  pause,
  playRounds,
  product,
  result,
  rows,
  tapGuess,
  visit,
} from "./support/app.js";
import { NOON, saved, startWith, withSettings } from "./support/data.js";
import { callPair } from "./support/higher.js";
import { expect, test } from "./support/fixtures.js";
import { reveal } from "./support/party.js";
import { fallBehind, holdTheGuard } from "./support/spies.js";

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe("with two thumbs", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("keys that overlap or slide all count, and show that they are pressed", async ({ page }) => {
    await page.goto("./");
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const finger = async (name, id) => ({ ...(await middleOf(button(page, name))), id });
    const [one, nine, enter] = [await finger("1", 0), await finger("9", 1), await finger("Guess", 2)];

    await touch("touchStart", one);
    await touch("touchStart", one, nine);
    await expect(page.locator(".keypad .pressed")).toHaveText(["1", "9"]);
    await touch("touchEnd");
    await expect(field(page)).toHaveValue("19");
    await expect(page.locator(".keypad .pressed")).toHaveCount(0);

    await touch("touchStart", nine);
    await touch("touchMove", { ...nine, y: nine.y + 20 });
    await touch("touchStart", { ...nine, y: nine.y + 20 }, enter);
    await touch("touchEnd");
    await expect(result(page)).toContainText("$199.00");
  });

  test("a key tapped twice types twice, and a screen reader's click types once", async ({ page }) => {
    await page.goto("./");
    const { x, y } = await middleOf(button(page, "4"));
    await holdTheGuard(page);
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await button(page, "7").evaluate((key) => key.click());
    await expect(field(page)).toHaveValue("447");
  });

  test("a double tap on Change shelf starts no game, and one that opens a dialog confirms nothing", async ({
    page,
  }) => {
    const finished = [1, [1, ["bread", 202607, 200, 200]], 0, "us", 1, "", -1];
    await startWith(page, { "guessPrice.spree": saved([finished]) });
    await page.goto("./#/spree");
    await holdTheGuard(page);
    const isGuarded = ({ x, y }) =>
      page.evaluate(([x, y]) => document.elementFromPoint(x, y).matches(".guard"), [x, y]);
    const spot = await middleOf(button(page, "Change shelf"));
    await page.touchscreen.tap(spot.x, spot.y);
    await expect(button(page, "Shop the whole shelf")).toBeAttached();
    expect(await isGuarded(spot)).toBe(true);
    await page.touchscreen.tap(spot.x, spot.y);
    await expect(field(page)).toHaveCount(0);

    await pause(page);
    await visit(page, "#/settings");
    await button(page, "Delete my data").scrollIntoViewIfNeeded();
    const opener = await middleOf(button(page, "Delete my data"));
    await page.touchscreen.tap(opener.x, opener.y);
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await isGuarded(opener)).toBe(true);
  });
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`type, Enter, Enter is a round, however fast (${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await withSettings(page, { introSeen: "on" });
    await page.goto("./");
    await holdTheGuard(page);
    for (const route of ["#/", "#/then/us"]) {
      await visit(page, route);
      await guess(page, "5");
      await expect(result(page)).toContainText("$5.00");
      await page.keyboard.press("Enter");
      await expect(field(page)).toBeFocused();
    }
  });
}

test("a double Enter skips neither an ending nor a party's step", async ({ page }) => {
  await page.goto("./#/party");
  await button(page, "Start").click();
  await holdTheGuard(page);
  await advance(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: /Pass to .Player 1/ })).toBeVisible();

  await visit(page, "#/higher/us");
  for (let life = 0; life < 3; life++) await callPair(page, "higher.us", false);
  await advance(page);
  await page.keyboard.press("Enter");
  await expect(button(page, "Play again")).toBeVisible();
});

test("digits reach the field from anywhere in a round, also just after Next", async ({ page }) => {
  await page.goto("./");
  const elsewhere = [product(page), button(page, "Dark theme"), page.locator("nav [aria-current]")];
  for (const [index, digit] of ["1", "4"].entries()) {
    await elsewhere[index].click();
    await page.keyboard.type(digit);
  }
  await elsewhere[2].focus();
  await page.keyboard.type("9");
  await expect(field(page)).toHaveValue("149");
  await page.keyboard.press("Enter");
  await button(page, "Next").click();
  await page.keyboard.type("72");
  await expect(field(page)).toHaveValue("72");
  await playRounds(page, 1);
});

test.describe("on a phone that cannot keep up", () => {
  test.use({ hasTouch: true, isMobile: true });
  test.beforeEach(({ page }) => page.clock.install({ time: NOON }));

  for (const [hand, enter] of Object.entries({ keys: guess, taps: tapGuess })) {
    test(`a host's ${hand} give each answer to its own team`, async ({ page }) => {
      await withSettings(page, { players: "Owls\nFoxes\nBees", partyMode: "host" });
      await page.goto("./#/party");
      await button(page, "Start").press("Enter");
      await advance(page);
      await expect(field(page)).toBeFocused();
      await fallBehind(page);
      for (const amount of ["1", "2", "3"]) {
        await enter(page, amount);
        await pause(page);
      }
      await reveal(page);
      await expect(result(page)).toContainText(/Owls\W+\$1\.00/);
      await expect(result(page)).toContainText(/Foxes\W+\$2\.00/);
      await expect(result(page)).toContainText(/Bees\W+\$3\.00/);
    });
  }
});

test("another currency's sign or coin is refused by name, and costs no turn", async ({ page }) => {
  await page.goto("./#/daily/us");
  for (const typed of ["35p", "£50", "12 TL"]) {
    await field(page).fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toHaveText("That’s another currency. This price is in USD ($).");
  }
  await expect(rows(page)).toHaveCount(0);
  await field(page).fill("1¢");
  await page.keyboard.press("Enter");
  await expect(rows(page)).toContainText(["$0.01"]);
});
