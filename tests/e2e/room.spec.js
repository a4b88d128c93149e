// A room: a host, and guests on phones of their own. The quiz's prices are made up.

import { advance, button, guess, link, pause, pressEnter, result, tapGuess, title } from "./support/app.js";
import { checkAxe, expect, test as plainTest } from "./support/fixtures.js";
import { choosePicture, codeOn, scan, testWithCamera as test } from "./support/qr.js";
import { joinLink, makeQuiz, SHOWER } from "./support/quiz.js";
import { addShareSheet, asFriend, asOfflineFriend, linkIn, sharedBy } from "./support/spies.js";
import { install, NETWORK_ERRORS } from "./support/worker.js";

const main = (page) => page.getByRole("main");
const guests = (page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");
const standings = (page) => page.getByRole("table", { name: "Standings" }).locator("tbody tr");

async function join(guest, name, guesses) {
  await guest.getByRole("textbox", { name: "Your name" }).fill(name);
  await pressEnter(button(guest, "Start"));
  for (const amount of guesses) await guess(guest, amount);
  await expect(guest.getByRole("img", { name: "QR code" })).toBeVisible();
}

async function paste(page, text) {
  await page.getByRole("textbox", { name: "Or paste a message" }).fill(text);
  await pressEnter(button(page, "Use it"));
}

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("three guests play with no signal, and the host's camera takes each result once", async ({
    page,
    browser,
    site,
    showToCamera,
    allowErrors,
  }) => {
    test.slow();
    allowErrors(...NETWORK_ERRORS);
    await install(page);
    await page.context().setOffline(true);
    await makeQuiz(page, SHOWER.slice(0, 3));
    await pressEnter(button(page, "Open a room"));
    await pressEnter(page.locator(".show-setup .primary"));
    await showToCamera(await codeOn(page));

    const codes = [];
    for (const [name, guesses] of [
      ["Ada", ["17.52", "3.49", "100"]],
      ["<b>Bo</b>", ["2.52", "9", "180"]],
      ["נועה", ["50", "1", "900"]],
    ]) {
      await asOfflineFriend(browser, `${site.url}#/friends`, async (guest) => {
        await pressEnter(button(guest, "Scan a code"));
        await join(guest, name, guesses);
        await expect(main(guest), "a guest sees no price").not.toContainText("$");
        codes.push(await codeOn(guest));
      });
    }

    await showToCamera(...codes);
    await pressEnter(button(page, "Collect results"));
    await expect(guests(page)).toHaveCount(3, { timeout: 30_000 });
    await page.reload();
    await expect(main(page)).toContainText("is counted already");
    await expect(guests(page)).toHaveCount(3);
    await checkAxe(page);

    await pressEnter(button(page, "Start the reveal"));
    for (const [item, winner] of [
      ["Diapers", "<b>Bo</b>"],
      ["Baby wipes", "Ada"],
      ["Stroller", "<b>Bo</b>"],
    ]) {
      await expect(title(page)).toHaveText(item);
      await expect(main(page)).not.toContainText("$");
      await advance(page);
      await expect(result(page)).toContainText(`${winner}\u2069 takes the round`);
      await advance(page);
    }
    await expect(standings(page)).toContainText([/Bo.*7 points/, /Ada7 points/, /נועה4 points/]);
    await expect(result(page)).toContainText("Bo</b>\u2069 wins!");
    await expect(page.getByRole("columnheader", { name: "Wins" })).toBeVisible();
    await checkAxe(page);
  });
});

plainTest(
  "a group chat is pasted whole, and another quiz's result is refused by name",
  async ({ page, browser, site }) => {
    await page.goto("./#/friends");
    await pressEnter(link(page, "Open a room"));
    await pressEnter(page.locator(".show-setup .primary"));
    const invitation = await scan(page);

    const links = {};
    await asFriend(browser, {}, async (phone) => {
      await addShareSheet(phone);
      await phone.goto(invitation);
      await pressEnter(button(phone, "Start"));
      await expect(phone.getByRole("alert")).toContainText("Type your name");
      for (const name of ["Ada", "Bo", "Cem"]) {
        await join(phone, name, Array(10).fill(name.length));
        links[name] = linkIn(await sharedBy(button(phone, "Send the link")));
        await pressEnter(button(phone, "Next player"));
        await pressEnter(button(phone.getByRole("dialog"), "Next player"));
      }
      await phone.goto(site.url + joinLink);
      await join(phone, "Di", Array(10).fill("4"));
      links.Di = linkIn(await sharedBy(button(phone, "Send the link")));
      await phone.goto(links.Ada);
      await expect(main(phone)).toContainText("No room is open here");
    });

    await pressEnter(button(page, "Collect results"));
    await paste(page, invitation);
    await expect(page.getByRole("alert")).toContainText("isn’t a guest’s result");
    const chat = [invitation, links.Ada, links.Di, links.Bo.slice(0, -6), links.Bo, links.Ada];
    await paste(page, chat.map((text, minute) => `[20:0${minute}] Someone: here ${text}`).join("\n"));
    await expect(guests(page)).toContainText(["Ada", "Bo"]);
    await expect(page.getByRole("alert")).toContainText(/Di. played “.Gifts.” in another room/);
    await expect(page.getByRole("alert")).toContainText("cut short");

    await page.goto(links.Cem);
    await expect(main(page)).toContainText("Cem\u2069 is in.");
    await pressEnter(link(page, "Back to the room"));
    await pressEnter(button(page, "Remove Bo"));
    await expect(guests(page)).toHaveText([/Ada/, /Cem/]);
  },
);

plainTest.describe("by touch alone", () => {
  plainTest.use({ hasTouch: true, isMobile: true });

  plainTest(
    "a guest mends a guess, comes back to their code, and the host takes a picture of it",
    async ({ page }) => {
      const tap = async (control) => {
        await pause(page);
        await control.tap();
      };
      await makeQuiz(page, SHOWER.slice(0, 3));
      await tap(button(page, "Open a room"));
      await tap(page.locator(".show-setup .primary"));
      await page.goto(await scan(page));
      await page.getByRole("textbox", { name: "Your name" }).fill("Ada");
      await tap(button(page, "Start"));
      await pause(page);
      await tapGuess(page, "100");
      await tap(button(page, "Undo $100.00"));
      for (const amount of ["10", "3", "150"]) await tapGuess(page, amount);
      await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
      await page.goto("about:blank");
      await page.goto("./?launch");
      const code = await codeOn(page);

      await tap(link(page, "Friends"));
      await tap(link(page, "Open a room"));
      await tap(button(page, "Collect results"));
      await choosePicture(page, code);
      await tap(button(page, "Start the reveal"));
      await tap(button(page, "Reveal the price"));
      await expect(result(page).getByRole("listitem")).toContainText("Ada $10.00");
    },
  );
});
