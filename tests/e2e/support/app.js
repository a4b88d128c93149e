// The app as a player meets it, by its English accessible names.

import { expect } from "@playwright/test";

export const field = (page) => page.getByRole("textbox", { name: "Your guess" });
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const link = (page, name) => page.getByRole("link", { name });
export const product = (page) => page.getByRole("region", { name: "Product" });
export const title = (page) => product(page).getByRole("heading");
export const result = (page) => page.getByRole("region", { name: "Result" });
export const rows = (page) => page.getByRole("list", { name: "Guesses" }).getByRole("listitem");

/** Whatever the route and the language. */
export async function appIsUp(page) {
  // A show hides the tabs.
  await expect(page.locator("footer nav:visible, .show")).toBeVisible();
  await expect(page.locator("[data-early], [aria-busy]")).toHaveCount(0);
}

/** After a guess, a tab with no offline copy fetches the rest of the code, and the style sheets last. */
export function spareCodeIsHere(page) {
  return page.waitForFunction(
    () =>
      document.adoptedStyleSheets.length === document.querySelectorAll('meta[name^="file:style/"]').length,
  );
}

/** Moves within the running app, as a link would. */
export async function visit(page, route) {
  await page.evaluate(
    (hash) =>
      location.hash === hash ||
      new Promise((done) => {
        addEventListener("hashchange", () => setTimeout(done), { once: true });
        location.hash = hash;
      }),
    route,
  );
  await appIsUp(page);
}

/** Takes the update on offer, and waits until the page has reloaded into it. */
export async function applyUpdate(page) {
  const reloaded = page.waitForEvent("load");
  await button(page, "Update").click();
  await reloaded;
  await appIsUp(page);
}

/** Stands for a player's pause, after which a press is no longer the second half of a double one. */
export function pause(page) {
  return page.evaluate(() => {
    for (const timer of document.querySelector(".guard")?.getAnimations() ?? []) timer.finish();
  });
}

/** Picks a country in the header's picker. */
export async function chooseCountry(page, name) {
  await button(page, /^Country:/).click();
  await button(page.getByRole("dialog"), name).click();
}

/** By keyboard alone: it relies on the field having the focus. A Daily takes only one guess before the app runs. */
export async function guess(page, text) {
  await expect(page.locator("html:not([data-early=daily]) #guess")).toBeFocused();
  if (text === "") await pause(page);
  await page.keyboard.insertText(String(text));
  await page.keyboard.press("Enter");
}

/** Presses Enter once a result, or another step with no field, has the focus. */
export async function advance(page) {
  await expect(page.locator("[data-step]:not(#guess)")).toBeFocused();
  await pause(page);
  await page.keyboard.press("Enter");
}

/** `guesses` is one text for every round, or a function that gives each round's. */
export async function playRounds(page, count, guesses = "1") {
  for (let round = 0; round < count; round++) {
    await expect(page.locator("#guess")).toBeFocused();
    await guess(page, typeof guesses === "function" ? await guesses(round) : guesses);
    await advance(page);
  }
}

/** By touch alone, on the built-in keypad. */
export async function tapGuess(page, text) {
  for (const key of text) await button(page, key === "." ? "Decimal point" : key).tap();
  await button(page, "Guess").tap();
}

/** Presses a control by keyboard, after a player's pause. */
export async function pressEnter(control) {
  await pause(control.page());
  await control.press("Enter");
}
