// From a key or a tap until its result is painted.

import { installedPhone, newPhone, open, repeat, report } from "./phone.js";
import { PLAIN, tenYearsOfSaves } from "./stand-ins.js";

const BUDGET_MS = 50;

/** After a pause, as between a player's moves: the last move's animations are over, and the double-tap guard too. */
async function time(page, act, pause = 450) {
  await page.waitForTimeout(pause);
  await act();
  return page.evaluate(() => window.delays.pop());
}

const key = (page, name, pause) => time(page, () => page.keyboard.press(name), pause);

async function rounds(phone, what, address, pause) {
  const { page } = await open(phone, address);
  const samples = await repeat(9, async () => {
    await page.locator("#guess").fill("99999");
    return [await key(page, "Enter"), await key(page, "Enter", pause)];
  });
  report(
    `Guess: ${what}`,
    samples.map(([guess]) => guess),
    "ms",
    BUDGET_MS,
  );
  report(
    `Next: ${what}`,
    samples.map(([, next]) => next),
    "ms",
    BUDGET_MS,
  );
  await page.close();
}

export async function input({ browser, site }) {
  const plain = await newPhone(browser, site);
  const { page: baseline } = await open(plain, PLAIN);
  report("Key: plain page (baseline)", await repeat(9, () => key(baseline, "1")), "ms");
  await plain.close();

  const phone = await installedPhone(browser, site);
  const { page } = await open(phone, "./#/daily/uk");
  const seven = page.getByRole("button", { name: "7" });
  report("Tap on the keypad", await repeat(9, () => time(page, () => seven.tap())), "ms", BUDGET_MS);
  const guesses = await repeat(6, async (turn) => {
    await page.locator("#guess").fill(`9999${turn}`);
    return key(page, "Enter", 900);
  });
  report("Guess: Daily", guesses, "ms", BUDGET_MS);
  await page.close();
  await rounds(phone, "Classic", "./");
  await rounds(phone, "Back Then", "./#/then/us", 2000);
  await phone.close();

  const veteran = await installedPhone(browser, site, tenYearsOfSaves());
  await rounds(veteran, "Back Then, ten years of saves", "./#/then/us", 2000);
  await veteran.close();
}

export async function search({ browser, site, largeSite }) {
  for (const [what, host, budget] of [
    ["all markets", site, BUDGET_MS],
    ["catalogue ×10", largeSite],
  ]) {
    const phone = await installedPhone(browser, host);
    const { page, readyAt } = await open(phone, "./#/archive");
    const samples = [];
    for (const word of ["milk", "cay", "chocolte"]) {
      await page.getByRole("searchbox").clear();
      for (const letter of word) samples.push(await key(page, letter, 250));
    }
    report(`Open the archive: ${what}`, [readyAt], "ms");
    report(`Search keystroke: ${what}`, samples, "ms", budget);
    await phone.close();
  }
}
