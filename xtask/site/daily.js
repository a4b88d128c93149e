// Prepares the files from which the shell shows a Daily before the app has loaded. See docs/offline.md.

import { DAILY_FOLDER } from "../../shell/daily/folder.js";
import { draw, fileOf } from "./app-in-jsdom.js";
import { pictureIn, shapeOf, templateOf, wordsIn } from "./daily-cards.js";
import { drawFrame, drawLinkParts } from "./daily-frames.js";
import { shortHash } from "./files.js";

/** @import { App } from "./app-in-jsdom.js" */
/** @import { Card } from "./daily-cards.js" */

/**
 * @typedef {object} Dailies as `src/games/daily/cards.rs` writes it
 * @property {DailyIndex["rules"]} rules
 * @property {DailyIndex["locales"]} locales the usual way of writing each language too, with no regions
 * @property {Record<string, { homes: string[], cards: Card[] }>} markets with a card for each date, in order
 */

/**
 * @param {App} app @param {Dailies} dailies
 * @returns {Promise<{ index: DailyIndex, files: import("./files.js").Files }>}
 */
export async function prepareDailies(app, { rules, locales, markets }) {
  /** @type {Map<string, DailyFrame | DailyCard>} */
  const contents = new Map();
  /** @type {Map<string, Awaited<ReturnType<typeof drawLinkParts>>>} */
  const linkParts = new Map();
  /** @type {DailyIndex["markets"]} */
  const prepared = {};

  for (const [market, { homes, cards }] of Object.entries(markets)) {
    /** @type {Map<string, Templates>} */
    const templates = new Map();
    for (const { tag } of locales) {
      const drawn = await drawMarket(app, market, tag, cards);
      const links =
        linkParts.get(tag) ?? (await drawLinkParts(app, tag, market, twoDates(cards), rules.maxGuesses));
      linkParts.set(tag, links);
      templates.set(tag, drawn.templates);
      contents.set(`${market}/${tag}`, { ...drawn.frame, ...links });
    }
    for (const card of cards) contents.set(`${market}/${card.date}`, finishCard(app, card, templates));
    prepared[market] = { firstDate: cards[0].date, lastDate: cards[cards.length - 1].date, homes };
  }

  // One hash names them all, so the page need not list them and a cache can hold no stale one.
  const folder = DAILY_FOLDER + shortHash(JSON.stringify([...contents]));
  const files = new Map();
  for (const [name, content] of contents)
    files.set(`${folder}/${name}.json`, Buffer.from(JSON.stringify(content)));
  const regional = locales.filter(({ regions }) => regions.length > 0);
  return { index: { folder, rules, locales: regional, markets: prepared }, files };
}

/** @typedef {Map<string, ReturnType<typeof templateOf>>} Templates by shape */

/** @param {App} app @param {string} market @param {string} locale @param {Card[]} cards */
async function drawMarket(app, market, locale, cards) {
  /** @type {Templates} */
  const templates = new Map();
  let frame;
  for (const { date, words } of cards) {
    const shape = shapeOf(words[locale]);
    if (templates.has(shape)) continue;
    const visit = { locale, date, hash: `#/daily/${market}` };
    const page = await draw(app, visit);
    templates.set(shape, templateOf(page, words[locale]));
    frame ??= await drawFrame(page, app, visit);
  }
  if (!frame) throw new Error(`${market} has no Daily to prepare`);
  return { frame, templates };
}

/** A date whose link opens with no warning on the next date, and that next one. @param {Card[]} cards */
function twoDates(cards) {
  const index = cards.findIndex(({ daysLate }) => daysLate > 0);
  return [cards[index].date, cards[index + 1].date];
}

/** @param {App} app @param {Card} card @param {Map<string, Templates>} templates by locale @returns {DailyCard} */
function finishCard(app, { season, daysLate, picture, words }, templates) {
  const templateFor = (/** @type {string} */ locale) =>
    /** @type {ReturnType<typeof templateOf>} */ (templates.get(locale)?.get(shapeOf(words[locale])));
  const locales = Object.keys(words);
  const sheet = `pictures/${picture.sheet}`;
  return {
    season,
    daysLate,
    sheet,
    picture: pictureIn(templateFor(locales[0]), picture, String(fileOf(app, sheet))),
    words: Object.fromEntries(locales.map((locale) => [locale, wordsIn(templateFor(locale), words[locale])])),
  };
}
