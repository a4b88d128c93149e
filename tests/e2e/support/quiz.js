// Quizzes, and their addresses. Their prices are made up.

import { deflateSync } from "node:zlib";
import { button, pressEnter } from "./app.js";
import { sealed } from "./data.js";

const ITEMS = Array.from({ length: 10 }, (_, index) => [`Gift ${index + 1}`, 250 * (index + 1), "", "🦖"]);
const CODE = `q1${deflateSync(JSON.stringify(["Gifts", "GBP", ITEMS])).toString("base64url")}`;

/** `view` is `open`, `play` or `print`. */
export const quizLink = (view) => `#/quiz/${CODE}/${view}`;

/** A guest's way into a room on that quiz, and the result of a guest in some other room. */
export const joinLink = sealed("join", `${CODE}/0/F10/0`);
export const strayResult = sealed("result", "1/0/AAAAAQ/ZA/QWRh");

export const SHOWER = [
  ["Diapers", 1000],
  ["Baby wipes", 349],
  ["Stroller", 18900],
  ["Baby bottle", 799],
  ["Teddy bear", 1450],
  ["Pacifier", 425],
  ["Crib", 24900],
  ["Baby shampoo", 615],
  ["Blanket", 2200],
  ["Car seat", 15999],
  ["Bib", 399],
  ["Socks", 650],
  ["Thermometer", 1275],
  ["Picture book", 899],
  ["Rattle", 550],
];

/** Pastes `[name, cents]` rows into a new quiz, and stays in the editor. Works in any language. */
export async function pasteQuiz(page, items, title = "Baby shower") {
  await page.goto("./#/quizzes/new");
  await page.locator("#quiz-title").fill(title);
  await page.locator("#quiz-list").fill(items.map(([name, cents]) => `${name} – $${cents / 100}`).join("\n"));
  await pressEnter(page.locator(".quiz-lines ~ .primary"));
  await page.locator(`#item-${items.length}-name`).waitFor();
}

/** The same, on to the quiz's front page. */
export async function makeQuiz(page, items, title) {
  await pasteQuiz(page, items, title);
  await pressEnter(button(page, "Done"));
  await page.locator(".quiz-cover").waitFor();
}
