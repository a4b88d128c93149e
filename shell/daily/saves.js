// Reads Daily's saves before the app runs. See docs/saves.md for the records.

import { stored } from "../settings.js";

/** @typedef {[day: number, product: string, month: unknown, price: number, guesses: number[], flags: number]} Game */

const MILLIS_IN_DAY = 86_400_000;
const RELAXED_FLAG = 1;

/**
 * Whether the saves leave a date's page as a new player would see it.
 * @param {string} market @param {string} date @param {boolean} isFromFriend whether the link has a result of its own
 */
export function isUntouched(market, date, isFromFriend) {
  const day = Date.parse(date) / MILLIS_IN_DAY;
  try {
    // The app would show the result from a link that was opened before.
    const remembersFriend = JSON.stringify(stored("dailylinks") ?? []).includes(`${market} ${date}`);
    // It would lead back to an unfinished game of the day before, or even show that one.
    const before = gameOn(market, day - 1);
    return !gameOn(market, day) && (!before || isOver(before)) && (isFromFriend || !remembersFriend);
  } catch {
    return false;
  }
}

/** @param {string} market @param {number} day since 1970 */
function gameOn(market, day) {
  const year = new Date(day * MILLIS_IN_DAY).getUTCFullYear();
  /** @type {Game[]} */
  const games = stored(`daily.${market}.${year}`) ?? [];
  return games.find(([played]) => played === day);
}

/** @param {Game} game */
function isOver([, , , price, guesses, flags]) {
  const { maxGuesses, winningPercent, relaxedPercent } = DAILY.rules;
  const percent = flags & RELAXED_FLAG ? relaxedPercent : winningPercent;
  const wins = (/** @type {number} */ guess) => Math.abs(guess - price) * 100 <= percent * price;
  return guesses.length === maxGuesses || guesses.some(wins);
}
