// Nothing is dropped unasked, and no message reports what did not happen.

import { button, field, guess, link, playRounds, result, rows, title, visit } from "./support/app.js";
import {
  dailyOf,
  dayNumber,
  NOON,
  saved,
  scheduled,
  sealed,
  startWith,
  stored,
  table,
} from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { wordsOf } from "./support/words.js";
import { resume } from "./support/worker.js";

const BOARD = "guessPriceLeaderboard";
const nameField = (page) => page.getByRole("textbox", { name: "Your name" });
const paste = (page, text) => page.getByRole("textbox", { name: "Paste a backup" }).fill(text);
const backupOf = (saves) => JSON.stringify({ app: "guess-the-price", v: 1, saves });
const dailies = (...dates) => ({
  "guessPrice.daily.uk.2026": {
    v: 1,
    data: dates.map((date) => [dayNumber(date), "cake", 202601, 500, [500], 2, 0]),
  },
});
const oneRound = { "guessPrice.classic": saved([[1, [0, ["laptop", 202600, 159900, 0]], 0]]) };

function blockStorage(page) {
  return page.evaluate(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
}

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test("Play again saves the score under the typed name, dated by the day it was played", async ({ page }) => {
  await startWith(page, oneRound);
  await page.goto("./");
  await playRounds(page, 1, "1599");
  await nameField(page).fill("Ada");
  await page.clock.setFixedTime("2026-12-27T12:00:00Z");
  await page.reload();
  await expect(nameField(page)).toHaveValue("Ada");
  await button(page, "Play again").click();
  await expect(field(page)).toBeFocused();
  expect(await stored(page, BOARD)).toEqual([{ name: "Ada", score: 100, accuracy: 100, date: "2026-12-25" }]);
});

test("a score that is left without Save is on the board, under the language's own name", async ({ page }) => {
  await startWith(page, oneRound);
  await page.goto("./");
  await guess(page, "1599");
  await visit(page, "#/leaderboard");
  await expect(page.getByRole("table", { name: "Classic" })).toContainText("Shopper");
  await visit(page, "#/settings");
  await page.getByRole("radio", { name: "Türkçe" }).check();
  await visit(page, "#/leaderboard");
  await expect(page.locator(".board .player")).toHaveText(wordsOf("tr").default_name);
});

test("a score that cannot be saved is not said to be on the board", async ({ page }) => {
  await startWith(page, oneRound);
  await page.goto("./");
  await expect(field(page)).toBeFocused();
  await blockStorage(page);
  await playRounds(page, 1, "1599");
  await button(page, "Save").click();
  await expect(page.locator(".listing")).toContainText("isn’t saved yet");
});

test("Which Year deals afresh when storage is emptied under it", async ({ page }) => {
  await page.goto("./#/year/us");
  await button(page, "Guess").click();
  await expect(result(page)).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await resume(page);
  await expect(page.getByRole("slider")).toHaveCSS("touch-action", "pan-y");
});

test("a friend's reply to a question shows both scores, and takes no second answer", async ({ page }) => {
  const answers = saved([[dayNumber("2026-12-24"), "petrol", 201701, 500, 500]]);
  await startWith(page, { "guessPrice.free.tr": answers });
  await page.goto(`./${sealed("ask", "tr/petrol/2017-01/1/73")}`);
  await expect(result(page)).toContainText(/You guessed ₺5.00.*73/);
  expect(await stored(page, "guessPrice.free.tr")).toEqual(JSON.parse(answers));
});

test("an old receipt warns of a question that is today's too, and covers its answer", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-31T12:00:00Z");
  const todays = scheduled("receipt", "tr", "2026-12-31").map(({ id }) => id);
  const place = scheduled("receipt", "tr", "2026-11-06").findIndex(({ id }) => todays.includes(id));
  await page.goto("./#/then/tr/2026-11-06?s=1");
  await playRounds(page, place);
  await expect(page.locator(".tip.warning")).toBeVisible();
  await guess(page, "1");
  await expect(result(page)).toBeVisible();
  await page.reload();
  await expect(button(page, wordsOf("en").uncover)).toBeVisible();
  await expect(result(page)).toHaveCount(0);
});

test("a saved name is corrected, and a score that has left the board says so", async ({ page }) => {
  await startWith(page, oneRound);
  await page.goto("./");
  await playRounds(page, 1, "1599");
  for (const name of ["Adq", "Ada"]) {
    await nameField(page).fill(name);
    await button(page, "Save").click();
    expect((await stored(page, BOARD)).map((score) => score.name)).toEqual([name]);
  }
  await expect(page.getByText("The name is corrected.")).toBeVisible();
  await visit(page, "#/leaderboard");
  await button(page, "Clear board").click();
  await button(page.getByRole("dialog"), "Clear board").click();
  await visit(page, "#/");
  await expect(page.getByText("no longer on the board")).toBeVisible();
});

test("each shelf's Clear button clears that board alone", async ({ page }) => {
  const score = { name: "Ada", score: 450, accuracy: 50, date: "2026-10-01" };
  const boards = Object.fromEntries(["ca", "es"].map((code) => [`guessPrice.board.${code}`, saved([score])]));
  await startWith(page, { ...boards, [BOARD]: JSON.stringify([score]) });
  await page.goto("./#/leaderboard");
  await button(page.locator(".panel", { hasText: "Shopping Spree · Canada" }), "Clear board").click();
  await button(page.getByRole("dialog"), "Clear board").click();
  await expect(page.locator(".board caption")).toHaveText(["Classic", "Shopping Spree · Spain"]);
});

test("challenges and Ask links keep their own games, and leave the player's Spree alone", async ({
  page,
}) => {
  const [first, second] = ["bread/150", "cake/90"].map((body) => sealed("spree/challenge", `uk/1/${body}`));
  await page.goto("./#/spree");
  await button(page, "Shop the whole shelf").click();
  await playRounds(page, 1);
  for (const challenge of [first, second]) {
    await visit(page, challenge);
    await button(page, "Start").click();
    await playRounds(page, 1);
  }
  await visit(page, first);
  await button(page, "Play again").click();
  await expect(page.locator(".status")).toContainText("Round2/10");

  const asks = ["tr/petrol/2017-01", "tr/iphone/2021-09"].map((body) => sealed("ask", `${body}/1/x`));
  for (const ask of asks) {
    await visit(page, ask);
    await guess(page, "3");
  }
  await visit(page, asks[0]);
  await expect(result(page)).toContainText("You guessed ₺3.00");
});

test("a second pasted backup replaces the first one's preview, and is found inside a mail", async ({
  page,
}) => {
  await page.goto("./#/settings");
  await paste(page, backupOf(dailies("2026-10-01")));
  await button(page, "Import").click();
  await expect(page.getByText("Daily games +1")).toBeVisible();
  await paste(
    page,
    `Hi! {see below}\n\`\`\`\n${backupOf(dailies("2026-10-02", "2026-10-03"))}\n\`\`\`\nSent from my phone`,
  );
  await expect(button(page, "Add to my data")).toHaveCount(0);
  await button(page, "Import").click();
  await button(page, "Add to my data").click();
  expect((await stored(page, "guessPrice.daily.uk.2026")).data).toHaveLength(2);
});

test("an import keeps the best ten and this phone's language, and names the score that leaves", async ({
  page,
}) => {
  const score = (name, score) => ({ name, score, accuracy: 50, date: "2026-10-01" });
  const ten = Array.from({ length: 10 }, (_, index) => score(`Shopper ${index}`, 200 - index));
  await startWith(page, { [BOARD]: JSON.stringify(ten) });
  await page.goto("./#/settings");
  const settings = { v: 1, data: { language: "tr" } };
  await paste(
    page,
    backupOf({ ...dailies("2026-10-01"), [BOARD]: [score("Bo", 900)], "guessPrice.settings": settings }),
  );
  await button(page, "Import").click();
  await expect(page.locator(".plan")).toContainText("Shopper 9\u2069 (191) leaves the top ten");
  await button(page, "Add to my data").click();
  await expect(page.getByText("The backup has been added.")).toBeVisible();
  expect(await stored(page, BOARD)).toEqual([score("Bo", 900), ...ten.slice(0, 9)]);
});

test("with storage full or blocked, Import and Delete say that they failed, in view", async ({ page }) => {
  await page.goto("./#/settings");
  await paste(page, backupOf(dailies("2026-10-01")));
  await button(page, "Import").click();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await button(page, "Add to my data").click();
  await expect(page.getByRole("alert")).toHaveText(/wasn’t added\. Nothing was changed/);
  await expect(page.getByRole("alert")).toBeInViewport();

  await blockStorage(page);
  await page.getByRole("switch", { name: "Mute" }).check();
  await button(page, "Delete my data").click();
  await button(page.getByRole("dialog"), "Delete my data").click();
  await expect(page.getByText("Your data wasn’t deleted")).toBeInViewport();
  await expect(page.getByText(/^Can’t save/)).toBeInViewport();
});

test("storage that is blocked in mid-game takes no guess away", async ({ page }) => {
  await page.goto("./");
  await playRounds(page, 1);
  await blockStorage(page);
  await playRounds(page, 2);
  await expect(page.locator(".status")).toContainText("Round4/10");
  await expect(page.getByText(/^Can’t save/)).toBeVisible();
});

test("a Daily left for two days is lost, and a past one counts apart", async ({ page }) => {
  await page.goto("./#/daily/uk");
  await guess(page, "9999");
  await page.clock.setFixedTime("2026-12-27T12:00:00Z");
  await visit(page, "#/daily/uk/calendar");
  await resume(page);
  await expect(page.getByRole("definition").first()).toHaveText("1");
  await link(page, "December 25, 2026: lost").click();
  await expect(result(page)).toContainText("Out of time");

  await visit(page, "#/daily/uk/calendar");
  await button(page, "Earlier month").click();
  await link(page, "Next unplayed day").click();
  await expect(page.getByText("Past puzzle: counts apart")).toBeVisible();
  await guess(page, dailyOf("uk", "2026-11-01").price);
  await link(page, /^Statistics/).click();
  await expect(link(page, /^November 1, 2026: won, played later/)).toBeVisible();
});

test("Daily animates the new row alone, and shows Relaxed during play", async ({ page }) => {
  await startWith(page, { "guessPrice.settings": saved({ relaxed: "on" }) });
  await page.goto("./#/daily/uk");
  await guess(page, "9001");
  await rows(page).evaluate((row) => (row.dataset.first = ""));
  await guess(page, "9002");
  await expect(rows(page)).toHaveCount(2);
  await expect(rows(page).first()).toHaveAttribute("data-first");
  await expect(page.getByText("Relaxed")).toBeVisible();
});

test("a receipt with five answers is finished without Next", async ({ page }) => {
  await page.goto("./#/then/us/today");
  await playRounds(page, 4);
  await guess(page, "1");
  await page.clock.setFixedTime("2026-12-26T08:00:00Z");
  await resume(page);
  await expect(title(page)).toHaveText(scheduled("receipt", "us", "2026-12-26")[0].name);
  await expect(link(page, "Finish yesterday’s game")).toHaveCount(0);
});

test("a receipt keeps the day's Daily secret until the day's puzzles are played", async ({ page }) => {
  const date = "2026-12-29";
  const { id, price } = dailyOf("us", date);
  const past = table("us", "prices").find((row) => row.product === id);
  await page.clock.setFixedTime(`${date}T12:00:00Z`);
  const ask = sealed("ask", `us/${id}/${past.date}/1/x`);
  await page.goto(`./${ask}`);
  await guess(page, "999");
  await expect(page.locator("main .receipt")).toContainText("stay covered");
  await expect(page.locator("main .receipt")).not.toContainText(price.toFixed(2));
  await visit(page, "#/daily/us");
  await guess(page, price);
  await visit(page, "#/then/us/today");
  await playRounds(page, 5);
  await visit(page, ask);
  await expect(page.locator("main .receipt")).toContainText(price.toFixed(2));
});

test("the archive's Back arrow keeps the search through a reload, and never leaves the app", async ({
  page,
}) => {
  await page.goto("./#/archive/uk");
  await page.getByRole("searchbox").fill("big mac");
  await expect(page).toHaveURL(/q=big%20mac/);
  await link(page, "Big Mac").click();
  await page.reload();
  await button(page, "Back").click();
  await expect(page.getByRole("searchbox")).toHaveValue("big mac");

  await page.goto("about:blank");
  await page.goto("./#/archive/uk/big-mac");
  await button(page, "Back").click();
  await expect(page).toHaveURL(/#\/archive\/uk$/);
});
