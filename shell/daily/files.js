// Names the files that the build has prepared for Daily: a frame for each market and locale, and a card for each date.

/** A week of cards is small, and covers most spells without a signal. */
const DAYS_KEPT = 7;

/** The date on the player's own calendar, as `YYYY-MM-DD`. @param {number} days from today */
export function dateIn(days) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))
    .toISOString()
    .slice(0, 10);
}

/**
 * The market that `#/daily` opens, where the setting or the browser makes that plain.
 * `src/player/home.rs` has the whole rule.
 * @param {Settings} settings
 */
export function ownMarket({ shelf }) {
  const home = regionIn(navigator.language) ?? navigator.language;
  return shelf ?? Object.keys(DAILY.markets).find((market) => DAILY.markets[market].homes.includes(home));
}

/** How the page's language is written: as in the first region that the browser names for it. */
export function localeTag() {
  const { lang } = document.documentElement;
  const own = navigator.languages.filter((tag) => tag.toLowerCase().split("-")[0] === lang);
  const region = own.map(regionIn).find(Boolean) ?? "";
  const regional = DAILY.locales.find(
    ({ language, regions }) => language === lang && regions.includes(region),
  );
  return regional?.tag ?? lang;
}

/** @param {string} tag such as `en-GB` or `es-419` */
function regionIn(tag) {
  return tag.match(/-(\w\w|\d{3})(?=-|$)/)?.[1].toUpperCase();
}

/** @param {string} market @param {string} date */
export function isPrepared(market, date) {
  const prepared = DAILY.markets[market];
  return prepared !== undefined && prepared.firstDate <= date && date <= prepared.lastDate;
}

/** @param {string} market @param {string} name a date for its card, or a locale's tag for its frame */
export function pathOf(market, name) {
  return `${DAILY.folder}/${market}/${name}.json`;
}

/** What an installed app needs to show its player's next Dailies. @param {Settings} settings */
export function pathsToKeep(settings) {
  const market = ownMarket(settings) ?? "";
  const dates = Array.from({ length: DAYS_KEPT }, (_, days) => dateIn(days));
  const prepared = dates.filter((date) => isPrepared(market, date));
  return prepared.length > 0 ? [localeTag(), ...prepared].map((name) => pathOf(market, name)) : [];
}
