// The pictures as a browser draws them: their ids, and the names on their packs.

import { saved, startWith } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";

const NAMES = [
  "Canned corn",
  "Canned corn",
  "Canned corn <b>&lt3",
  "Canned corn WWWWWWWWW WWWWWWWWW WWWWWWWW",
  "תירס Canned corn",
];

test("packs have ids of their own, and their names as text that stays on the label", async ({ page }) => {
  const items = NAMES.map((name) => [name, 200, "", "tin:green:🌽", 1]);
  await startWith(page, { "guessPrice.quiz.7": saved([[7, "Cans", "USD", items]]) });
  await page.goto("./#/quizzes/7");
  const labels = page.locator(".sprite g[font-family]");
  await expect(labels).toHaveCount(NAMES.length);

  const lettered = await labels.evaluateAll((labels) =>
    labels.map((label) => {
      const [text, paper] = [label.getBBox(), label.previousElementSibling.getBBox()];
      return {
        name: [...label.children].map((line) => line.textContent).join(" "),
        fits: text.x > paper.x && text.x + text.width < paper.x + paper.width,
      };
    }),
  );
  expect(lettered).toEqual(NAMES.map((name) => ({ name, fits: true })));

  const ids = await page.locator(".sprite [id]").evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});
