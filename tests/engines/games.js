// A short play of each game, in any language. Each gives a text that a reload must keep on screen.

import { duelLink } from "../e2e/support/duels.js";
import { quizLink } from "../e2e/support/quiz.js";
import { ENTER } from "./player.js";

const CIRCLE = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9" fill="teal"/></svg>`;

export const GAMES = {
  async classic(player) {
    await player.open("#/");
    for (let round = 0; round < 10; round++) {
      await player.seePicture();
      await player.guess("150");
      await player.advance();
    }
    await player.enter("#name", "Ada");
    return player.words.saved;
  },

  async daily(player) {
    await player.open("#/daily/il");
    await player.guess("9999");
    return "9,999.00";
  },

  async freePlay(player) {
    await player.open("#/then/tr");
    await player.press(".intro button");
    await player.guess("4,5");
    return "4.50";
  },

  async receipt(player) {
    await player.open("#/then/il/today");
    for (let question = 0; question < 5; question++) {
      await player.guess("3");
      await player.advance();
    }
    return "/500";
  },

  async year(player) {
    await player.open("#/year/us");
    await player.find("[type=range]:focus");
    await player.keys("1987");
    await player.find("[aria-valuetext='1987']");
    await player.keys(ENTER);
    await player.see(player.words.real_year);
    return "1987";
  },

  higher: (player) => callOnePair(player, "#/higher/uk"),
  world: (player) => callOnePair(player, "#/higher/world"),

  async spree(player) {
    await player.open("#/spree");
    // WebKitGTK names no region, so its player is asked for a country.
    await player.find(".message .primary, .message .markets");
    if ((await player.read(".message")).includes(player.words.where_to_shop))
      await player.press(".markets button");
    await player.press(".message .primary");
    await player.guess("7");
    return player.words.real_price;
  },

  async duel(player) {
    await player.open(duelLink("uk/1/bread.cake", [7, "Grace", [140, 900]]));
    await player.press(".message .primary");
    await player.guess("2");
    return "1.40";
  },

  async party(player) {
    await player.open("#/party");
    await player.press(".onward .primary");
    await player.see(player.words.party_ask);
    await player.advance();
    for (const amount of ["3", "4"]) {
      await player.see(player.words.pass_to);
      await player.advance();
      await player.guess(amount);
    }
    await player.see(player.words.all_in);
    await player.advance();
    return player.words.real_price;
  },

  async quiz(player) {
    await player.open(quizLink("open"));
    await player.press(".quiz-cover ~ .primary");
    await player.guess("3");
    return "2.50";
  },

  async editor(player) {
    await player.open("#/quizzes/new");
    await player.type("#quiz-title", "Picnic");
    await player.type("#quiz-list", ["Rug - 12.50", "Jam - 2.00", "Tea - 3.00"].join(ENTER));
    await player.press(".quiz-lines ~ .primary");
    await player.find("#item-3-name");
    await player.press(".quiz-picture");
    await player.choosePicture(".photo-choice input", CIRCLE);
    await player.find(".quiz-item .own-photo");
    await player.press(".onward .primary");
    await player.find(".quiz-cover .own-photo");
    return "Picnic";
  },

  /** It goes on from the editor's quiz, as the room does. */
  async slideshow(player) {
    await player.press(".ways-to-host > :nth-child(3)");
    await player.press(".show-setup .primary");
    await player.advance();
    await player.seePicture();
    for (const next of ["Jam", "Tea", player.words.slide_pens_down, "12.50"]) {
      await player.advance();
      await player.see(next);
    }
    return "12.50";
  },

  /** One browser is host and guest, and the scanner reads each code from a picture. */
  async room(player) {
    await player.open("#/room");
    await player.press(".show-setup .primary");
    const invitation = await player.copyCode();
    await player.open("#/friends");
    await player.press("[aria-haspopup]");
    await player.choosePicture(".scanner input[type=file]", invitation);
    await player.enter("#guest-name", "Grace");
    for (const item of ["Rug", "Jam", "Tea"]) {
      await player.see(item);
      await player.guess("3");
    }
    const result = await player.copyCode();
    await player.open("#/room");
    await player.advance();
    await player.choosePicture(".scanner input[type=file]", result);
    await player.press(".collect .onward .primary");
    await player.see(player.words.reveal);
    await player.advance();
    return "9.50";
  },

  async archive(player) {
    await player.open("#/archive");
    await player.type("#search", "cay");
    // The address follows the typing after a pause.
    await player.arriveAt("q=cay");
    return player.language === "he" ? "תה" : "tea";
  },

  async today(player) {
    await player.open("#/today");
    return player.words.higher_or_lower;
  },
};

/** The deal is random, so the call may be right or wrong. */
async function callOnePair(player, route) {
  await player.open(route);
  await player.see(player.words.higher_prompt);
  await player.press("[data-arrow=ArrowUp]");
  return player.read(".higher-result .stamp");
}
