// Plays Party, in any language.

import { expect } from "@playwright/test";
import { advance, result } from "./app.js";
import { stored } from "./data.js";

/** Each round's price, the showcase's total last. */
export async function partyPrices(page) {
  const [{ rounds }] = (await stored(page, "guessPrice.show")).data;
  return rounds.map(([questions]) => questions.reduce((sum, [, , minor]) => sum + minor, 0) / 100);
}

/** Goes from "All guesses are in" to the price, without waiting for the drama. */
export async function reveal(page) {
  await advance(page);
  await expect(page.locator(".show-reveal")).toBeVisible();
  // In one step, since on a slow machine the drama may end by itself and leave Next in that place.
  await page.evaluate(() => document.querySelector(".hurry")?.click());
  await expect(page.locator(".hurry")).toHaveCount(0);
}

/** Waits for the podium, which follows the last reveal. */
export const podiumIsUp = (page) => expect(result(page).getByRole("table")).toBeVisible();
