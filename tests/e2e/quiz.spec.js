// A player's own quiz, from a pasted list to paper and to a friend's phone. Its prices are made up.

import { advance, button, guess, link, pressEnter, result, title, visit } from "./support/app.js";
import { appIsUp, checkAxe, expect, test } from "./support/fixtures.js";
import { asOfflineFriend } from "./support/spies.js";

const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });
const THREE = "Nappies, 44 pack – £6.50\n<img src=x> – £2\nPram – £1,299";

async function write(page, list) {
  await page.goto("./#/quizzes/new");
  await textbox(page, "Quiz title").fill("<b>Shower</b>");
  await textbox(page, "Paste a list").fill(list);
  await pressEnter(button(page, "Add these"));
}

test("a quiz is saved as it is typed", async ({ page }) => {
  await page.goto("./#/quizzes/new");
  await textbox(page, "Paste a list").fill("Baby wipes – $6.50");
  await pressEnter(button(page, "Add these"));

  await expect(page.locator(".quiz-picture g").first()).toBeAttached();
  await checkAxe(page);
  await pressEnter(button(page, "Add an item"));
  await expect(textbox(page, "Item 2")).toBeFocused();
  await page.keyboard.type("Kite");
  await page.keyboard.press("Tab");
  await page.keyboard.type("12.5");
  await pressEnter(button(page, "Picture of item 2"));
  await textbox(page, "Search, or type an emoji").fill("🦖");
  await checkAxe(page);
  await pressEnter(button(page, "🦖"));
  await pressEnter(button(page, "From our shelves"));
  await page.getByRole("searchbox").fill("cheese");
  await pressEnter(
    page
      .getByRole("dialog")
      .getByRole("button", { name: /cheese/i })
      .first(),
  );

  await page.reload();
  const kite = page.getByRole("group", { name: "Item 2" });
  await expect(textbox(kite, "Price ($)")).toHaveValue("12.50");
  await expect(button(kite, "Picture of item 2")).toContainText("🦖");
  await expect(textbox(page, "Item 3")).toHaveValue(/cheese/i);

  await visit(page, "#/quizzes");
  await pressEnter(button(page, "Copy"));
  await pressEnter(button(page, "Delete").first());
  await pressEnter(button(page.getByRole("dialog"), "Delete"));
  await expect(link(page, /Untitled/)).toHaveText([/\(copy\)/]);
});

test("an author's quiz has one version, wherever the editor is left", async ({ page }) => {
  await write(page, THREE);
  await textbox(page, "Paste a list").fill("Rattle – £4");
  await page.reload();
  await pressEnter(button(page, "Done"));
  await expect(page.getByText("isn’t in the quiz yet")).toBeVisible();
  await pressEnter(link(page, "Edit"));
  await expect(textbox(page, "Paste a list")).toHaveValue("Rattle – £4");
  await textbox(page, "Price (£)").first().fill("7.25");
  await pressEnter(button(page, "Close"));
  await pressEnter(link(page, "Print"));
  await expect(page.locator(".host-key")).toContainText("£7.25");

  await page.goBack();
  await pressEnter(button(page, "Play in Party"));
  await expect(page.getByRole("combobox", { name: "Deck" })).toHaveValue(/^own/);
  await visit(page, "#/quizzes");
  await pressEnter(link(page, "Edit"));
  await pressEnter(button(page, "Remove item 1"));
  await visit(page, "#/party");
  await pressEnter(button(page, "Start"));
  await expect(page.getByText("This quiz isn’t ready yet")).toHaveCount(2);
});

test("a friend plays it offline with no answers shown, and keeps it", async ({ page, browser }) => {
  await write(page, THREE);
  await pressEnter(button(page, "Done"));
  await expect(page).toHaveURL(/#\/quiz\/[\w-]+\/\d+\/open$/);

  await asOfflineFriend(browser, page.url(), async (friend) => {
    await expect(friend.getByRole("heading", { name: "<b>Shower</b>" })).toBeVisible();
    await expect(friend.getByRole("main")).not.toContainText(/6\.50|299/);
    await pressEnter(button(friend, "Start"));
    for (const [name, price] of [
      ["Nappies", "6.50"],
      ["<img src=x>", "2"],
      ["Pram", "1299"],
    ]) {
      await expect(title(friend)).toHaveText(name);
      await guess(friend, price);
      await expect(result(friend)).toContainText("Price set by the quiz’s author");
      await advance(friend);
    }
    await expect(friend.getByRole("main")).toContainText("300/300");
    await expect(friend.getByRole("table", { name: "Your rounds" })).toBeVisible();
    await pressEnter(button(friend, "Share"));
    await pressEnter(button(friend, "QR code"));
    await expect(friend.getByRole("img", { name: "QR code" })).toBeVisible();
    await friend.keyboard.press("Escape");
    await pressEnter(link(friend, "Back to the quiz"));
    await pressEnter(button(friend, "Keep this quiz"));
    await expect(friend.getByText("Kept with your quizzes.")).toBeVisible();
    await expect(link(friend, "Edit")).toHaveCount(0);
    await pressEnter(link(friend, "Print"));
    await expect(friend.getByRole("switch", { name: /Host’s key/ })).not.toBeChecked();
    await visit(friend, "#/quizzes");
    await expect(link(friend, /Shower/)).toContainText("3 items");

    await visit(friend, new URL(page.url()).hash.slice(0, -30));
    await expect(friend.getByRole("heading", { name: "This link doesn’t work" })).toBeVisible();
  });
});

test("25 items print on one page each for the sheets and the key", async ({ page }) => {
  await write(page, Array.from({ length: 25 }, (_, index) => `Gift ${index}\t${index + 1}.25`).join("\n"));
  await pressEnter(button(page, "Done"));
  await pressEnter(link(page, "Print"));
  await appIsUp(page);
  await page.getByRole("combobox", { name: "Answer sheets" }).selectOption("2");
  await expect(page.getByText("$25.25")).toBeHidden();
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(3);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("$25.25")).toBeVisible();
  const [sheet, key] = await Promise.all([1, 2].map((n) => page.getByRole("article").nth(n).boundingBox()));
  expect(key.y, "nothing of the key is on a sheet").toBeGreaterThanOrEqual(sheet.y + sheet.height - 1);
});

test("a quiz leads to Party, where it is the deck", async ({ page }) => {
  await write(page, THREE);
  await pressEnter(button(page, "Done"));
  await pressEnter(button(page, "Play in Party"));
  await expect(page).toHaveURL(/#\/party$/);
  await pressEnter(button(page, "Start"));
  await expect(page.getByRole("main")).toContainText("Nappies");
});
