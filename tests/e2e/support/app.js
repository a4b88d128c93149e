// The little that the platform's specs know about the app.

import { expect } from "@playwright/test";

export async function appIsUp(page) {
  await expect(page.getByRole("heading", { level: 1, name: "Guess the Price" })).toBeVisible();
}

/** Takes the update on offer, and waits until the page has reloaded into it. */
export async function applyUpdate(page) {
  await expect(page.locator("html")).toHaveAttribute("data-update");
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => dispatchEvent(new Event("shell:update")));
  await reloaded;
  await appIsUp(page);
}
