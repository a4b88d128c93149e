// Installs an earlier release, leaves a game of each kind half played, and updates to dist/.
// OLD_SITE names the earlier release's own dist/. See docs/development.md.

import { readFolder } from "../../xtask/site/files.js";
import {
  advance,
  applyUpdate,
  button,
  guess,
  playRounds,
  result,
  rows,
  title,
  visit,
} from "../e2e/support/app.js";
import { NOON, sealed, withSettings } from "../e2e/support/data.js";
import { duelLink } from "../e2e/support/duels.js";
import { expect, test } from "../e2e/support/fixtures.js";
import { callPair, runOf } from "../e2e/support/higher.js";
import { reveal } from "../e2e/support/party.js";
import { quizLink } from "../e2e/support/quiz.js";
import { built } from "../e2e/support/releases.js";
import { checkForUpdate, expectToRun, install, NETWORK_ERRORS } from "../e2e/support/worker.js";

const CHALLENGE = sealed("spree/challenge", "uk/1/bread.cake/150");
const DUEL = duelLink("uk/1/bread.cake", [7, "Grace", [140, 900]]);
const ASK = sealed("ask", "tr/petrol/2017-01/1/x");

test.use({ serviceWorkers: "allow" });

const oldFiles = readFolder(process.env.OLD_SITE ?? "");
const isRelease1 = ![...oldFiles.keys()].some((path) => path.startsWith("style/"));

test.beforeEach(async ({ page, site, allowErrors }) => {
  allowErrors(...NETWORK_ERRORS);
  expect(oldFiles.has("index.html"), "OLD_SITE must name a built site").toBe(true);
  site.publish({ files: oldFiles });
  await page.clock.setFixedTime(NOON);
  await withSettings(page, { introSeen: "on" });
  await install(page);
});

/** Takes the update, and then loses the signal. */
async function update(page, site) {
  site.publish(built);
  await visit(page, "#/menu");
  await checkForUpdate(page);
  await applyUpdate(page);
  await expectToRun(page, built);
  await site.stop();
}

test("release 1's games go on where they were", async ({ page, site }) => {
  const titles = new Map();
  for (const [route, start] of [
    ["#/"],
    ["#/spree", "Shop the whole shelf"],
    [CHALLENGE, "Start"],
    ["#/then/us/today"],
    ["#/then/uk"],
  ]) {
    await visit(page, route);
    if (start) await button(page, start).click();
    await playRounds(page, 1, "7");
    await expect(page.locator("#guess")).toBeFocused();
    titles.set(route, await title(page).textContent());
  }
  for (const route of ["#/daily/il", ASK]) {
    await visit(page, route);
    await guess(page, "9999");
  }
  await visit(page, "#/party");
  await button(page, "Start").click();
  if (!isRelease1) await advance(page);
  await advance(page);
  await guess(page, "5");

  await update(page, site);

  for (const [route, name] of titles) {
    await visit(page, route);
    await expect(title(page), route).toHaveText(name);
    await guess(page, "8");
    await expect(result(page), route).toContainText("8.00");
  }
  await visit(page, "#/daily/il");
  await expect(rows(page)).toHaveText([/₪9,999.00 Too high/]);
  await visit(page, ASK);
  await expect(result(page)).toContainText("₺9,999.00");
  await visit(page, "#/party");
  await expect(page.getByRole("heading", { name: /Pass to .Player 2/ })).toBeVisible();
  await advance(page);
  await guess(page, "6");
  await reveal(page);
  await expect(result(page)).toContainText("₪5.00");
  await expect(result(page)).toContainText("₪6.00");
  await expect(page.locator(".notice")).toHaveCount(0);
});

/** Without the lettering of pictures and the cashier's joke, which a release may change. */
const gameText = (page) =>
  page.getByRole("main").evaluate((main) => {
    for (const part of main.querySelectorAll(".sprite, .cashier")) part.style.display = "none";
    return main.innerText.replace(/\s+/g, " ");
  });

test("release 2's games go on where they were", async ({ page, site }) => {
  test.skip(isRelease1, "Release 1 lacks these games");
  const screens = new Map();
  const leave = async (route) => screens.set(route, await gameText(page));

  await visit(page, "#/year/tr");
  for (let press = 0; press < 3; press++) await advance(page);
  await expect(result(page)).toBeVisible();
  const year = await title(page).textContent();
  for (const shelf of ["il", "world"]) {
    await visit(page, `#/higher/${shelf}`);
    await callPair(page, `higher.${shelf}`, true);
    await callPair(page, `higher.${shelf}`, false);
    await leave(`#/higher/${shelf}`);
  }
  for (const route of [DUEL, quizLink("play")]) {
    await visit(page, route);
    if (route === DUEL) await button(page, "Start").click();
    await playRounds(page, 1, "7");
    await expect(page.locator("#guess")).toBeFocused();
    await leave(route);
  }
  await visit(page, "#/quizzes/new");
  await page.locator("#quiz-title").fill("Picnic");
  await page.locator("#quiz-list").fill("Rug - 12.50\nJam - 2.00\nTea - 3.00");
  await page.locator(".quiz-lines ~ .primary").click();
  await expect(page.locator("#item-3-name")).toHaveValue("Tea");
  const editor = new URL(page.url()).hash;

  await update(page, site);

  for (const [route, text] of screens) {
    await visit(page, route);
    await expect.poll(() => gameText(page), route).toBe(text);
  }
  await guess(page, "8");
  await expect(result(page)).toContainText("£5.00");
  await visit(page, DUEL);
  await playRounds(page, 1, "8");
  await expect(page.getByRole("main")).toContainText("Grace");
  for (const shelf of ["il", "world"]) {
    await visit(page, `#/higher/${shelf}`);
    await callPair(page, `higher.${shelf}`, true);
    expect((await runOf(page, `higher.${shelf}`)).calls).toHaveLength(3);
  }
  await visit(page, "#/year/tr");
  await expect(title(page)).toHaveText(year);
  for (let press = 0; press < 7; press++) await advance(page);
  await expect(button(page, "Play again")).toBeVisible();
  await visit(page, editor);
  await expect(page.locator("#quiz-title")).toHaveValue("Picnic");
  await expect(page.locator("#item-3-name")).toHaveValue("Tea");
  await expect(page.locator(".notice")).toHaveCount(0);
});
