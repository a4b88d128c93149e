import { advance, button, field, guess, link, playRounds, product, result, visit } from "./support/app.js";
import { dailyOf, NOON, scheduled, table } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { built } from "./support/releases.js";
import { releaseWithTables } from "./support/tables.js";
import { addShareSheet, downloadedBy, sharedBy } from "./support/spies.js";

const search = (page) => page.getByRole("searchbox", { name: "Search" });
const found = (page) => page.getByRole("main").getByRole("listitem");
const priceRows = (page) => page.getByRole("table", { name: "Prices" }).locator("tbody tr");
const chart = (page) => page.getByRole("slider", { name: "Price history" });
const bigMacs = table("uk", "prices").filter((row) => row.product === "big-mac");

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test("search runs as you type, in every language, and forgives a typo", async ({ page }) => {
  await page.goto("./#/archive/tr");
  for (const [typed, name] of [
    ["sut", /milk/i],
    ["ISTANBUL", /Istanbul/],
    ["cay", /tea/i],
    ["petorl", /petrol/i],
  ]) {
    await search(page).clear();
    await search(page).pressSequentially(typed);
    await expect(found(page).first()).toHaveText(name);
  }
  await expect(page.getByText("No exact match, but")).toBeVisible();
  await search(page).fill("100% <qzq>&#?");
  await expect(search(page)).toHaveValue("100% <qzq>&#?");
  await expect(page.getByRole("heading", { name: "We don’t stock that" })).toBeVisible();
  await button(page, "Show everything").click();
  await expect(page).toHaveURL(/#\/archive$/);
  await expect(found(page)).toHaveCount(12);
});

test("a search begun while the catalogue loads keeps the focus", async ({ page, site }) => {
  const asked = new Promise((hold) => site.misbehave(hold, built.pathOf("catalogue/tr-core")));
  await page.goto("./#/archive/tr", { waitUntil: "commit" });
  await search(page).pressSequentially("pet");
  const { reply, send } = await asked;
  send(reply);
  await expect(found(page).first()).toHaveText(/petrol/i);
  await page.keyboard.type("rol");
  await expect(search(page)).toHaveValue("petrol");
});

test("Back restores the search, the filter and the scroll position", async ({ page }) => {
  await page.goto("./#/archive");
  await page.getByRole("combobox", { name: "Country" }).selectOption("United Kingdom");
  await page.getByRole("combobox", { name: "Category" }).selectOption("Fruits and vegetables");
  await search(page).fill("e");
  await button(page, "Show more").click();
  await expect(page).toHaveURL(/#\/archive\/uk\?q=e&c=produce&more=1$/);
  const last = found(page).nth(21).getByRole("link");
  await last.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const position = await page.evaluate(() => scrollY);
  await last.click();
  await expect(search(page)).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect(search(page)).toHaveValue("e");
  await expect(page.getByRole("combobox", { name: "Category" })).toHaveValue("produce");
  expect(await page.evaluate(() => scrollY)).toBe(position);
});

test("the chart reads by keyboard and mouse, in either money, with the table as its twin", async ({
  page,
}) => {
  await page.goto("./#/archive/uk/big-mac");
  await expect(priceRows(page)).toHaveCount(bigMacs.length);
  await expect(priceRows(page).first()).toHaveText("January 2026£5.29+15.3%The Economist dataset");
  const reads = (row) =>
    expect(chart(page)).toHaveAttribute("aria-valuetext", new RegExp(`: £${row.amount}$`));
  await chart(page).press("Home");
  await chart(page).press("ArrowRight");
  await reads(bigMacs[1]);
  const { width } = await chart(page).boundingBox();
  await chart(page).hover({ position: { x: width - 2, y: 20 } });
  await reads(bigMacs.at(-1));

  await page.getByRole("radio", { name: "Today’s money" }).check();
  await expect(page.getByText("Today’s money is that of January 2026.")).toBeVisible();
  await chart(page).press("Home");
  const adjusted = (await chart(page).getAttribute("aria-valuetext")).split("£")[1];
  expect(Number(adjusted)).toBeGreaterThan(bigMacs[0].amount * 1.5);
  await expect(priceRows(page).last()).toContainText(`£${adjusted}`);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the chart follows a finger", async ({ page }) => {
    await page.goto("./#/archive/uk?q=big+mac");
    await link(page, "Big Mac").tap();
    await chart(page).tap({ position: { x: 3, y: 40 } });
    await expect(chart(page)).toHaveAttribute("aria-valuenow", "0");
  });
});

test("a product offers a quiz, a CSV file and a report", async ({ page }) => {
  await addShareSheet(page);
  await page.goto("./#/archive/uk/big-mac");
  const { name, bytes } = await downloadedBy(button(page, "Download CSV"));
  const lines = String(bytes).trim().split("\r\n");
  expect([name, lines.length]).toEqual(["uk-big-mac.csv", bigMacs.length + 1]);
  expect(lines.at(-1)).toContain('2026-01,5.29,"GBP","Big Mac","each","The Economist","dataset","https://');

  await page.getByText("Found a wrong price?").click();
  expect(await sharedBy(button(page, "Share"))).toMatch(/Product: Big Mac \[uk\/big-mac[^]*It should be:/);

  await button(page, "Quiz me on this").click();
  await expect(product(page)).toContainText("Big Mac");
  await guess(page, "2");
  await expect(result(page)).toBeVisible();
  await page.goBack();
  await button(page, "Quiz me on this").click();
  await expect(field(page)).toBeFocused();
});

test("a product in today's puzzles is covered until it is tapped, or the puzzle is played", async ({
  page,
}) => {
  const covered = async (market, { id }) => {
    await visit(page, `#/archive/${market}/${id}`);
    await expect(page.getByRole("heading", { name: "No peeking!" })).toBeVisible();
    await expect(page.getByRole("main")).not.toContainText(/[£₺]/);
  };
  await page.goto("./");
  await covered("uk", dailyOf("uk"));
  await button(page, "Show the prices anyway").click();
  await expect(priceRows(page).first()).toBeVisible();

  const last = scheduled("receipt", "tr").at(-1);
  await covered("tr", last);
  await visit(page, "#/then/tr/today");
  await guess(page, "1");
  await link(page, "Price history").click();
  await expect(chart(page)).toBeVisible();
  await covered("tr", last);
  await visit(page, "#/then/tr/today");
  await advance(page);
  await playRounds(page, 4);
  await visit(page, `#/archive/tr/${last.id}`);
  await expect(chart(page)).toBeVisible();
});

test("only web addresses in a note become buttons", async ({ page, site }) => {
  const note = "See https://example.org/a. Not javascript:alert(1) or <a>.";
  site.publish(
    releaseWithTables({
      "uk/notes.tsv": (text) => text.replace("The latest weekly figure on record.", note),
    }),
  );
  const { product: id } = table("uk", "prices").find((row) => row.notes?.includes("latest-week"));
  await page.clock.setFixedTime("2026-12-20T12:00:00Z");
  await page.goto(`./#/archive/uk/${id}`);
  const shown = priceRows(page).first().locator(".note").filter({ hasText: "See" });
  await expect(shown).toHaveText("See example.org. Not javascript:alert(1) or <a>.");
  await expect(shown.getByRole("link")).toHaveAttribute("href", "https://example.org/a");
});

test("an unknown product leads back to the archive", async ({ page }) => {
  await page.goto("./#/archive/us/unicorn");
  await link(page, "Price archive").click();
  await expect(found(page).first()).toContainText("United States");
});

test("a key that comes as the address catches up is kept", async ({ page }) => {
  await page.goto("./#/archive/us");
  const search = page.getByRole("searchbox");
  await search.evaluate((field) => {
    const { replaceState } = history;
    history.replaceState = (...entry) => {
      replaceState.apply(history, entry);
      if (field.value !== "mil") return;
      field.value = "milk";
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    };
  });
  await search.fill("mil");
  await expect(page).toHaveURL(/q=milk$/);
  await expect(search).toHaveValue("milk");
});
