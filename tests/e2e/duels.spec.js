import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import {
  advance,
  button,
  guess,
  link,
  pause,
  playRounds,
  pressEnter,
  result,
  tapGuess,
  spareCodeIsHere,
  title,
  visit,
} from "./support/app.js";
import { asked, dailyOf, NOON, sealed, withSettings } from "./support/data.js";
import { duelLink } from "./support/duels.js";
import { checkAxe, expect, test } from "./support/fixtures.js";
import { scan } from "./support/qr.js";
import { addShareSheet, asFriend, linkIn, sharedBy } from "./support/spies.js";
import { install, NETWORK_ERRORS } from "./support/worker.js";

test.use({ deviceScaleFactor: 2 });
test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

const press = (page, name) => pressEnter(button(page, name));

const nameField = (page) => page.getByRole("dialog").getByRole("textbox", { name: "Your name" });
const hashOf = (address) => new URL(address).hash;

/** `items` are `[name, price in cents]`. The prices are made up. */
function quizDeck(items) {
  const quiz = ["Shower", "USD", items.map((item) => [...item, "", ""])];
  const code = `q1${deflateSync(JSON.stringify(quiz)).toString("base64url")}`;
  return `${code}/0/${items.map((_, index) => index + 1).join(".")}`;
}

test("two phones duel by QR code with no signal, and the sender sees the true result", async ({
  page,
  browser,
  site,
  allowErrors,
}) => {
  allowErrors(...NETWORK_ERRORS);
  const options = { baseURL: site.url, serviceWorkers: "allow", colorScheme: "dark" };
  await asFriend(browser, options, async (friend) => {
    await install(friend);
    await friend.goto("about:blank");
    await page.goto("./");
    const prices = [];
    await playRounds(page, 10, async () => {
      prices.push((await asked(page, "classic")).price);
      return (prices.at(-1) * 1.05).toFixed(2);
    });
    await spareCodeIsHere(page);
    await site.stop();
    await press(page, "Share");
    await nameField(page).fill("<b>Ada</b>");
    await press(page, "QR code");
    const challenge = await scan(page);
    expect(hashOf(challenge).length).toBeLessThan(100);

    await friend.goto(challenge);
    await expect(friend.getByRole("heading", { name: /<b>Ada<\/b>.? challenges you/ })).toBeVisible();
    await press(friend, "Start");
    await expect(title(friend)).toBeVisible();
    await expect(friend.getByText("guessed")).toHaveCount(0);
    await guess(friend, prices[0]);
    await expect(result(friend)).toContainText(/Ada<\/b>.? guessed \$[\d,.]+ \+50/);
    await advance(friend);
    await playRounds(friend, 9, (round) => prices[round + 1]);
    await expect(result(friend)).toContainText(/You win!.*1000.*500.*1 won, 0 lost/);
    await press(friend, "Send it back");
    await nameField(friend).fill("Bo");
    await press(friend, "QR code");
    const reply = await scan(friend);

    await visit(page, hashOf(challenge));
    await expect(page.getByText("This is your own challenge")).toBeVisible();
    for (let opened = 0; opened < 2; opened++) {
      await visit(page, hashOf(reply));
      await expect(result(page)).toContainText(/Bo.? wins.*You500.*1000.*0 won, 1 lost, 0 tied/);
      await expect(page.getByRole("table", { name: "Guess by guess" }).getByRole("row")).toHaveCount(12);
      await visit(page, "#/friends");
    }
    await expect(page.getByRole("table", { name: "Duels" })).toContainText(/Bo.?010/);
  });
});

test("the codes of Ask a friend, Daily and the daily receipt hold the links that are shared", async ({
  page,
}) => {
  await addShareSheet(page);
  await withSettings(page, { introSeen: "on" });
  const expectCodeOf = async (sharer) => {
    const shared = linkIn(await sharedBy(sharer));
    await pressEnter(sharer);
    await press(page, "QR code");
    expect(await scan(page)).toBe(shared);
    await page.keyboard.press("Escape");
    await expect(sharer).toBeFocused();
    await expect(button(page, "QR code")).toHaveCount(0);
  };
  await page.goto(`./${sealed("ask", "tr/petrol/2017-01/1/73")}`);
  await expectCodeOf(button(page, "Stumped? Ask a friend"));
  await visit(page, "#/daily/us");
  await guess(page, dailyOf("us").price);
  await expectCodeOf(button(page, "Share"));
  await visit(page, "#/then/us/today");
  await playRounds(page, 5, "2");
  await expectCodeOf(button(page, "Share"));
});

test.describe("by touch alone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a quiz's duel is played by whoever finds its result, and is too long for a code", async ({
    page,
  }) => {
    await addShareSheet(page);
    // Names like these cannot be compressed.
    const noise = (seed) => createHash("sha512").update(String(seed)).digest("base64url").slice(0, 80);
    const items = Array.from({ length: 30 }, (_, index) => [noise(index), 500]);
    const game = quizDeck(items).replace(/[\d.]+$/, "1.2");
    await page.goto(`./${duelLink(game, [1, "Ada", [500, 1000]], [2, "Bo", [1000, 1000]])}`);
    await expect(result(page)).toContainText(/Ada.? wins.*152.*104/);
    await expect(page.getByRole("main")).not.toContainText("$");
    await link(page, "Play it yourself").tap();
    await pause(page);
    await button(page, "Start").tap();
    for (const typed of ["10", "5"]) {
      await pause(page);
      await tapGuess(page, typed);
      await pause(page);
      await button(page, "Next").tap();
    }
    await expect(result(page)).toContainText("A tie!");
    await pause(page);
    await button(page, "Send it back").tap();
    await pause(page);
    await button(page, "QR code").tap();
    await expect(page.getByText("too long to fit in a QR code")).toBeVisible();
    await checkAxe(page);
    const sent = linkIn(await sharedBy(button(page, "Send the link")));
    expect(sent).not.toMatch(/[\w/]{300}/);
    expect(sent.replaceAll("+", "")).toContain(`#/duel/${game}/`);
  });
});

test("a played duel is found in Friends until it is sent back or put away", async ({ page }) => {
  await page.goto(`./${duelLink("classic/0/mouse", [7, "Ada", [9999]])}`);
  await button(page, "Start").click();
  await guess(page, "1");
  await visit(page, "#/friends");
  await pressEnter(link(page, /Send it back.*Ada/));
  await advance(page);
  await expect(button(page, "Send it back")).toBeVisible();
  await visit(page, "#/friends");
  await pressEnter(button(page, "Take off this list"));
  await expect(page.getByText("Challenges waiting")).toHaveCount(0);
});
