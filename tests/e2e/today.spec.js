import { appIsUp, button, field, guess, link, pause, playRounds, title, visit } from "./support/app.js";
import { dailyOf, dayNumber, NOON, saved, scheduled, startWith, withSettings } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { mostConfetti, watchConfetti } from "./support/spies.js";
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

const week = (page) => page.getByRole("region", { name: "Streak" });
const game = (page, name) => page.getByRole("listitem").filter({ has: link(page, name) });
const won = (day) => [day, dailyOf("us").id, 202608, 500, [500], 2, 0];
const wins = (first, length) => saved(Array.from({ length }, (_, index) => won(dayNumber(first) + index)));

test("the streak and the bests take in earlier years, which are read after the first paint", async ({
  page,
}) => {
  await startWith(page, {
    "guessPrice.daily.us.2025": wins("2025-12-29", 3),
    "guessPrice.daily.us.2026": wins("2026-01-01", 358),
  });
  await page.goto("./#/today");
  await expect(week(page)).toContainText("361 days in a row Play today to keep it going.");
  await visit(page, "#/play");
  await expect(game(page, "Daily")).toContainText("Most wins in a row: 361");
  await visit(page, "#/me");
  await expect(page.getByRole("definition")).toHaveText(["361", "361", /^[1-9]/, "1"]);
});

test("Today shows the product, the five years, what is unfinished and each result", async ({ page }) => {
  await page.goto("./");
  await playRounds(page, 9);
  await visit(page, "#/today");
  const years = scheduled("receipt", "us").map(({ date }) => date.slice(0, 4));
  await expect(puzzles(page)).toContainText([dailyOf("us").name, years.join(" ")]);
  await expect(puzzles(page).locator(".sprite svg")).toBeVisible();
  await expect(week(page)).toContainText("Start a streak today");
  await expect(page.getByRole("heading", { name: "Did you know?" })).toBeVisible();
  await follow(page, page, "Continue: Classic");
  await playRounds(page, 1);
  await expect(page.locator(".primary")).toHaveText("Try real prices");
  await expect(page.locator(".primary")).toHaveAttribute("href", "#/spree");
  await page.goBack();
  await expect(list(page, "Left unfinished")).toHaveCount(0);

  await follow(page, puzzles(page), /^Daily #/);
  await guess(page, dailyOf("us").price);
  await visit(page, "#/daily/tr");
  await guess(page, "1");
  await visit(page, "#/today");
  await expect(puzzles(page).first()).toContainText("You got it in one! United States");
  await expect(link(page, "1 of 6 so far Türkiye")).toHaveAttribute("href", "#/daily/tr");
  await expect(week(page)).toContainText("1 day in a row");
});

test("the strip tells a day off from a missed day, and a lost streak is not forgotten", async ({ page }) => {
  await startWith(page, {
    "guessPrice.settings": saved({ weekendsOff: "us" }),
    "guessPrice.daily.us.2026": wins("2026-12-17", 2),
    "guessPrice.days.2026": saved([[dayNumber("2026-12-21"), 0]]),
  });
  await page.goto("./#/today");
  const states = ["day off", "day off", "played", "missed", "missed", "missed", "still open"];
  await expect(week(page).getByRole("listitem")).toContainText(states);
  await expect(week(page)).toContainText("Start a new streak today Your best is 3 days.");
});

test("a seventh day is celebrated, also by a loss, and its confetti falls once", async ({ page }) => {
  await startWith(page, { "guessPrice.daily.us.2026": wins("2026-12-19", 6) });
  await watchConfetti(page);
  await page.goto("./#/daily");
  for (let turn = 1; turn <= 6; turn++) await guess(page, 9000 + turn);
  const cheer = page.getByRole("heading", { name: "7 days in a row!" });
  await expect(cheer).toBeVisible();
  await expect.poll(() => mostConfetti(page)).toBe(120);
  await page.reload();
  await visit(page, "#/today");
  await expect(cheer).toBeVisible();
  await expect(week(page)).toContainText("7 days in a row");
  expect(await page.evaluate(() => window.confettiFrames)).toEqual([]);
});

test("tabs pile up no history: Back goes up, then to Today, then out", async ({ page }) => {
  await withSettings(page, { introSeen: "on" });
  await page.goto("./");
  const tab = async (name, address) => {
    await follow(page, page.getByRole("navigation"), name);
    await expect(page).toHaveURL(address);
  };
  await tab("Friends", /friends$/);
  await tab(/^Me$/, /me$/);
  await follow(page, page, "Settings");
  await page.reload();
  await tab("Today", /today$/);
  await tab("Play", /play$/);
  await follow(page, page, "Back Then");
  await follow(page, page, "Free play");
  await expect(field(page)).toBeFocused();
  for (const address of [/#\/then$/, /#\/play$/, /#\/today$/, "about:blank"]) {
    await page.goBack();
    await expect(page).toHaveURL(address);
  }
});

test("Play lists the games for one by what they ask, and Friends the others", async ({ page }) => {
  await page.goto("./#/play");
  const groups = page.getByRole("main").getByRole("list");
  await expect(groups.first().getByRole("link")).toHaveText([
    "Classic",
    "Daily",
    "Shopping Spree",
    "Higher or Lower",
  ]);
  await expect(groups.last().getByRole("link")).toHaveText(["Back Then", "Which Year", "Price archive"]);
  await expect(groups.locator(".sprite svg")).toHaveCount(7);
  await visit(page, "#/friends");
  await expect(groups.getByRole("link")).toHaveText(["Party", "Your own quiz", "Open a room", "Slideshow"]);
  await follow(page, page, "Party");
  await expect(button(page, "Start")).toBeVisible();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("only Me keeps the footer's line once the player has been told", async ({ page }) => {
    const footer = page.getByRole("contentinfo");
    const told = /v\d+\.\d+\.\d+ · Ready to play offline/;
    await install(page);
    await expect(footer).toContainText(told);
    const before = await footer.boundingBox();
    await visit(page, "#/daily/uk");
    await expect(footer).not.toContainText(/v\d/);
    expect((await footer.boundingBox()).height).toBeLessThan(before.height);
    await page.reload();
    await visit(page, "#/today");
    await expect(footer).not.toContainText(/v\d/);
    await visit(page, "#/me");
    await expect(footer).toContainText(told);
  });
});
