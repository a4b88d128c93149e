// Shows a Daily that has not been begun, as the build drew it, while the app loads. See docs/offline.md.

import { pageFrom, partOf, replacePart, showEarly } from "../early-round.js";
import { fetchAhead } from "../files-ahead.js";
import { isServedByOwnWorker, whenParsed } from "../page.js";
import { adoptStyle } from "../styles.js";
import { localeTag, pathOf } from "./files.js";
import { puzzleToShow } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */

/** @type {Record<string, string>} */
const SQUARES = { h: "🟥", l: "🟥", o: "🟨", u: "🟨", w: "🟩" };

/**
 * @param {Settings} settings @param {boolean} isNewcomer
 * @returns {Promise<unknown> | undefined} what the app's start must wait for, if anything
 */
export function showDaily(settings, isNewcomer) {
  const puzzle = puzzleToShow(settings, isNewcomer);
  if (!puzzle) return undefined;
  const shown = show(puzzle, settings, isNewcomer).catch(() => false);
  // From the network the card wins by itself, and one that hangs must hold nothing up.
  if (!isServedByOwnWorker()) return undefined;
  // From the cache the code comes as soon as the card, and would keep it from being painted.
  return shown.then((isShown) => (isShown ? nextFrame() : undefined));
}

/** A hidden tab has no frames, and must not wait for one. */
function nextFrame() {
  return new Promise((done) => {
    if (document.hidden) done(undefined);
    document.addEventListener("visibilitychange", done, { once: true });
    requestAnimationFrame(done);
  });
}

/** Fails if a file is missing or damaged. @param {Puzzle} puzzle @param {Settings} settings @param {boolean} isNewcomer */
async function show(puzzle, settings, isNewcomer) {
  const { hash } = location;
  let isTooLate = false;
  addEventListener("shell:starting", () => (isTooLate = true));

  const { card, frame } = await load(puzzle);
  // Meanwhile the address, the date or the saves may have changed.
  const isSamePuzzle = JSON.stringify(puzzleToShow(settings, isNewcomer)) === JSON.stringify(puzzle);
  if (isTooLate || !isSamePuzzle || !fits(card, puzzle)) return false;
  adoptStyle("daily", frame.style);
  const page = draw(frame, card, puzzle, settings);
  // The app's first frame has this dot only for a newcomer, so for others it would blink.
  if (!isNewcomer) page.querySelector("#waiting")?.removeAttribute("class");
  showEarly("daily", page, () => location.hash === hash);
  fetchAhead(card.sheet);
  return true;
}

/** @param {Puzzle} puzzle @returns {Promise<{ card: DailyCard, frame: DailyFrame }>} */
async function load({ market, date }) {
  const [card, frame] = await Promise.all([
    read(pathOf(market, date)),
    read(pathOf(market, localeTag())),
    new Promise((parsed) => whenParsed(() => parsed(undefined))),
  ]);
  return { card, frame };
}

/** An installed app does not ask the network: it will have started before an answer comes. @param {string} path */
async function read(path) {
  const response = await (isServedByOwnWorker() ? caches.match(path) : fetch(path));
  const content = await response?.json();
  if (!response?.ok) throw new Error(`${path} is missing`);
  return content;
}

/** A link from an older release may name a season that has since been replaced. @param {DailyCard} card @param {Puzzle} puzzle */
function fits(card, { season = String(card.season), daysLate }) {
  return season === String(card.season) && daysLate <= card.daysLate;
}

/** @param {DailyFrame} frame @param {DailyCard} card @param {Puzzle} puzzle @param {Settings} settings */
function draw(frame, card, { daysLate, friendsGuesses }, settings) {
  const page = pageFrom(frame, settings.ownKeyboard === "on");
  const { titles, label } = card.words[localeTag()];
  replacePart(page, ".titles", titles);
  replacePart(page, ".label", label);
  replacePart(page, ".picture", card.picture);

  /** @param {string} markup */
  const putAboveCard = (markup) => partOf(page, ".card").insertAdjacentHTML("beforebegin", markup);
  if (friendsGuesses) {
    putAboveCard(frame.invitations[friendsGuesses.endsWith("w") ? friendsGuesses.length : 0]);
    partOf(page, ".invitation > :last-child").textContent = friendsGuesses.replace(/./g, (it) => SQUARES[it]);
  }
  if (daysLate > 0) putAboveCard(frame.lateBadge);
  if (settings.relaxed === "on") {
    putAboveCard(frame.relaxedBadge);
    replacePart(page, ".tip", frame.relaxedTip);
  }
  if (settings.muted === "on") replacePart(page, ".tools [aria-pressed]", frame.mutedTool);
  return page;
}
