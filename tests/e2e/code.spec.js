// A page waits for its own code, and no other.

import {
  appIsUp,
  button,
  field,
  guess,
  pause,
  playRounds,
  result,
  spareCodeIsHere,
  visit,
} from "./support/app.js";
import { asked } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { built } from "./support/releases.js";
import { faults, holdTheApp } from "./support/server.js";
import { NETWORK_ERRORS } from "./support/worker.js";

test.describe("a page's code", () => {
  const codeAskedOf = (site) => site.requests.flatMap((path) => path.match(/^code\/(\w+)/)?.[1] ?? []).sort();

  test("all follows the first guess, so that a tab with no offline copy can lose its signal", async ({
    page,
    site,
    allowErrors,
  }) => {
    // The browser asks for the tab's icon again at each new address.
    allowErrors(/Failed to load resource.*icon-/);
    await page.goto("./");
    await appIsUp(page);
    expect(codeAskedOf(site)).toEqual([]);
    await guess(page, "5");
    await spareCodeIsHere(page);
    await site.stop();
    for (const route of ["#/settings", "#/quizzes"]) {
      await visit(page, route);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    }
  });

  test("of the ending may never come, and a first Classic still shows its score", async ({
    page,
    site,
    allowErrors,
  }) => {
    allowErrors(...NETWORK_ERRORS);
    site.misbehave(faults.hangUp, /^code\//);
    await page.goto("./");
    await appIsUp(page);
    await playRounds(page, 10, async () => (await asked(page, "classic")).price.toFixed(2));
    await expect(button(page, "Retry")).toBeVisible();
    await expect(page.getByRole("main")).toContainText("1000");
    await expect(button(page, "Play again")).toBeVisible();

    site.behave();
    await pause(page);
    await button(page, "Retry").click();
    await expect(page.getByRole("textbox", { name: "Your name" })).toBeVisible();
  });

  test("is asked for beside the core, and no other is", async ({ page, site }) => {
    const release = holdTheApp(site);
    await page.goto("./#/daily/us");
    await expect.poll(() => codeAskedOf(site)).toEqual(["common", "daily"]);
    release();
    await expect(field(page)).toBeVisible();
    expect(codeAskedOf(site)).toEqual(["common", "daily"]);
  });

  for (const [name, how] of [
    ["code/party", "hangUp"],
    ["code/shared", "truncated"],
    ["style/party", "loginPage"],
  ]) {
    test(`that fails (${name}, ${how}) can be retried, and Classic plays on`, async ({
      page,
      site,
      allowErrors,
    }) => {
      allowErrors(...NETWORK_ERRORS);
      site.misbehave(faults[how], built.pathOf(name));
      await page.goto("./#/party");
      await expect(button(page, "Retry")).toBeVisible();
      await visit(page, "#/");
      await guess(page, "5");
      await expect(result(page)).toBeVisible();

      await visit(page, "#/party");
      site.behave();
      await button(page, "Retry").click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Party");
    });
  }
});
