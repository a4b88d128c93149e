// Works out which Daily the app is going to show. In any doubt the answer is none, and the player waits for the app.

import { dateIn, isPrepared, ownMarket } from "./files.js";
import { isUntouched } from "./saves.js";

/**
 * @typedef {object} Puzzle
 * @property {string} market
 * @property {string} date
 * @property {number} daysLate how long ago that date was
 * @property {string} [season] as the link names it
 * @property {string} [friendsGuesses] a letter for each, as `src/games/daily/scorecard.rs` writes them
 */

const PATH = /^#\/daily(?:\/(\w+)(?:\/today|\/([\d-]+))?)?\/?$/;
const RESULT = /^([hlou]{0,5}w|[hlou]{6})[yn]{0,3}r?z$/;

/** @param {Settings} settings @param {boolean} isNewcomer @returns {Puzzle | undefined} */
export function puzzleToShow(settings, isNewcomer) {
  const [path, ...query] = location.hash.split(/[?&]/);
  const parts = path.match(PATH);
  if (!parts) return undefined;
  const [, market = ownMarket(settings) ?? "", linkedDate] = parts;
  const date = linkedDate ?? dateIn(0);

  // An earlier date's page may warn that it spoils one of the player's other games.
  const length = isNewcomer ? DAILY.rules.mostDaysLate + 1 : 1;
  const daysLate = Array.from({ length }, (_, days) => dateIn(-days)).indexOf(date);
  if (daysLate < 0 || !isPrepared(market, date)) return undefined;

  // An address with no date has no use for its query.
  const options = new URLSearchParams(linkedDate ? query.join("&") : "");
  const result = options.get("r");
  const friendsGuesses = result?.match(RESULT)?.[1];
  if (result !== null && !friendsGuesses) return undefined;
  if (!isUntouched(market, date, Boolean(friendsGuesses))) return undefined;
  return { market, date, daysLate, season: options.get("s") ?? undefined, friendsGuesses };
}
