import { appIsUp, button, field, guess, link, pause, playRounds, title, visit } from "./support/app.js";
import { dailyOf, dayNumber, NOON, saved, startWith, withSettings } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { install } from "./support/worker.js";

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

const list = (page, name) => page.getByRole("list", { name });
const puzzles = (page) => list(page, "Today’s puzzles").getByRole("listitem");

async function follow(page, within, name) {
  await pause(page);
  await link(within, name).click();
}

async function launch(page) {
  await page.goto("about:blank");
  await page.goto("./?launch");
  await appIsUp(page);
}

test("a launch is Classic, then the game left unfinished today, else Today", async ({ page }) => {
  await withSettings(page, { shelf: "il" });
  await launch(page);
  await expect(field(page)).toBeFocused();
  await visit(page, "#/daily/il");
  await guess(page, "9999");
  await launch(page);
  await expect(title(page)).toHaveText(dailyOf("il").name);
  await page.goBack();
  await follow(page, puzzles(page), /^Daily #/);
  await guess(page, dailyOf("il").price);
  await launch(page);
  await expect(page).toHaveTitle(/^Today/);
  await page.goto("./");
  await expect(field(page)).toBeFocused();
});

test("streaks and bests take in earlier years, which are read after the first paint", async ({ page }) => {
  const won = (day) => [day, dailyOf("us").id, 202608, 500, [500], 2, 0];
  const wins = (first, length) => saved(Array.from({ length }, (_, index) => won(dayNumber(first) + index)));
  await startWith(page, {
    "guessPrice.daily.us.2025": wins("2025-12-29", 3),
    "guessPrice.daily.us.2026": wins("2026-01-01", 358),
  });
  await page.goto("./#/today");
  await expect(puzzles(page)).toHaveText([/361 days in a row/, /No streak yet/]);
  await expect(list(page, "All games")).toContainText("Best streak: 361");
});

test("Today shows the streak, what is unfinished and the bests, and endings lead on", async ({ page }) => {
  const won = (date) => [dayNumber(date), dailyOf("us").id, 202608, 500, [500], 2, 0];
  await startWith(page, { "guessPrice.daily.us.2026": saved(["2026-12-23", "2026-12-24"].map(won)) });
  await page.goto("./");
  await playRounds(page, 9);
  await visit(page, "#/today");
  await expect(puzzles(page)).toHaveText([/2 days in a row.*Play/, /No streak yet.*Play/]);
  await expect(page.getByRole("heading", { name: "Did you know?" })).toBeVisible();
  await follow(page, page, "Continue: Classic");
  await playRounds(page, 1);
  await expect(link(page, "Try Shopping Spree")).toHaveAttribute("href", "#/spree");
  await page.goBack();
  await expect(list(page, "All games")).toContainText(/ClassicBest: 0.*DailyBest streak: 2/);
  await expect(list(page, "Left unfinished")).toHaveCount(0);

  await follow(page, puzzles(page), /^Daily #/);
  await guess(page, dailyOf("us").price);
  await follow(page, page, "Up next: Daily receipt");
  await expect(page).toHaveURL(/#\/then\/us\/today$/);
  await page.goBack();
  await expect(puzzles(page).first()).toHaveText(/You got it in one!.*3 days in a row.*Done/);
});

test("tabs pile up no history: Back goes up, then to Today, then out", async ({ page }) => {
  await withSettings(page, { introSeen: "on" });
  await page.goto("./");
  const tab = async (name, address) => {
    await follow(page, page.getByRole("navigation"), name);
    await expect(page).toHaveURL(address);
  };
  await tab("Daily", /daily$/);
  await tab("Menu", /menu$/);
  await follow(page, page, "Settings");
  await page.reload();
  await tab("Spree", /spree$/);
  await tab(/^Today/, /today$/);
  await tab("Back Then", /then$/);
  await follow(page, page, "Free play");
  await expect(field(page)).toBeFocused();
  for (const address of [/#\/then$/, /#\/today$/, "about:blank"]) {
    await page.goBack();
    await expect(page).toHaveURL(address);
  }
});

for (const [width, height] of [
  [390, 844],
  [320, 568],
]) {
  test(`every game is on Today's first screen at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("./");
    await playRounds(page, 1);
    await visit(page, "#/today");
    await expect(link(page, "Continue: Classic")).toBeVisible();
    const shelf = await list(page, "All games").boundingBox();
    const footer = await page.getByRole("contentinfo").boundingBox();
    expect(shelf.y + shelf.height).toBeLessThanOrEqual(footer.y);
    await follow(page, list(page, "All games"), /^Party$/);
    await expect(button(page, "Start")).toBeVisible();
  });
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("games get the footer's line back once the player has been told", async ({ page }) => {
    const footer = page.getByRole("contentinfo");
    const told = /v\d+\.\d+\.\d+ · Ready to play offline/;
    await install(page);
    await expect(footer).toContainText(told);
    const before = await footer.boundingBox();
    await visit(page, "#/daily/uk");
    await expect(footer).not.toContainText(/v\d/);
    expect((await footer.boundingBox()).height).toBeLessThan(before.height);
    await page.reload();
    await appIsUp(page);
    await expect(footer).not.toContainText(/v\d/);
    await visit(page, "#/today");
    await expect(footer).toContainText(told);
  });
});
