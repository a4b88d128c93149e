// Seeded random taps, keys, reloads, clock jumps and a second tab, over every screen.
// MONKEY_STEPS and MONKEY_SEED choose a longer or another run.

import { readFileSync } from "node:fs";
import { inRepository } from "../../xtask/site/files.js";
import { appIsUp, guess, playRounds, result, rows, visit } from "./support/app.js";
import { NOON, saved, startWith } from "./support/data.js";
import { wholeNumberIn } from "./support/environment.js";
import { expect, test } from "./support/fixtures.js";
import { isSettled, lookAround, playOn, useOne, watchClicks } from "./support/monkey/hands.js";
import { ledgerOf, losses } from "./support/monkey/ledger.js";
import { OPEN_ROOM, OWN_QUIZ, SCREENS } from "./support/monkey/screens.js";
import { wordsOf } from "./support/words.js";
import { resume } from "./support/worker.js";

const HOUR = 3_600_000;
const TEXTS = ["1", "4.5", "12,90", "250", "9999", "0", "£5", "<b>Ada</b>", "🇹🇷ğ", "Milk – 85p"];
const KEYS = ["Enter", "Enter", "Enter", "Tab", "Escape", "Backspace", "ArrowUp", "ArrowDown", "ArrowRight"];

/** On each screen it makes these moves in any order, and one of the upsets among them. */
const PRESSES = ["tap", "tap", "key", "type", "playOn"];
const UPSETS = ["reload", "otherTab", "otherTab", "clockJump", "clockJump"];
const STEPS_PER_SCREEN = PRESSES.length + 2;

const SEED = wholeNumberIn("MONKEY_SEED", 1);
/** It makes whole laps of the screens, so at least one. */
const LAPS = Math.ceil(wholeNumberIn("MONKEY_STEPS", 1) / (SCREENS.length * STEPS_PER_SCREEN));

function diceOf(seed) {
  let state = seed;
  const roll = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const shuffle = (items) => {
    const ranked = items.map((item) => ({ item, rank: roll() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  };
  return { roll, shuffle, pick: (items) => items[Math.floor(roll() * items.length)] };
}

/** In whichever language the monkey has chosen by now. */
async function expectScreen(tab, { heading }, where) {
  const words = wordsOf(await tab.locator("html").getAttribute("lang"));
  await expect(tab.locator("h1"), where).toContainText(words[heading] ?? heading);
  const text = await tab.locator("main").textContent();
  for (const refusal of [words.damaged_link_title, words.newer_link_title])
    expect(text, where).not.toContain(refusal);
}

test(`a monkey finds no panic and loses no game, with seed ${SEED}`, async ({ page, context }) => {
  test.setTimeout(LAPS * 240_000);
  const { roll, pick, shuffle } = diceOf(SEED);
  let time = Date.parse(NOON);
  await context.clock.setFixedTime(time);
  await context.addInitScript(watchClicks);
  await startWith(page, {
    "guessPrice.quiz.7": saved([OWN_QUIZ]),
    "guessPrice.room": saved([OPEN_ROOM]),
    "guessPrice.settings": saved({ name: "Cem" }),
  });
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (event) => errors.push(String(event.error())));
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    tab.on("filechooser", () => {});
    await tab.goto("./");
    await appIsUp(tab);
  }

  let tab = tabs.at(-1);
  const moves = {
    open: ({ address }) => tab.evaluate((hash) => (location.hash = hash), address),
    tap: () => tab.evaluate(useOne, [roll(), roll()]),
    key: () => tab.keyboard.press(pick(KEYS)),
    async type() {
      await tab.keyboard.insertText(pick(TEXTS));
      await tab.keyboard.press("Enter");
    },
    playOn: () => tab.evaluate(playOn, pick([1, 4, 9, 24, 24])),
    reload: () => tab.reload(),
    /** On the same screen, so that both tabs play one game. */
    async otherTab(screen) {
      tab = tabs.find((other) => other !== tab);
      await tab.bringToFront();
      await moves.open(screen);
    },
    async clockJump() {
      time += pick([-30, 2, 13, 24, 24 * 40]) * HOUR;
      await context.clock.setFixedTime(time);
      await resume(tab);
    },
  };

  let ledger = new Map();
  const kindsSaved = new Set();
  async function checkAfter(move, where) {
    await tab.waitForFunction(isSettled, null, { polling: 10 });
    let storage = await tab.evaluate(lookAround);
    expect({ errors, damage: storage["guessPrice.aside"] }, where).toEqual({ errors: [] });
    if (storage.confirmed) ledger = new Map();
    const lost = () => losses(ledger, ledgerOf(storage), { wasPressed: PRESSES.includes(move) });
    if (lost().length > 0) {
      // The other tab's last write may still be on its way.
      const lostNow = async () => {
        storage = await tab.evaluate(lookAround);
        return lost();
      };
      await expect.poll(lostNow, where).toEqual([]);
    }
    ledger = ledgerOf(storage);
    for (const { kind } of ledger.values()) kindsSaved.add(kind);
  }

  let step = 0;
  const movesMade = new Set();
  const route = Array.from({ length: LAPS }, () => shuffle(SCREENS)).flat();
  for (const screen of route) {
    for (const move of ["open", ...shuffle([...PRESSES, pick(UPSETS)])]) {
      const where = `step ${++step} of seed ${SEED}: ${move} after opening ${screen.address}`;
      await test.step(where, async () => {
        await moves[move](screen);
        await checkAfter(move, where);
        if (move === "open") await expectScreen(tab, screen, where);
      });
      movesMade.add(move);
    }
  }
  expect(movesMade, "every kind of move was made").toEqual(new Set(Object.keys(moves)));
  expect([...kindsSaved], "games were played to their end").toContain("finished");
});

test("the monkey's screens are all the routes", () => {
  const source = readFileSync(inRepository("src/links/route.rs"), "utf8");
  const [, body] = source.match(/^pub enum Route \{$(.*?)^\}/ms);
  expect(new Set(SCREENS.map(({ route }) => route))).toEqual(new Set(body.match(/(?<=^ {4})[A-Z]\w+/gm)));
});

test("the monkey's ledger notices a lost guess and a lost game", async ({ page }) => {
  const storage = () => page.evaluate(lookAround);
  await page.goto("./");
  await playRounds(page, 1);
  await visit(page, "#/daily/uk");
  await guess(page, "9999");
  await expect(rows(page)).toHaveCount(1);
  const earlier = await storage();
  await guess(page, "8888");
  await expect(rows(page)).toHaveCount(2);
  await visit(page, "#/");
  await guess(page, "1");
  await expect(result(page)).toBeVisible();
  const later = await storage();

  const between = (from, to) => losses(ledgerOf(from), ledgerOf(to), { wasPressed: true }).sort();
  expect(between(earlier, later)).toEqual([]);
  expect(between(later, earlier)).toEqual([
    expect.stringMatching(/classic.* went back from 2 to 1/),
    expect.stringMatching(/daily\.uk.* went back from 2 to 1/),
  ]);
  expect(between(later, { ...later, "guessPrice.classic": saved([]) })).toEqual([
    expect.stringMatching(/classic.* is gone/),
  ]);
});
