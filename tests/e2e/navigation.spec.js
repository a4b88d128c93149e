import { appIsUp, button, field, guess, link, playRounds, title, visit } from "./support/app.js";
import { dailyOf, NOON, sealed, table } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { built } from "./support/releases.js";
import { faults } from "./support/server.js";

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test("a newcomer can guess at once, and sees what is waiting today", async ({ page }) => {
  await page.goto("./");
  await expect(field(page)).toBeFocused();
  await expect(page.getByText("One guess each.")).toBeVisible();
  await expect(page.getByRole("contentinfo")).toContainText(/v\d+\.\d+\.\d+/);
  const tabs = page.getByRole("navigation").getByRole("link");
  await expect(tabs).toHaveText(["Today", "Play", "Friends", "Me"]);
  await expect(tabs.first()).toHaveAccessibleDescription("A puzzle is waiting");
  await expect(link(page, "Play with real prices")).toHaveCount(0);
  await visit(page, "#/daily");
  await guess(page, dailyOf("us").price);
  await visit(page, "#/then/us/today");
  await playRounds(page, 5);
  await expect(tabs.first()).toHaveAccessibleDescription("");
});

test("every address, old or new, lights its own tab", async ({ page }) => {
  await page.goto("./");
  for (const [address, tab, title] of [
    ["#/", "Play", "Guess the Price"],
    ["#/daily", "Today", "Daily"],
    ["#/year", "Play", "Which Year"],
    ["#/archive", "Play", "Price archive"],
    ["#/party", "Friends", "Party"],
    ["#/menu", "Me", "Me"],
    ["#/routine", "Me", "Settings"],
  ]) {
    await visit(page, address);
    await expect(page.locator("nav [aria-current]")).toHaveText(tab);
    await expect(page).toHaveTitle(new RegExp(`^${title}`));
  }
  await expect(button(page, "Add to calendar")).toBeVisible();
});

test.describe("a newcomer from Canada", () => {
  test.use({ locale: "en-CA" });

  test("is offered their own prices on the first screen", async ({ page }) => {
    await page.goto("./");
    await expect(field(page)).toBeFocused();
    await link(page, "Play with real prices in CA$").click();
    await expect(title(page)).toHaveText(dailyOf("ca").name);
  });
});

test("each page takes the title and the focus", async ({ page }) => {
  await page.goto("./#/me");
  for (const name of ["Leaderboard", "Badges", "Album", "Settings", "About"]) {
    await link(page, name).press("Enter");
    await expect(page).toHaveTitle(`${name} · Guess the Price`);
    await expect(page.getByRole("heading", { level: 1, name })).toBeFocused();
    await page.goBack();
  }
});

test("any address at all is some page", async ({ page }) => {
  await page.goto("./#main");
  for (const route of [
    "#main",
    "#/daily/fr",
    "#/daily/uk/2026-02-30",
    "#/%",
    "#/then/es",
    "#/\\",
    "#/💥/💥",
    "#/a#b?c#d",
  ]) {
    await page.evaluate((hash) => (location.hash = hash), route);
    await expect(page).toHaveTitle(/^Page not found/);
    await link(page, "Play Classic").click();
    await expect(field(page)).toBeVisible();
  }
  await visit(page, "#//");
  await expect(field(page)).toBeVisible();
});

test("Open a link finds the link in a pasted message", async ({ page }) => {
  await page.goto("./#/friends");
  await page.getByRole("textbox", { name: "Link" }).fill("see you at eight");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("no link to this game");
  const message = `Have a guess: https://elsewhere.example/game/?x=1${sealed("ask", "tr/petrol/2017-01/1/x")}.`;
  await page.getByRole("textbox", { name: "Link" }).fill(message);
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText(/Unleaded petrol/);
});

test("About credits every source", async ({ page }) => {
  await page.goto("./#/about");
  await appIsUp(page);
  const text = await page.getByRole("main").textContent();
  const publishers = ["uk", "il", "us", "tr", "ca", "es"].flatMap((market) =>
    table(market, "sources").map((row) => row.publisher),
  );
  const terms = ["CBS Open License", "They were modified", "not an official BIS translation", "Refinitiv"];
  expect(
    [...publishers, "Noto Emoji", "Apache 2.0", "Twemoji", "CC BY 4.0", ...terms].filter(
      (name) => !text.includes(name),
    ),
  ).toEqual([]);
});

for (const fault of ["notFound", "loginPage", "truncated"]) {
  test(`a catalogue that fails to load (${fault}) offers a retry`, async ({ page, site, allowErrors }) => {
    allowErrors(/Failed to load resource/);
    site.misbehave(faults[fault], built.pathOf("catalogue/uk-shelf"));
    await page.goto("./#/daily/uk");
    await expect(page.getByRole("heading", { name: "This page didn’t load" })).toBeVisible();
    site.behave();
    await button(page, "Retry").click();
    await expect(field(page)).toBeFocused();
  });
}

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });

  test("a first Daily ends with the steps to install, and a word on moving data", async ({ page }) => {
    await page.goto("./#/daily");
    await guess(page, dailyOf("us").price);
    await expect(page.getByText("keeps your streak safe")).toBeInViewport();
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
    await expect(page.getByText("use Export in Settings")).toBeVisible();
  });
});
