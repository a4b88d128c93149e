// A walk through every screen, in any language, for the checks that apply to all of them.

import { advance, appIsUp, guess, playRounds, pressEnter, visit } from "./app.js";
import { asked, dailyOf, decimal, NOON, scheduled, sealed } from "./data.js";
import { duelLink } from "./duels.js";
import { reveal } from "./party.js";
import { callPair } from "./higher.js";
import { addPhoto, cameraPhoto } from "./photos.js";
import { strayResult } from "./quiz.js";
import { addShareSheet, linkIn, sharedBy } from "./spies.js";

const press = (page, selector) => pressEnter(page.locator(selector).first());

async function share(page, look, name) {
  await press(page, ".buttons > [aria-haspopup]");
  await page.locator(".poster[src]").waitFor();
  await look(name);
  await page.keyboard.press("Escape");
}

/** Calls `look(name)` on each screen. */
export async function tour(page, look) {
  await page.clock.setFixedTime(NOON);
  await addShareSheet(page);
  await page.goto("./");
  await appIsUp(page);
  const open = async (name, route) => {
    await visit(page, route);
    await look(name);
  };
  for (const part of [
    classic,
    daily,
    backThen,
    whichYear,
    higher,
    archive,
    spree,
    duel,
    scanner,
    party,
    quiz,
    slideshow,
    room,
    theRest,
  ])
    await part(page, look, open);
}

async function classic(page, look) {
  await look("classic");
  await guess(page, "");
  await look("classic-refusal");
  await guess(page, (await asked(page, "classic")).price.toFixed(2));
  await look("classic-result");
  await visit(page, "#/today");
  await look("today-morning");
  await visit(page, "#/");
  await advance(page);
  await playRounds(page, 9, "150");
  await look("classic-over");
  await page.locator("#name").fill("Maximiliana Wolfeschlegel");
  await press(page, "#name");
  await look("classic-saved");
  await share(page, look, "classic-share");
}

async function daily(page, look, open) {
  await open("daily-us", "#/daily/us");
  await press(page, ".picker");
  await look("countries");
  await page.keyboard.press("Escape");
  await open("daily", "#/daily/il");
  const { price } = dailyOf("il");
  for (const times of [30, 0.5, 1.1, 0.9]) await guess(page, decimal(price * times * 100));
  await look("daily-guesses");
  await guess(page, price.toFixed(2));
  await look("daily-won");
  await press(page, ".main-actions .primary");
  await page.locator(".bonus").waitFor();
  await press(page, "[data-arrow=ArrowUp]");
  await look("daily-bonus");
  for (const arrow of ["ArrowDown", "ArrowUp"]) await press(page, `[data-arrow=${arrow}]`);
  await look("daily-stars");
  await share(page, look, "daily-share");
  await open("daily-linked", "#/daily/tr/2026-12-25?s=1&r=hlowyynz");
  for (const times of [30, 20, 10, 0.1, 0.2]) await guess(page, Math.round(dailyOf("tr").price * times));
  await look("daily-last-guess");
  await guess(page, "1");
  await look("daily-lost");
  await open("calendar", "#/daily/il/calendar");
  await open("daily-tomorrow", "#/daily/uk/2026-12-26");
}

async function backThen(page, look, open) {
  await open("intro", "#/then");
  await advance(page);
  await look("then-menu");
  await open("then-question", sealed("ask", "tr/petrol/2017-01/1/73"));
  await press(page, "[aria-describedby=hint-cost]");
  await look("then-hint");
  await guess(page, "3");
  await look("then-receipt");
  await share(page, look, "then-share");
  await open("then-free", "#/then/uk");
  await open("then-daily", "#/then/us/today");
  await playRounds(page, 5, "2");
  await look("then-total");
  await open("bad-link", "#/ask/tr/petrol");
}

async function whichYear(page, look, open) {
  await open("year", "#/year/tr");
  await advance(page);
  await look("year-result");
  for (let presses = 0; presses < 9; presses++) await advance(page);
  await look("year-over");
}

async function higher(page, look, open) {
  await open("higher-menu", "#/higher");
  await open("higher", "#/higher/il");
  await visit(page, "#/higher/world");
  await callPair(page, "higher.world", true);
  await look("higher-world");
  for (let life = 0; life < 3; life++) await callPair(page, "higher.world", false);
  await advance(page);
  await look("higher-over");
}

async function archive(page, look, open) {
  await open("archive", "#/archive");
  await open("archive-empty", "#/archive/uk?q=zzzzz");
  await open("product", "#/archive/uk/big-mac");
  await open("product-dear", "#/archive/uk/house");
  await open("product-covered", `#/archive/tr/${scheduled("receipt", "tr")[0].id}`);
}

async function spree(page, look, open) {
  await open("spree", "#/spree");
  await press(page, ".message .primary");
  await look("spree-round");
  await guess(page, "5");
  await look("spree-result");
  await press(page, ".tools > .tool");
  await look("dialog");
  await page.keyboard.press("Escape");
  await press(page, "[data-enter]");
  await playRounds(page, 9, "5");
  await look("spree-over");
  await open("challenge", sealed("spree/challenge", "uk/1/bread.cake/150"));
}

async function duel(page, look, open) {
  await open("duel", duelLink("uk/1/bread.cake", [7, "Maximiliana Wolfeschlege", [140, 900]]));
  await press(page, ".message .primary");
  await guess(page, "2");
  await look("duel-result");
  await advance(page);
  await playRounds(page, 1, "12");
  await look("duel-over");
  await press(page, ".main-actions .primary");
  await press(page, ".share-choices > .buttons > :last-child");
  await page.locator(".qr-code").waitFor();
  await look("duel-code");
  await page.keyboard.press("Escape");
}

async function scanner(page, look) {
  await visit(page, "#/friends");
  await press(page, ".panel > [aria-haspopup]");
  await page.locator(".viewfinder.off").waitFor();
  await press(page, ".scanner form > button");
  await look("scanner");
  await page.keyboard.press("Escape");
}

async function party(page, look, open) {
  await visit(page, "#/party");
  await press(page, "#add-player");
  await page.locator("#player-0").fill("Ayşe");
  await page.locator("#player-1").fill("דניאל");
  await page.locator("[name=mode]").last().press("Space");
  await page.locator("[name=countdown]").last().press("Space");
  await open("party", "#/party");
  await press(page, ".onward .primary");
  for (let round = 0; round < 5; round++) {
    if (round === 0) await look("party-product");
    await advance(page);
    for (const amount of ["2", "9", "40"]) {
      if (round === 4 && amount === "40") await look("party-showcase");
      await guess(page, amount);
    }
    await reveal(page);
    if (round === 4) {
      await look("party-reveal");
      await press(page, ".onward [aria-haspopup]");
      await look("party-correction");
      await press(page, "dialog[open] .buttons > :first-child");
    }
    await advance(page);
  }
  await look("party-podium");
}

async function quiz(page, look) {
  await visit(page, "#/quizzes/new");
  await page.locator("#quiz-title").fill("Ayşe’s baby shower");
  await page
    .locator("#quiz-list")
    .fill("Gifts\nNappies, 44 pack – £6.50\nעגלה – £1299\nMilk – 85p\nCot – soon");
  await look("quiz-paste");
  await press(page, ".quiz-lines ~ .primary");
  await page.locator("#item-3-name").waitFor();
  await addPhoto(page, 1, await cameraPhoto(page, 400, 300));
  await look("quiz-editor");
  await press(page, ".quiz-picture");
  await page.locator(".photo-choice img").waitFor({ state: "attached" });
  await look("quiz-photo");
  await page.keyboard.press("Escape");
  await press(page, ".onward .primary");
  await page.locator(".quiz-cover").waitFor();
  await look("quiz");
  await press(page, ".quiz-more > [aria-haspopup]");
  await page.locator(".share-choices").waitFor();
  await look("quiz-share");
  await page.keyboard.press("Escape");
  await press(page, "a[href$='/print']");
  await page.locator(".quiz-papers").waitFor();
  await look("quiz-print");
  await page.goBack();
}

/** It goes on from the quiz's front page, so that the quiz is the deck here and in the room. */
async function slideshow(page, look) {
  await press(page, ".ways-to-host > :nth-child(3)");
  await page.locator(".how-it-goes").waitFor();
  await look("slideshow");
  await press(page, ".onward .primary");
  for (const name of ["rules", "photo", "item", "", "pens-down", "price"]) {
    await page.locator(".slide").waitFor();
    if (name) await look(`slide-${name}`);
    await advance(page);
  }
}

async function room(page, look, open) {
  const sendLink = async () => linkIn(await sharedBy(page.locator(".code-screen .button").first()));
  await open("room-stray-result", strayResult);
  await open("room", "#/room");
  await press(page, ".onward .primary");
  await page.locator(".qr-code").waitFor();
  await look("room-code");
  await open("guest-name", new URL(await sendLink()).hash);
  await page.locator("#guest-name").fill("Maximiliana Wolfeschlege");
  await press(page, ".welcome .primary");
  await guess(page, "1234");
  await look("guest-round");
  for (const amount of ["999", "1"]) await guess(page, amount);
  await page.locator(".qr-code").waitFor();
  await look("guest-code");
  const result = await sendLink();
  await visit(page, "#/room");
  await advance(page);
  await page.locator(".scanner textarea").fill(result);
  await press(page, ".scanner form button");
  await page.locator(".guests li").waitFor();
  await page.locator(".viewfinder.off").waitFor();
  await look("room-collect");
  await press(page, ".onward .primary");
  await advance(page);
  await look("room-reveal");
  for (let presses = 0; presses < 5; presses++) await advance(page);
  await look("room-podium");
}

async function theRest(page, look, open) {
  for (const name of ["badges", "album/il"]) await open(name.replace("/", "-"), `#/${name}`);
  for (const name of ["today", "play", "friends", "me", "leaderboard", "about", "settings", "nowhere"])
    await open(name, `#/${name}`);
}
