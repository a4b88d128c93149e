// What the app is measured against, and with: a plain page and ten years of saves.

import { dayNumber, saved, table } from "../tests/e2e/support/data.js";

export const PLAIN = "plain/";
const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Plain</title>
<link rel="icon" href="data:,"><h1>Plain</h1><input id="guess" autofocus>`;
const worker = `oninstall = (event) => event.waitUntil(caches.open("plain").then((cache) => cache.add("./")));
onfetch = (event) => event.respondWith(caches.match(event.request));`;
export const plainSite = {
  files: new Map([
    ["index.html", Buffer.from(page)],
    ["sw.js", Buffer.from(worker)],
  ]),
};

/**
 * For each day of ten whole years but today: a US Daily and receipt, and a game of Classic, Spree and
 * Which Year. And an answer for every product-year of free play.
 */
export function tenYearsOfSaves() {
  const cells = ({ product, date, amount }) => [
    product,
    Number(date.replace("-", "").padEnd(6, "0")),
    Math.round(amount * 100),
  ];
  const questions = table("us", "schedule").map(cells);
  const question = (turn) => questions[turn % questions.length];
  const now = new Date();
  const today = Math.floor((now - now.getTimezoneOffset() * 60_000) / 86_400_000);
  const items = {};
  for (let year = now.getFullYear() - 9; year <= now.getFullYear(); year++) {
    const all = Array.from({ length: 365 }, (_, index) => dayNumber(`${year}-01-01`) + index);
    const days = all.filter((day) => day !== today);
    const receipt = (day) => [day, [5, ...[0, 1, 2, 3, 4].map((turn) => [...question(day * 5 + turn), 199])]];
    items[`guessPrice.daily.us.${year}`] = saved(
      days.map((day) => [day, ...question(day), [1, 2, 3, 4, 5, question(day)[2]], 2, 0]),
    );
    items[`guessPrice.receipt.us.${year}`] = saved(days.map(receipt));
    items[`guessPrice.days.${year}`] = saved(days.map((day) => [day, 0]));
    for (const game of ["classic", "spree", "year"])
      items[`guessPrice.finished.${game}.${year}`] = saved(days.map((day) => [day, day, 100 + (day % 300)]));
  }
  for (const market of ["uk", "us", "tr"]) {
    const ids = table(market, "products").flatMap(({ id, tags }) => (tags.includes("then") ? [id] : []));
    const prices = table(market, "prices").filter(({ product }) => ids.includes(product));
    const byYear = new Map(
      prices.map((row) => [row.product + row.date.slice(0, 4), [today - 1, ...cells(row), 199]]),
    );
    items[`guessPrice.free.${market}`] = saved([...byYear.values()]);
  }
  return items;
}
