// What a player does and sees, over WebDriver.

import { wordsOf } from "../e2e/support/words.js";
import { until } from "./webdriver.js";

export const ENTER = "\uE007";

/** Runs in the page. WebDriver gives no console, so the page keeps its own errors. */
function keepErrors() {
  if (window.errors) return;
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
  const { error } = console;
  console.error = (...values) => {
    window.errors.push(values.join(" "));
    error(...values);
  };
}

/** Runs in the page: the names of what is still loading or moving. */
function unsettled() {
  const loading = [...document.querySelectorAll(".sprite:empty, .spinner, [aria-busy]")];
  const moving = document.getAnimations().filter(({ playState }) => playState === "running");
  return [...loading.map(({ className }) => className), ...moving.map(({ animationName }) => animationName)];
}

/** Runs in the page: chooses a PNG of the picture that `svg` holds in a file input, as a player would a file. */
async function choosePicture(selector, svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 1500, height: 1500 });
  canvas.getContext("2d").drawImage(image, 0, 0, 1500, 1500);
  const chosen = new DataTransfer();
  chosen.items.add(new File([await new Promise((done) => canvas.toBlob(done))], "picture.png"));
  const input = document.querySelector(selector);
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

export function playerOf(browser, url, language) {
  const enter = (selector, text) => browser.type(selector, text + ENTER);
  const find = (selector) =>
    until(
      () => browser.evaluate((selector) => Boolean(document.querySelector(selector)), selector),
      `the page has ${selector}`,
    ).toBe(true);

  async function press(selector) {
    await find(selector);
    // A player's pause: a second Enter at once would be ignored.
    await browser.evaluate(() => document.querySelector(".guard")?.remove());
    await enter(selector, "");
  }

  return {
    language,
    words: wordsOf(language),
    type: browser.type,
    keys: browser.keys,
    enter,
    find,
    press,
    guess: (amount) => enter("#guess", amount),
    advance: () => press("[data-enter]:not(.entry *)"),
    /** Also waits for the last page to go, whose field or buttons would take the next keys. */
    async open(route) {
      await browser.evaluate((route) => {
        if ((location.hash || "#/") !== route) document.querySelector("h1").dataset.left = "";
      }, route);
      await browser.go(url + route);
      await find("html:not([data-early]) h1:not([data-left])");
      await browser.evaluate(keepErrors);
    },
    async choose(label) {
      await find(".choice");
      await browser.evaluate((label) => {
        [...document.querySelectorAll(".choice label")]
          .find(({ innerText }) => innerText.includes(label))
          .click();
      }, label);
    },
    async copyCode() {
      await find(".qr-code");
      return browser.evaluate(() =>
        new XMLSerializer().serializeToString(document.querySelector(".qr-code")),
      );
    },
    async choosePicture(selector, svg) {
      await find(selector);
      await browser.evaluate(choosePicture, selector, svg);
    },
    async reload() {
      await browser.reload();
      await browser.evaluate(keepErrors);
    },
    async read(selector) {
      await find(selector);
      return browser.evaluate((selector) => document.querySelector(selector).innerText, selector);
    },
    see: (text) =>
      until(() => browser.evaluate(() => document.body.innerText), `the page shows "${text}"`).toContain(
        text,
      ),
    seePicture: () =>
      until(
        () => browser.evaluate(() => document.querySelector(".picture:not([hidden]) img")?.naturalWidth ?? 0),
        "the picture has loaded",
      ).toBeGreaterThan(0),
    arriveAt: (part) => until(() => browser.evaluate(() => location.hash), "the address").toContain(part),
    settle: () => until(() => browser.evaluate(unsettled), "nothing loads or moves").toEqual([]),
    errors: () => browser.evaluate(() => window.errors ?? []),
  };
}
