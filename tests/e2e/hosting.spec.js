// A host's evening: printed sheets, the slideshow, and a party on a television. The prices are made up.

import { advance, button, guess, link, pause, pressEnter, result, title } from "./support/app.js";
import { NOON, withSettings } from "./support/data.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { reveal } from "./support/party.js";
import { makeQuiz, SHOWER } from "./support/quiz.js";

const TEAMS = ["Owls", "Foxes", "Bees", "Cats", "Elks"];
const HOSTED = { players: TEAMS.join("\n"), partyMode: "host" };
const main = (page) => page.getByRole("main");
const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
const standings = (page) => page.getByRole("table", { name: "Standings" }).locator("tbody tr");

/** The rule and the answer of each round, as the printed key has them. */
async function readKey(page) {
  const [sheet, key] = [page.locator(".quiz-paper").first(), page.locator(".host-key")];
  const rule = await key.locator(".house-rules").textContent();
  await expect(sheet.locator(".house-rules")).toHaveText(rule);
  const answers = await key.locator(".answer").allTextContents();
  await expect(sheet.locator(".answer")).toHaveCount(answers.length);
  const round = (text) => ({
    cents: Number(text.match(/\$([\d,.]+)/)[1].replace(/\D/g, "")),
    worth: text.includes("double") ? 2 : 1,
  });
  return { rule, rounds: answers.map(round) };
}

/** Marks the sheets as a person would who had only the key to go by. */
function markByHand({ rule, rounds }, sheets) {
  const prizes = rule.match(/in money scores (\d) points, the next (\d) and the next (\d)/).slice(1);
  const totals = TEAMS.map((name) => ({ name, points: 0, wins: 0 }));
  for (const [round, { cents, worth }] of rounds.entries()) {
    const isOut = (guess) => guess > cents && rule.includes("above the price scores nothing");
    const gaps = sheets[round].map((guess) => (isOut(guess) ? Infinity : Math.abs(guess - cents)));
    for (const [team, gap] of gaps.entries()) {
      const closer = gap === Infinity ? Infinity : gaps.filter((other) => other < gap).length;
      totals[team].points += worth * (prizes[closer] ?? 0);
      totals[team].wins += Number(closer === 0);
    }
  }
  expect(rule).toContain("tie on points goes to more rounds won");
  return totals.toSorted((one, other) => other.points - one.points || other.wins - one.wins);
}

test.describe("on a television", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  for (const [items, choices] of [
    [SHOWER, []],
    [SHOWER.slice(0, 6), [/without going over/, /End with a showcase/]],
  ]) {
    test(`the sheets and the screen score alike, with ${choices.length} rules chosen`, async ({ page }) => {
      await withSettings(page, HOSTED);
      await makeQuiz(page, items);
      await pressEnter(link(page, "Print"));
      for (const name of choices) await page.getByRole("switch", { name }).press("Space");
      await expect(page.locator(".host-key .answer")).toHaveCount(choices.length ? 4 : 15);
      const key = await readKey(page);
      // By ratio 1.6 would beat 0.55, and 0.8 and 1.2 would not tie.
      const shares = [1.6, 0.55, 0.8, 1.2, 3];
      const sheets = key.rounds.map(({ cents }, round) =>
        TEAMS.map((_, team) => Math.round(cents * shares[(team + round * round) % 5])),
      );

      await page.goBack();
      await pressEnter(button(page, "Play in Party"));
      await pressEnter(page.locator(".show-setup .primary"));
      for (const [round, guesses] of sheets.entries()) {
        await expect(button(page, "Take the guesses")).toBeVisible();
        await expect(main(page).getByText(key.rule)).toHaveCount(round === 0 ? 1 : 0);
        expect(await overflow(page)).toBe(0);
        await advance(page);
        for (const cents of guesses) await guess(page, (cents / 100).toFixed(2));
        await reveal(page);
        expect(await overflow(page)).toBe(0);
        await advance(page);
      }
      const marked = markByHand(key, sheets);
      await expect(standings(page)).toContainText(marked.map(({ name, points }) => `${name}${points} point`));
      await expect(main(page).getByRole("link"), "the podium advertises nothing").toHaveCount(0);
      expect(await overflow(page)).toBe(0);
      await checkAxe(page);
    });
  }

  test("the host sees the answers, marks none, and corrects one after the reveal", async ({ page }) => {
    await withSettings(page, { ...HOSTED, players: "Owls\nFoxes\nBees" });
    await makeQuiz(page, SHOWER.slice(0, 3));
    await pressEnter(button(page, "Play in Party"));
    await pressEnter(page.locator(".show-setup .primary"));
    await advance(page);
    await guess(page, "17.52");
    await pressEnter(button(page, "No answer"));
    await guess(page, "252");
    const answers = page.getByRole("list", { name: "Players" }).getByRole("listitem");
    await expect(answers).toContainText(["Owls $17.52", "Foxes No answer", "Bees $252.00"]);
    await reveal(page);
    await expect(result(page)).toContainText("Owls\u2069 takes the round");

    await pressEnter(button(page, "Correct an answer"));
    await page.getByRole("combobox", { name: "Whose answer" }).selectOption("2");
    const written = page.getByRole("textbox", { name: /What they wrote/ });
    await written.fill("lots");
    await pressEnter(written);
    await expect(page.getByRole("alert")).toBeVisible();
    await checkAxe(page);
    await written.fill("2.52");
    await pressEnter(written);
    await page.reload();
    const placings = result(page).getByRole("listitem");
    await expect(placings).toContainText([/Bees.*7.48 under/, /Owls.*7.52 over/, /Foxes No answer/]);
    await expect(standings(page)).toContainText(["Bees3 points", "Owls2 points", "Foxes0 points"]);
  });

  test("a party keeps the screen awake, hides the tabs, fills the screen and counts down", async ({
    page,
  }) => {
    await page.clock.install({ time: NOON });
    await page.addInitScript(() => {
      window.locks = 0;
      const lock = { release: async () => void window.locks-- };
      Object.defineProperty(navigator, "wakeLock", {
        value: { request: async () => (window.locks++, lock) },
      });
    });
    const state = () => page.evaluate(() => [window.locks, Boolean(document.fullscreenElement)]);
    await page.goto("./#/party");
    await page.getByRole("radio", { name: "15 s" }).press("Space");
    await page.clock.pauseAt(Date.parse(NOON) + 3_600_000);
    await pressEnter(button(page, "Start"));
    await expect(page.getByRole("navigation")).toBeHidden();
    for (let left = 15; left > 0; left--) {
      await expect(page.getByRole("timer")).toHaveText(String(left));
      await page.clock.runFor(1000);
    }
    await expect(page.getByRole("timer")).toHaveText("Time’s up!");

    await page.clock.resume();
    await pressEnter(button(page, "Full screen"));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect.poll(state).toEqual([1, true]);
    await pressEnter(button(page, "Leave for now"));
    await expect(page.getByRole("navigation")).toBeVisible();
    await expect.poll(state).toEqual([0, false]);
    await pressEnter(link(page, "Party"));
    await expect(button(page, "Take the guesses")).toBeVisible();
  });

  test("the slideshow turns by arrow keys, with every item before any price", async ({ page }) => {
    await makeQuiz(page, SHOWER);
    await pressEnter(button(page, "Slideshow"));
    await pressEnter(page.locator(".show-setup .primary"));
    await expect(main(page)).toContainText("The closest guess in money");
    for (const [index, [name]] of SHOWER.entries()) {
      await page.keyboard.press(index % 2 ? "PageDown" : "ArrowRight");
      await expect(title(page)).toHaveText(name);
      await expect(main(page)).toContainText(`No. ${index + 1} of 15`);
      await expect(main(page)).not.toContainText("$");
    }
    expect(await overflow(page)).toBe(0);
    await page.keyboard.press("ArrowLeft");
    await page.reload();
    await expect(title(page)).toHaveText("Picture book");
    for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await expect(main(page)).toContainText("Pens down!");
    for (const [, cents] of SHOWER) {
      await page.keyboard.press("ArrowRight");
      await expect(result(page)).toContainText(`$${(cents / 100).toFixed(2)}`);
    }
    expect(await overflow(page)).toBe(0);
    await checkAxe(page);
    await page.keyboard.press("ArrowRight");
    await pressEnter(button(page, "Done"));
    await expect(page.getByRole("combobox", { name: "Deck" })).toBeVisible();
  });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a tap turns a slide of a shelf's products, and a double tap turns only one", async ({ page }) => {
    await page.goto("./#/friends");
    await link(page, "Slideshow").tap();
    await pause(page);
    await button(page, "Start").tap();
    await expect(main(page)).toContainText("Write down what each one costs");
    await pause(page);
    await Promise.all([page.touchscreen.tap(200, 400), page.touchscreen.tap(200, 400)]);
    await expect(main(page)).toContainText("No. 1 of 10");
    await pause(page);
    await page.touchscreen.tap(200, 400);
    await expect(main(page)).toContainText("No. 2 of 10");
  });

  async function expectToFitInLandscape(page) {
    for (const [width, height] of [
      [844, 390],
      [667, 375],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => overflow(page)).toBe(0);
      await expect(result(page).getByRole("listitem").last()).toBeInViewport({ ratio: 1 });
      const [table, next] = [
        await page.getByRole("table").boundingBox(),
        await button(page, "Next").boundingBox(),
      ];
      expect(table.y + table.height).toBeLessThanOrEqual(next.y);
    }
  }

  test("a reveal for twelve fits a phone in landscape", async ({ page }) => {
    const teams = Array.from({ length: 12 }, (_, index) => `Table ${index + 1}`);
    await withSettings(page, { ...HOSTED, players: teams.join("\n") });
    await makeQuiz(page, SHOWER.slice(0, 3));
    await pressEnter(button(page, "Play in Party"));
    await pressEnter(page.locator(".show-setup .primary"));
    await advance(page);
    for (const index of teams.keys()) await guess(page, 5 + index * 100);
    await reveal(page);
    await expect(result(page).getByRole("listitem")).toHaveCount(12);
    await expectToFitInLandscape(page);
  });

  test("a reveal for five fits a phone in landscape, and no amount breaks at 320 px", async ({ page }) => {
    await withSettings(page, HOSTED);
    await makeQuiz(page, [["Beach house", 125_000_000], ...SHOWER.slice(0, 2)]);
    await pressEnter(button(page, "Play in Party"));
    await pressEnter(page.locator(".show-setup .primary"));
    await advance(page);
    for (const amount of ["999999.99", "1500000", "2", "3750000.5", "80000"]) await guess(page, amount);
    await reveal(page);
    await expectToFitInLandscape(page);
    await page.setViewportSize({ width: 320, height: 568 });
    const isWhole = (amount) => {
      const range = document.createRange();
      range.selectNodeContents(amount);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      return lines.size === 1 && range.getBoundingClientRect().right <= 320;
    };
    for (const amount of await page.locator(".show .amount").all())
      expect(await amount.evaluate(isWhole), await amount.textContent()).toBe(true);
  });
});
