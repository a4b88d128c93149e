import { readFileSync } from "node:fs";
import { advance, button, field, guess, pause, product, result, tapGuess, title } from "./support/app.js";
import { NOON, startWith, stored, withSettings } from "./support/data.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { podiumIsUp, reveal, partyPrices } from "./support/party.js";
import { addShareSheet, sharedBy } from "./support/spies.js";
import { resume } from "./support/worker.js";

const main = (page) => page.getByRole("main");
const player = (page, seat) => page.getByRole("textbox", { name: `Player ${seat}`, exact: true });
const passTo = (page, name) =>
  expect(page.getByRole("heading", { name: `Pass to \u2068${name}\u2069` })).toBeFocused();
const standings = (page) => page.getByRole("table", { name: "Standings" }).locator("tbody tr");

async function open(page, settings) {
  await page.clock.setFixedTime(NOON);
  if (settings) await withSettings(page, settings);
  await page.goto("./#/party");
}

async function start(page, settings) {
  await open(page, settings);
  await button(page, "Start").press("Enter");
  await expect(product(page)).toBeVisible();
}

/** A round with no pass screens, up to its price. */
async function bid(page, amounts) {
  await advance(page);
  for (const amount of amounts) await guess(page, amount.toFixed(2));
  await reveal(page);
}

test("secret guesses show the product while passing, and leak nothing before their moment", async ({
  page,
}) => {
  await page.clock.install({ time: NOON });
  await withSettings(page, { players: "Ada\n<Bo>" });
  await page.goto("./#/party");
  await button(page, "Start").click();
  const name = await title(page).textContent();
  await advance(page);
  await passTo(page, "Ada");
  await expect(title(page)).toHaveText(name);
  await advance(page);
  await guess(page, "4321");
  await page.reload();
  await advance(page);
  await field(page).fill("8765");
  await resume(page);
  await passTo(page, "<Bo>");
  await advance(page);
  await expect(field(page)).toHaveValue("");
  await guess(page, "8765");
  await expect(main(page)).toContainText("All guesses are in");
  await expect(main(page)).not.toContainText(/4,?321|8,?765/);

  await page.clock.pauseAt(Date.parse(NOON) + 3_600_000);
  await button(page, "Reveal the price").dblclick();
  await expect(main(page)).toContainText("The guesses are");
  await expect(main(page)).not.toContainText(/4,321|8,765/);
  await page.clock.runFor(600);
  await expect(main(page)).toContainText("$4,321.00");
  await expect(main(page)).not.toContainText("8,765");
  await expect(standings(page)).toContainText(["0 points", "0 points"]);
  await pause(page);
  await button(page, "Skip to the price").dblclick();
  await expect(result(page)).toContainText("$8,765.00");
  await expect(standings(page)).toContainText(["3 points", "2 points"]);
});

test("a finished party is shared with its standings, and counted once", async ({ page }) => {
  await addShareSheet(page);
  await start(page, { players: "Owls\nFoxes", partyMode: "host" });
  for (const price of await partyPrices(page)) {
    await bid(page, [price * 1.6, price * 0.55]);
    await advance(page);
  }
  await expect(result(page)).toContainText("Foxes\u2069 wins!");
  expect(await sharedBy(button(page, "Share"))).toContain("🥇 \u2068Foxes\u2069: 18 points");
  expect((await stored(page, "guessPrice.finished.party.2026")).data).toHaveLength(1);
  await checkAxe(page);
});

test("twelve can play, and their names and children are remembered", async ({ page }) => {
  await open(page, { players: `Ada\nBo${"\n".repeat(9)}` });
  await button(page, "Add a player").click();
  await expect(button(page, "Add a player")).toHaveCount(0);
  await button(page, "Child: Player 2").click();
  await button(page, "Remove Player 1").dblclick();
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveCount(11);
  await expect(player(page, 1)).toHaveValue("Bo");
  await expect(page.getByRole("button", { pressed: true })).toHaveAccessibleName("Child: Player 1");
});

test("release 1's party goes on where it was, with no showcase, and has a rematch", async ({ page }) => {
  const fixture = readFileSync("tests/fixtures/saves/storage-v1.tsv", "utf8");
  await startWith(page, { "guessPrice.party": fixture.match(/^guessPrice\.party\t(.*)/m)[1] });
  await open(page);
  await passTo(page, "Ada");
  await advance(page);
  await guess(page, "4.01");
  await reveal(page);
  await expect(result(page)).toContainText("Bo\u2069 takes the round");
  await advance(page);
  await expect(standings(page)).toContainText([/Bo6 points/, /Ada0 points/]);
  await button(page, "Rematch").click();
  await expect(button(page, "Take the guesses")).toBeVisible();
  await expect(main(page)).toContainText("A guess above the price scores nothing.");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test("open bids cannot repeat, can be undone, and a child picks one of three", async ({ page }) => {
    await open(page, { players: "Kid\nAda\nBo", children: "0" });
    await page.getByRole("radio", { name: "Open bids" }).tap();
    await page.getByRole("combobox", { name: "Deck" }).selectOption("family");
    await button(page, "Start").tap();
    await button(page, "Take the guesses").tap();
    const [price] = await partyPrices(page);
    await tapGuess(page, "7777");
    await button(page, "Undo").tap();
    await tapGuess(page, "8888");
    await expect(page.getByRole("list", { name: "Players" })).toContainText("Ada $8,888.00");
    await tapGuess(page, "8888");
    await expect(page.getByRole("alert")).toContainText("bid that already");
    await tapGuess(page, "8");
    await expect(button(page, /^\$/)).toHaveCount(3);
    await button(page, price.toLocaleString("en-US", { style: "currency", currency: "USD" })).tap();
    await button(page, "Reveal the price").tap();
    await expect(result(page)).toContainText("Kid\u2069 takes the round");
  });

  test("if all go over nobody wins, and a double tap leaves the podium up", async ({ page }) => {
    await start(page, { players: "Ada\nBo\nCem", partyMode: "host", withoutGoingOver: "on" });
    for (const [round, price] of (await partyPrices(page)).entries()) {
      if (round > 0) await advance(page);
      await bid(page, [price + 1, price + 2, price + 3]);
      await expect(result(page).getByText("Over", { exact: true })).toHaveCount(3);
    }
    const next = await button(page, "Next").boundingBox();
    const spot = [next.x + next.width * 0.75, next.y + next.height / 2];
    await pause(page);
    await Promise.all([page.touchscreen.tap(...spot), page.touchscreen.tap(...spot)]);
    await podiumIsUp(page);
    await expect(result(page)).toContainText("Nobody scored, so nobody wins.");
  });
});
