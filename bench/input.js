// From a key or a tap until its result is painted.

import { expect } from "@playwright/test";
import { advance, button, field, pressEnter } from "../tests/e2e/support/app.js";
import { runOf } from "../tests/e2e/support/higher.js";
import { tenTimesTheCatalogue } from "./large-catalogue.js";
import { inStorage, installedPhone, newTab, open, openPlain, replaceStorage } from "./phone.js";
import { median, report, reportRatio } from "./report.js";
import { inTurns, narrow, repeat } from "./sampling.js";
import * as screens from "./screens.js";
import { tenYearsOfSaves } from "./stand-ins.js";

const BUDGET = 5;
/** The daily receipt and Which Year have no more. */
const ROUNDS = 5;
const PAUSE_MS = 60;
/** Far beyond any real one: a baseline so slow would make every ratio look good. */
const SLOWEST_BASELINE_MS = 100;

/** Runs in the page: ends what the last press set moving, the double-press guard too. */
function finishAnimations() {
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
}

async function timePress(tab, selectors, press) {
  await tab.page.evaluate((selectors) => window.stopwatch.timeNextPress(selectors), selectors);
  await tab.slowDown();
  await press();
  const time = await tab.page.evaluate(() => window.pressTime);
  await tab.speedUp();
  return time;
}

/** Presses things in `tab`, each after a key in the plain page, and notes both times under the move's name. */
function playerOf(tab, plainTab) {
  const { page } = tab;
  const presses = [];
  async function time(move, selectors, press) {
    await page.evaluate(finishAnimations);
    await page.waitForTimeout(PAUSE_MS);
    const baseline = await timePress(plainTab, [], () => plainTab.page.keyboard.press("1"));
    presses.push({ move, baseline, time: await timePress(tab, selectors, press) });
  }
  const key = (move, name, selectors = []) => time(move, selectors, () => page.keyboard.press(name));
  return {
    page,
    presses,
    key,
    /** A key that leads to the game's next step. */
    async step(move, name = "Enter") {
      const step = await page.locator("[data-step]:focus").getAttribute("data-step");
      await key(move, name, [`[data-step]:not([data-step="${step}"])`]);
    },
    /** Enters a guess that is far too high, its last digit on the keypad. */
    async type(digit) {
      await field(page).fill("9999");
      const { x, y, width, height } = await page.locator(".keypad button").getByText(digit).boundingBox();
      // A whole tap: while a finger rests, Chromium holds any page's frame back for 100 ms.
      await time("keypad", [], () => page.touchscreen.tap(x + width / 2, y + height / 2));
      await expect(page.locator("#guess")).toHaveValue(`9999${digit}`);
    },
  };
}

async function playRound(player) {
  await player.type("7");
  await player.step("Guess");
  await player.step("Next");
}

async function playDaily(player, round) {
  await player.type(String(round + 1));
  await player.key("Guess", "Enter", [`[aria-label=Guesses] li:nth-child(${round + 1})`]);
}

async function playYear(player) {
  await player.key("slider", "ArrowRight");
  await player.step("Guess");
  await player.step("Next");
}

/** Always rightly, so that the run goes on. */
const playHigher = (deck) => async (player) => {
  const before = await runOf(player.page, `higher.${deck}`);
  if (before.isShowing) await advance(player.page);
  const { pairs, calls } = await runOf(player.page, `higher.${deck}`);
  const [[, , known], [, , asked]] = pairs[calls.length];
  await player.step("call", asked > known ? "ArrowUp" : "ArrowDown");
};

/** A host types in the guesses of two players. */
async function playParty(player, round) {
  const { page } = player;
  if (round === 0) {
    await page.locator("[name=mode]").last().press("Space");
    await pressEnter(button(page, "Start"));
  }
  await advance(page);
  await page.locator("#guess").fill("5");
  await page.keyboard.press("Enter");
  await player.type("7");
  await player.step("Guess");
  await player.key("Reveal", "Enter", [".show-reveal"]);
  await page.evaluate(() => document.querySelector(".hurry")?.click());
  await player.step("Next");
}

/** Those whose saves grow the most. */
const VETERANS_GAMES = [screens.classic, screens.daily, screens.receipt, screens.freePlay];

const GAMES = [
  [screens.classic, playRound],
  [screens.daily, playDaily],
  [screens.receipt, playRound],
  [screens.freePlay, playRound],
  [screens.year, playYear],
  [screens.higher, playHigher("us")],
  [screens.world, playHigher("world")],
  [screens.spree, playRound],
  [screens.party, playParty],
  [screens.quiz, playRound],
].flatMap(([screen, play]) => [
  { name: screen.name, screen, play, isVeteran: false },
  {
    name: `${screen.name}, ten years of saves`,
    screen,
    play,
    isVeteran: true,
    isExtra: !VETERANS_GAMES.includes(screen),
  },
]);

/** An installed phone, and the saves from which every sitting starts. */
async function setUp(browser, site, items) {
  const phone = await installedPhone(browser, site, items);
  return { phone, saves: await inStorage(phone, () => ({ ...localStorage })) };
}

async function playSitting({ phone, saves }, plainTab, { screen, play }) {
  await inStorage(phone, replaceStorage, saves);
  const player = playerOf(await open(phone, screen), plainTab);
  await repeat(ROUNDS, (round) => play(player, round));
  const isDamaged = await player.page.evaluate(() => "guessPrice.aside" in localStorage);
  if (isDamaged) throw new Error(`${screen.name} could not read the benchmark's saves`);
  await player.page.close();
  await expect(plainTab.page.locator("#guess")).toHaveValue(/1/);
  await plainTab.page.locator("#guess").clear();
  return player.presses;
}

/** A row for each move, against the keys that the plain page took during the same game. */
function reportPresses(name, presses, budget) {
  const baseline = presses.map((press) => press.baseline);
  if (median(baseline) > SLOWEST_BASELINE_MS)
    throw new Error(`A key in the plain page took ${Math.round(median(baseline))} ms: is the machine busy?`);
  const note = `baseline ${median(baseline).toFixed(1)} ms`;
  for (const move of new Set(presses.map((press) => press.move))) {
    const times = presses.filter((press) => press.move === move).map((press) => press.time);
    reportRatio(`Press: ${name}: ${move}`, times, baseline, { budget, note });
  }
}

export async function input({ browser, site, ...sampling }) {
  const games = narrow(GAMES, sampling);
  const plainTab = await openPlain(browser, site);
  const usual = await setUp(browser, site);
  const veteran = await setUp(browser, site, tenYearsOfSaves());
  const samples = await inTurns(games, { ...sampling, seconds: 120 }, (game) =>
    playSitting(game.isVeteran ? veteran : usual, plainTab, game),
  );
  for (const [{ name }, sittings] of samples) reportPresses(name, sittings.flat(), BUDGET);
}

const ARCHIVES = [
  { name: "Archive, all markets", isLarge: false, budget: BUDGET },
  { name: "Archive, catalogue ×10", isLarge: true, isExtra: true },
];

export async function search({ browser, site, ...sampling }) {
  const plainTab = await openPlain(browser, site);
  for (const { name, isLarge, budget } of narrow(ARCHIVES, sampling)) {
    if (isLarge) site.publish(tenTimesTheCatalogue());
    const phone = await installedPhone(browser, site);
    const tab = await newTab(phone, screens.archive);
    await tab.slowDown();
    report(`Open: ${name}`, [await tab.load()], "ms");
    await tab.speedUp();
    const player = playerOf(tab, plainTab);
    for (const word of ["milk", "cay", "chocolte"]) {
      await tab.page.getByRole("searchbox").clear();
      for (const letter of word) await player.key("search", letter);
    }
    reportPresses(name, player.presses, budget);
    await phone.close();
  }
}
