import {
  advance,
  button,
  field,
  guess,
  link,
  pause,
  playRounds,
  product,
  result,
  tapGuess,
  title,
  visit,
} from "./support/app.js";
import { asked, NOON, scheduled, sealed, table, TODAY, withSettings } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import {
  addShareSheet,
  asFriend,
  downloadedBy,
  linkIn,
  mostConfetti,
  sharedBy,
  watchConfetti,
} from "./support/spies.js";
import { resume } from "./support/worker.js";

const priceOf = (market, id, date) =>
  Number(table(market, "prices").find((row) => row.product === id && row.date === date).amount);
const about = (question) => `./${sealed("ask", `${question}/1/x`)}`;
const receipt = (page) => page.locator("main .receipt");

async function openShare(page) {
  await pause(page);
  await button(page, "Share").press("Enter");
  await expect(page.getByRole("dialog", { name: "Share" })).toBeVisible();
}
const PETROL = about("tr/petrol/2017-01");
const petrol = priceOf("tr", "petrol", "2017-01");

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test.describe("the intro", () => {
  test("runs back through the years once, and can be replayed and skipped", async ({ page }) => {
    await page.clock.pauseAt(`${TODAY}T13:00:00Z`);
    await page.goto("./#/then");
    await expect(page.locator(".year")).toHaveText(/^202/);
    for (let moment = 0; moment < 8; moment++) {
      await page.clock.runFor(500);
      const year = await page.locator(".year").textContent();
      await expect(page.locator(".intro li:not(.unseen)")).toContainText(year);
    }
    await expect(page.locator(".year")).toHaveText(/^(19|200|201)/);
    await page.clock.runFor(6000);
    await expect(page.getByRole("heading", { name: "Did you know?" })).toBeVisible();
    await page.reload();
    await button(page, "Replay the intro").click();
    await button(page, "Skip").click();
    await expect(link(page, "Free play")).toBeVisible();
  });

  test("is a still under reduced motion, and shows no product of today's", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto("./#/then/tr");
    await expect(page.locator(".intro li:not(.unseen)")).toHaveCount(7);
    await expect(page.locator(".year")).toHaveCount(0);
    const shown = await page.locator(".intro .title").allTextContents();
    expect(scheduled("receipt", "tr").filter(({ name }) => shown.includes(name))).toEqual([]);
    await advance(page);
    await expect(field(page)).toBeFocused();
  });
});

test("a receipt sets the price in its place", async ({ page }) => {
  await page.goto(PETROL);
  await expect(product(page)).toContainText("1 litreJanuary 2017");
  await guess(page, petrol * 2);
  await expect(result(page)).toHaveText(`You guessed ₺10.34Real price ₺${petrol}2× too high 52 pts`);
  for (const text of [
    /Today \(October 2026\) ₺[\d.]+Change since \+[\d,]+%/,
    /On a month’s minimum wage: \d+\sliters in January 2017; \d+\sliters now\./,
    /In today’s money ₺[\d.]+/,
    /Inflation to July 2026: \W?TÜİK/,
    /Source: EPDK.* official/,
    /The cashier says: \S+/,
    "🔥 1 day in a row",
  ]) {
    await expect(receipt(page)).toContainText(text);
  }
  await expect(receipt(page).locator("svg .mark, svg .cross")).toHaveCount(2);
  await expect(receipt(page).locator(".chart text")).toHaveText([`₺${petrol}`, /^₺[\d.]+$/]);

  await link(page, "Price history").click();
  await expect(page.getByRole("table", { name: "Prices" })).toBeVisible();
  await button(page, "Back").click();
  await button(page, "More from 2017").click();
  await expect(field(page)).toBeFocused();
  await expect(product(page)).toContainText("2017");
  await expect(title(page)).not.toHaveText(/Unleaded petrol/);
});

test("a series that stopped is never today's, and a phone shows its tax as an estimate", async ({ page }) => {
  await page.goto(about("tr/iphone/2021-09"));
  await guess(page, "9000");
  await expect(receipt(page)).toContainText(/Estimate: about \d+% of this price was tax/);
  await expect(receipt(page)).toContainText(/months’ work for one in September 2021/);
  await page.goto(about("tr/bread-kg/2010-01"));
  await guess(page, "2");
  await expect(receipt(page)).toContainText("Latest on record (");
  await expect(receipt(page)).not.toContainText(/Today|now/);
});

test("the receipt prints and counts up until it is tapped, and is torn off", async ({ page }) => {
  await page.clock.pauseAt(`${TODAY}T13:00:00Z`);
  await page.goto(PETROL);
  await guess(page, "3");
  await page.clock.runFor(300);
  await expect(page.locator(".printing .real-price")).toHaveAttribute("data-count", /^₺[0-4]\./);
  await receipt(page).dispatchEvent("click");
  await expect(page.locator(".printing")).toHaveCount(0);
  await advance(page);
  await expect(page.locator(".torn")).toHaveAttribute("inert");
  await expect(page.locator(".torn")).toContainText("₺3.00");
  await page.clock.runFor(500);
  await expect(page.locator(".torn")).toHaveCount(0);
});

test("a hint states its cost, survives a reload, and leaves the confetti", async ({ page }) => {
  await watchConfetti(page);
  await page.goto(PETROL);
  await expect(button(page, "Hint")).toHaveAccessibleDescription("−20% score");
  await button(page, "Hint").press("Enter");
  await expect(field(page)).toBeFocused();
  await page.reload();
  await expect(page.locator(".hint")).toContainText(
    /One US dollar ₺3.76Minimum wage, a month ₺1,404.06The cashier says/,
  );
  await expect(button(page, "Hint")).toHaveCount(0);
  await guess(page, petrol);
  await expect(result(page)).toContainText("80 pts");
  await expect.poll(() => mostConfetti(page)).toBe(90);
});

test.describe("in Turkish at 320×568", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, locale: "tr-TR" });

  test("a hint keeps both ways to ask a friend beside it", async ({ page }) => {
    await page.goto(PETROL);
    await page.locator(".priced button").tap();
    const [hint, helps] = [page.locator(".helps > [aria-live]"), page.locator(".helps")];
    await expect(hint).not.toBeEmpty();
    expect((await hint.boundingBox()).height).toBe((await helps.boundingBox()).height);
  });
});

test("with nothing to show there is no hint", async ({ page }) => {
  const { date } = table("uk", "prices").find((row) => row.product === "dollar");
  await page.goto(about(`uk/dollar/${date}`));
  await expect(field(page)).toBeVisible();
  await expect(button(page, "Hint")).toHaveCount(0);
});

test("free play opens with well-known prices, and keeps its question through a reload", async ({ page }) => {
  await withSettings(page, { introSeen: "on" });
  await page.goto("./#/then/us");
  const openers = table("us", "products").filter((row) => row.tags.includes("opener"));
  const seen = [];
  await playRounds(page, 2, async () => seen.push(await title(page).textContent()));
  expect(openers.map((row) => row.name_en)).toEqual(expect.arrayContaining(seen));
  expect(seen[0]).not.toBe(seen[1]);
  const third = await product(page).textContent();
  await page.reload();
  await expect(product(page)).toHaveText(third);
});

test("the daily receipt resumes, totals out of 500 and shares squares", async ({ page, site }) => {
  await addShareSheet(page);
  await withSettings(page, { introSeen: "on", history: "tr" });
  await page.goto("./#/then/tr/today");
  for (const [index, { name, price }] of scheduled("receipt", "tr").entries()) {
    await expect(title(page)).toHaveText(name);
    await guess(page, (price * [1, 1, 1.5, 2, 9][index]).toFixed(2));
    if (index === 2) await page.reload();
    await advance(page);
  }
  await expect(result(page)).toContainText("Total 325/500");
  expect(await sharedBy(button(page, "Share"))).toBe(
    `Guess the Price · Daily receipt Türkiye #116 325/500\n🟩🟩🟨🟧🟥\n${site.url}#/then/tr/${TODAY}?s=1`,
  );
  await visit(page, "#/then");
  await expect(link(page, "Done for today: 325/500")).toBeVisible();

  await page.clock.setFixedTime("2026-12-26T12:00:00Z");
  await resume(page);
  await link(page, "five questions are waiting").click();
  await guess(page, "1");
  await visit(page, "#/then");
  await expect(page.getByText("🔥 2 days in a row")).toBeVisible();
});

test("a friend gets the question in their own language, and then the sender's score", async ({
  page,
  browser,
}) => {
  await addShareSheet(page);
  await page.goto(PETROL);
  expect(await sharedBy(button(page, "Stumped? Ask a friend"))).toMatch(/January 2017\?[^]*\/x\/\w\w$/);
  await field(page).focus();
  await guess(page, petrol * 2);
  await openShare(page);
  const text = await sharedBy(button(page, "Ask a friend"));
  expect(text).not.toMatch(/5\.17|\/517/);
  await asFriend(browser, { locale: "tr-TR" }, async (friend) => {
    await friend.goto(linkIn(text));
    await expect(friend.getByRole("heading", { level: 2 })).toHaveText("Kurşunsuz benzin (İstanbul)");
    await expect(friend.getByRole("main")).not.toContainText("52");
    await guess(friend, "5,17");
    await expect(friend.getByRole("region", { name: "Sonuç" })).toContainText("100 puanArkadaşının puanı 52");
  });
});

for (const [what, address, message] of [
  ["cut short", PETROL.slice(0, -4), "This link doesn’t work"],
  ["about an unknown product", about("tr/unicorn/2017-01"), "This link doesn’t work"],
  ["from a newer release", `./${sealed("ask", "tr/unicorn/2017-01/999/x")}`, "This needs a newer version"],
]) {
  test(`a link that is ${what} says so, and offers another question`, async ({ page }) => {
    await withSettings(page, { introSeen: "on" });
    await page.goto(address);
    await expect(page.getByRole("heading", { name: message })).toBeVisible();
    await link(page, "Try another question").click();
    await expect(field(page)).toBeFocused();
  });
}

test("the result image is shared as a file, or downloaded", async ({ page }) => {
  await addShareSheet(page);
  await page.goto(PETROL);
  await guess(page, "3");
  await openShare(page);
  const { name, bytes } = await downloadedBy(button(page, "Save image"));
  expect([name, bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual(["guess-the-price.png", 1080, 1080]);
  await openShare(page);
  await pause(page);
  await button(page, "Send image").press("Enter");
  const shared = await page.evaluate(() => window.shared.files.map(({ type, size }) => [type, size]));
  expect(shared).toEqual([["image/png", bytes.length]]);
});

test("nothing sounds before a guess, and one remembered button mutes sound and vibration", async ({
  page,
}) => {
  await withSettings(page, { introSeen: "on" });
  await page.addInitScript(() => {
    window.heard = [];
    navigator.vibrate = () => window.heard.push("vibration");
    navigator.audioSession = {};
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.push(Math.round(this.buffer.duration * 1000));
    };
  });
  const heard = () => page.evaluate(() => window.heard);
  await page.goto("./#/then/us");
  await expect(field(page)).toBeVisible();
  expect(await heard()).toEqual([]);
  await guess(page, (await asked(page, "asking.us")).price);
  await expect.poll(heard).toEqual(["vibration", 110, 900, 1300]);
  await advance(page);
  await expect.poll(heard).toContain(260);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("ambient");

  await button(page, "Mute").click();
  await page.reload();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await playRounds(page, 2);
  expect(await heard()).toEqual([]);
});

test.describe("by touch alone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("from the tab to a second question", async ({ page }) => {
    await page.goto("./");
    await link(page.getByRole("navigation"), "Play").tap();
    await pause(page);
    await link(page, "Back Then").tap();
    await button(page, "Skip").tap();
    await link(page, "Daily receipt").tap();
    await button(page, "Hint").tap();
    await tapGuess(page, "2.5");
    await expect(result(page)).toContainText("$2.50");
    await button(page, "Next").tap();
    await expect(title(page)).toHaveText(scheduled("receipt", "us")[1].name);
  });
});

for (const [name, spoil] of [
  [
    "missing",
    () => {
      for (const api of ["storage", "vibrate", "clipboard", "share"]) delete Navigator.prototype[api];
      delete window.AudioContext;
      delete window.requestIdleCallback;
    },
  ],
  [
    "refusing",
    () => {
      const refuse = () => Promise.reject(new Error("Not allowed"));
      StorageManager.prototype.persist =
        AudioContext.prototype.resume =
        navigator.share =
        Clipboard.prototype.writeText =
          refuse;
    },
  ],
]) {
  test(`with every optional browser feature ${name}, the game plays on`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto(PETROL);
    await guess(page, "3");
    await openShare(page);
    await button(page, "Ask a friend").click();
    await pause(page);
    await button(page, "Close").click();
    await openShare(page);
    expect((await downloadedBy(button(page, "Send image"))).name).toBe("guess-the-price.png");
    await expect(result(page)).toContainText("₺3.00");
  });
}

test("a link to a product of today's puzzles warns of the spoiler", async ({ page }) => {
  const { id, date } = scheduled("receipt", "tr")[0];
  await page.goto(about(`tr/${id}/${date}`));
  await expect(page.getByText(/^Spoiler/)).toBeVisible();
  await expect(field(page)).toBeFocused();
});

test("a history that has ended is carried on by the like product's price, with its shop", async ({
  page,
}) => {
  const [{ product: id, like }] = table("tr", "likes");
  const prices = table("tr", "prices");
  const { amount, source } = prices.findLast((row) => row.product === like);
  const shop = table("tr", "sources").find((row) => row.id === source).publisher;
  await page.goto(`./${sealed("ask", `tr/${id}/${prices.find((row) => row.product === id).date}/1/x`)}`);
  await guess(page, "5");
  const receipt = page.locator(".receipt");
  await expect(receipt).toContainText(
    new RegExp(`Today \\(\\w+ 2026\\) ₺${Number(amount).toLocaleString("en-US")}`),
  );
  await expect(receipt).toContainText(`A similar product. Source: ${shop}`);
});
