// The screens that are timed. One is `ready` once all those selectors show, and some have a `picture` too.

import { quizLink } from "../tests/e2e/support/quiz.js";
import { PLAIN } from "./stand-ins.js";

const NAME = "[aria-label=Product] h2";
const PICTURE = "[aria-label=Product] :is(img, .sprite > *)";

const question = (name, route, control = "#guess") => ({
  name,
  address: `./${route}`,
  moments: { ready: [NAME, control], picture: [NAME, control, PICTURE] },
});
const screen = (name, address, selector) => ({ name, address, moments: { ready: [selector] } });

export const plain = screen("baseline", PLAIN, "#guess");

// The United States has the largest catalogue, and the ten years of saves.
export const classic = question("Classic", "#/");
export const today = screen("Today", "./#/today", ".puzzles");
export const daily = question("Daily", "#/daily/us");
/** Daily's question shows before the app has read any of the catalogue. */
export const dailyInApp = question(
  "Daily, until the app runs",
  "#/daily/us",
  "html:not([data-early]) #guess",
);
export const receipt = question("Receipt", "#/then/us/today");
export const freePlay = question("Free play", "#/then/us");
export const year = question("Which Year", "#/year/us", "[type=range]");
export const higher = question("Higher or Lower", "#/higher/us", "[data-arrow]");
export const world = question("Around the World", "#/higher/world", "[data-arrow]");
export const spree = question("Spree", "#/spree");
export const party = screen("Party", "./#/party", ".show-setup");
export const quiz = question("Quiz", quizLink("play"));
export const archive = screen("Archive", "./#/archive", ".products li");
