// A Daily that shows before the app has loaded.

import { DAILY_FOLDER } from "../../shell/daily/folder.js";
import { appIsUp, button, field, link, rows, tapGuess, title } from "./support/app.js";
import { dailyOf, dayNumber, saved, startWith, table } from "./support/data.js";
import { layout, PHONE } from "./support/early.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { built } from "./support/releases.js";
import { faults, holdTheApp } from "./support/server.js";
import { install, resume } from "./support/worker.js";

const CARDS = [...built.files].flatMap(([path, bytes]) => {
  const [, market, date] = path.match(/^daily\/\w+\/(\w+)\/(\d{4}-\d\d-\d\d)\.json$/) ?? [];
  return date ? [{ path, market, date, card: JSON.parse(bytes) }] : [];
});
const cardsOf = (market) => CARDS.filter((card) => card.market === market);
const MARKETS = [...new Set(CARDS.map(({ market }) => market))];
const ANY_FILE = new RegExp(`^${DAILY_FOLDER}`);

// The dates that are prepared move on with each new season.
const { date: TODAY, card: TODAYS_CARD } = cardsOf("uk")[30];
const dateIn = (days) => new Date(Date.parse(TODAY) + days * 86_400_000).toISOString().slice(0, 10);
const LINK = `./#/daily/uk/${TODAY}?s=${TODAYS_CARD.season}`;

const isEarly = (page) => expect(page.locator("html")).toHaveAttribute("data-early", "daily");
const settings = (choices) => ({ "guessPrice.settings": saved(choices) });

/** A saved game of the United Kingdom's, whose price is 100. */
function played(date, guesses, flags = 2) {
  const game = [dayNumber(date), dailyOf("uk", date).id, 202601, 100, guesses, flags, 0];
  return { [`guessPrice.daily.uk.${date.slice(0, 4)}`]: saved([game]) };
}

/** Opens an address, and waits until its round shows while the wasm is held back. */
async function openEarly(page, site, address) {
  const release = holdTheApp(site);
  await page.goto(address);
  await isEarly(page);
  return async () => {
    release();
    await appIsUp(page);
  };
}

/** Runs in the page: notes from then on whether a round was ever shown early. */
function watchForEarlyRound() {
  new MutationObserver(() => (window.wasEarly = true)).observe(document, {
    subtree: true,
    attributeFilter: ["data-early"],
  });
}

/** Checks that the splash stays until the app starts, with the shell's own requests answered first. */
async function expectToWait(page, site, address) {
  await page.addInitScript(watchForEarlyRound);
  const release = holdTheApp(site);
  const asked = [];
  page.on("request", (request) => request.url().endsWith(".json") && asked.push(request));
  await page.goto(address);
  await Promise.all(asked.map(async (request) => (await request.response())?.finished()));
  await expect(page.locator(".splash")).toBeVisible();
  release();
  await appIsUp(page);
  expect(await page.evaluate(() => window.wasEarly)).toBeUndefined();
}

test.beforeEach(({ page }) => page.clock.setFixedTime(`${TODAY}T12:00:00Z`));

const SMALL = { viewport: { width: 320, height: 568 }, ...PHONE };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

for (const [what, options, address, items = {}] of [
  ["a friend's win", { locale: "en-US", ...PHONE }, `${LINK}&r=huwynyz`],
  ["a friend's loss", { locale: "he-IL", colorScheme: "dark", ...SMALL }, `${LINK}&r=hlouhlz`],
  [
    "yesterday's link",
    { locale: "tr-TR", colorScheme: "dark", ...DESKTOP },
    `./#/daily/tr/${dateIn(-1)}?r=wz`,
  ],
  ["the region's market", { locale: "en-GB", ...SMALL }, "./?fbclid=1#/daily"],
  ["the language's market", { locale: "he", ...PHONE }, "./#/daily"],
  ["a region's own marks", { locale: "es-MX", ...PHONE }, "./#/daily/es/today"],
  ["a region's own marks and dates", { locale: "en-DE", ...PHONE }, "./#/daily/il"],
  [
    "a player with settings",
    { locale: "en-US", ...PHONE },
    "./#/daily",
    settings({ shelf: "ca", language: "es", relaxed: "on", muted: "on", ownKeyboard: "on" }),
  ],
  ["a win yesterday", {}, LINK, played(dateIn(-1), [300, 105])],
  ["a relaxed win yesterday", {}, LINK, played(dateIn(-1), [115], 3)],
  ["a loss yesterday", {}, LINK, played(dateIn(-1), [21, 22, 23, 24, 25, 26])],
]) {
  test.describe(what, () => {
    test.use(options);

    test("the round shows before the app, which takes over and moves nothing", async ({ page, site }) => {
      await startWith(page, items);
      const startApp = await openEarly(page, site, address);
      await expect(page.locator("#guess")).toBeFocused();
      await checkAxe(page);
      const before = await page.evaluate(layout);
      await startApp();
      expect(await page.evaluate(layout)).toEqual(before);
      await expect(page.locator("#guess")).toBeFocused();
    });
  });
}

/** Runs in the page: the names of the parts of a card that differ from what the app shows. */
function differences(parts) {
  // Each copy of a picture has ids of its own.
  const parse = (markup) =>
    Object.assign(document.createElement("div"), { innerHTML: markup.replace(/\bp\d+-/g, "p-") });
  return Object.entries(parts)
    .filter(
      ([name, markup]) => !parse(markup).isEqualNode(parse(document.querySelector(`.${name}`).outerHTML)),
    )
    .map(([name]) => name);
}

for (const [turn, locale] of Object.keys(TODAYS_CARD.words).entries()) {
  test(`the cards in ${locale} equal the app's, in every market`, async ({ page }) => {
    await page.addInitScript(
      (locale) => Object.defineProperty(navigator, "languages", { value: [locale] }),
      locale,
    );
    // Once every date is past, they can all be opened.
    await page.clock.setFixedTime(`${dateIn(800)}T12:00:00Z`);
    await page.goto("./#/about");
    await appIsUp(page);
    for (const { market, date, card } of CARDS.filter((_, index) => index % 37 === turn * 5)) {
      await page.evaluate((hash) => (location.hash = hash), `#/daily/${market}/${date}?s=${card.season}`);
      await page.locator(`#app:has([data-step="${market} ${date}"]) .sprite svg`).first().waitFor();
      const parts = { ...card.words[locale], picture: card.picture };
      expect(await page.evaluate(differences, parts), `${market} ${date}`).toEqual([]);
    }
  });
}

test("no card holds a price, or anything but what its page shows", () => {
  for (const market of MARKETS) {
    const products = new Map(table(market, "products").map((row) => [row.id, row]));
    for (const { date, card } of cardsOf(market).filter((_, index) => index % 7 === 0)) {
      const { id, name, price } = dailyOf(market, date);
      expect(Object.keys(card)).toEqual(["season", "daysLate", "sheet", "picture", "words"]);
      expect(card.words.en.label.replaceAll("&amp;", "&").replaceAll("&quot;", '"')).toContain(name);

      const labels = Object.values(card.words).map(({ label }) => label);
      const text = `${labels} ${card.picture}`.replace(/<[^>]*>/g, " ");
      // A quantity such as "500 g" may match a price by chance.
      const ownWords = Object.values(products.get(id)).join(" ");
      const minor = Math.round(price * 100);
      for (const written of [price.toFixed(2), price.toFixed(2).replace(".", ","), String(minor)]) {
        if (!ownWords.includes(written))
          expect(text.split(/[^\d.,]+/), `${market} ${date}`).not.toContain(written);
      }
    }
  }
});

test("keys and the caret carry over to the app", async ({ page, site }) => {
  const startApp = await openEarly(page, site, LINK);
  await page.keyboard.type("19");
  await page.keyboard.press("ArrowLeft");
  await startApp();
  await page.keyboard.type("4");
  await expect(field(page)).toHaveValue("149");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an early Guess is answered once", async ({ page, site }) => {
    const startApp = await openEarly(page, site, `${LINK}&r=wz`);
    await tapGuess(page, "9876.5");
    await button(page, "Guess").tap();
    await expect(button(page, "Guess")).toHaveAttribute("aria-busy", "true");
    await startApp();
    await expect(rows(page)).toHaveText([/£9,876\.50/]);
    await expect(field(page)).toBeEditable();
  });
});

for (const name of ["catalogue/uk-shelf", TODAYS_CARD.sheet, "code/daily"]) {
  test(`the round stays, with its keys, while ${name.split("/")[0]} is late`, async ({ page, site }) => {
    await page.clock.install({ time: `${TODAY}T12:00:00Z` });
    const release = holdTheApp(site, name);
    const startApp = holdTheApp(site);
    await page.goto(LINK);
    await isEarly(page);
    await page.evaluate(() => {
      const { awaitFiles } = window;
      window.awaitFiles = (names) => {
        window.isAwaiting = true;
        return awaitFiles(names);
      };
    });
    startApp();
    await page.waitForFunction(() => window.isAwaiting);
    await page.clock.runFor(5000);
    await page.keyboard.type("9876\n");
    await isEarly(page);
    release();
    await expect(rows(page)).toHaveText([/£9,876/]);
  });
}

test("a guess at yesterday's product is dropped if midnight comes before the app", async ({ page, site }) => {
  const startApp = await openEarly(page, site, "./#/daily/uk");
  await page.keyboard.type("9876\n");
  await page.clock.setFixedTime(`${dateIn(1)}T00:00:01Z`);
  await startApp();
  await expect(title(page)).toHaveText(dailyOf("uk", dateIn(1)).name);
  await expect(rows(page)).toHaveCount(0);
  await expect(field(page)).toHaveValue("");
});

test("a tab that is pressed early opens its page", async ({ page, site }) => {
  const startApp = await openEarly(page, site, LINK);
  await link(page, "Friends").click();
  await expect(page.locator(".splash")).toBeVisible();
  await startApp();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Friends");
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("the product is that of the player's own date", async ({ page, site }) => {
    await openEarly(page, site, "./#/daily/uk");
    await expect(title(page)).toHaveText(dailyOf("uk", dateIn(1)).name);
  });
});

test.describe("the player waits for the app", () => {
  for (const [what, address, items = {}] of [
    ["tomorrow's link", `./#/daily/uk/${dateIn(1)}`],
    ["an old link", `./#/daily/uk/${dateIn(-7)}`],
    ["yesterday's link, with saves", `./#/daily/uk/${dateIn(-1)}`, settings({ lastGame: "#/" })],
    ["a replaced season", `./#/daily/uk/${TODAY}?s=1`],
    ["a newer season", `./#/daily/uk/${TODAY}?s=99`],
    ["a result that is cut short", `${LINK}&r=hu`],
    ["an unknown market", "./#/daily/constructor"],
    ["the calendar", "./#/daily/uk/calendar"],
    ["a begun game", LINK, played(TODAY, [300])],
    ["a finished game", LINK, played(TODAY, [100])],
    ["yesterday's unfinished game", "./#/daily/uk", played(dateIn(-1), [106])],
    ["a friend's link from before", LINK, { "guessPrice.dailylinks": saved([[`uk ${TODAY}`, "wz"]]) }],
    ["damaged saves", LINK, { [`guessPrice.daily.uk.${TODAY.slice(0, 4)}`]: "{" }],
  ]) {
    test(`given ${what}`, async ({ page, site }) => {
      await startWith(page, items);
      await expectToWait(page, site, address);
    });
  }

  test("on a date that is not prepared, and asks for no card", async ({ page, site }) => {
    await page.clock.setFixedTime(`${dateIn(800)}T12:00:00Z`);
    await expectToWait(page, site, "./#/daily/uk");
    expect(site.dailyRequests).toEqual([]);
  });

  // A page from the HTTP cache meets the first of these once the host has another release.
  for (const how of ["notFound", "loginPage", "truncated"]) {
    test(`when the card fails (${how})`, async ({ page, site, allowErrors }) => {
      allowErrors(/Failed to load resource/);
      site.misbehave(faults[how], ANY_FILE);
      await expectToWait(page, site, LINK);
      await expect(title(page)).toHaveText(dailyOf("uk", TODAY).name);
    });
  }

  test("and not for a card that hangs", async ({ page, site }) => {
    site.misbehave(faults.hang, ANY_FILE);
    await page.goto(LINK);
    await appIsUp(page);
    await expect(field(page)).toBeVisible();
  });

  test.describe("in a region with no market", () => {
    test.use({ locale: "de-DE" });

    test("until one is chosen", ({ page, site }) => expectToWait(page, site, "./#/daily"));
  });
});

test.describe("an installed app", () => {
  test.use({ serviceWorkers: "allow", locale: "en-GB", ...PHONE });

  const keptDates = (page) =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      const requests = await (await caches.open(name)).keys();
      return requests.flatMap(({ url }) => url.match(/\/uk\/(\d[\d-]+)\.json$/)?.[1] ?? []).sort();
    });
  const weekFrom = (first) => Array.from({ length: 7 }, (_, days) => dateIn(first + days));

  test("keeps a week of its own market's cards, and fetches each once", async ({ page, site }) => {
    await install(page);
    await expect.poll(() => keptDates(page)).toEqual(weekFrom(0));
    await page.clock.setFixedTime(`${dateIn(2)}T12:00:00Z`);
    await resume(page);
    await expect.poll(() => keptDates(page)).toEqual(weekFrom(2));
    // One of them is the frame.
    expect(site.dailyRequests).toHaveLength(10);
  });

  test("shows them with no signal, and then opens without", async ({ page, site }) => {
    await install(page);
    await expect.poll(() => keptDates(page)).toEqual(weekFrom(0));
    await site.stop();
    await page.addInitScript(watchForEarlyRound);
    await page.addInitScript(`addEventListener("shell:starting", () => (window.before = (${layout})()))`);

    await page.clock.setFixedTime(`${dateIn(6)}T12:00:00Z`);
    await page.goto("./?launch#/daily");
    await expect(title(page)).toHaveText(dailyOf("uk", dateIn(6)).name);
    await appIsUp(page);
    expect(await page.evaluate(layout)).toEqual(await page.evaluate(() => window.before));

    await page.clock.setFixedTime(`${dateIn(7)}T12:00:00Z`);
    await page.reload();
    await expect(title(page)).toHaveText(dailyOf("uk", dateIn(7)).name);
    expect(await page.evaluate(() => window.wasEarly)).toBeUndefined();
  });
});
