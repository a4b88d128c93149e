// Draws Classic's first round by running the app itself, so that its markup has no second copy.

import { JSDOM, VirtualConsole } from "jsdom";
import { fileTags } from "./page.js";

/**
 * @typedef {object} App
 * @property {string} script its JavaScript as a classic script, which sets `app` to its exports
 * @property {Buffer} wasm
 * @property {Map<string, string>} addresses the relative address of each logical name
 * @property {import("./files.js").Files} site
 */

/** @typedef {{ language: string, product: string, media: string[] }} Visitor */

const TOUCH_AND_DARK = ["(pointer: coarse)", "(prefers-color-scheme: dark)"];

/** @param {App} app @param {string[]} codes of the languages @returns {Promise<FirstRounds>} */
export async function drawFirstRounds(app, codes) {
  const module = await WebAssembly.compile(new Uint8Array(app.wasm));
  // The photographs would take ten times as long to arrive as these drawings.
  const products = [...app.addresses.keys()].flatMap((name) => name.match(/^classic\/(.+)\.svg$/)?.[1] ?? []);
  /** @type {FirstRounds["languages"]} */
  const languages = {};
  for (const language of codes) {
    /** @param {string} product @param {string[]} media the queries that match */
    const visit = (product, media = []) => draw(app, module, { language, product, media });
    /** @type {Record<string, string>} */
    const cards = {};
    for (const product of products) cards[product] = partOf(await visit(product), ".card");
    const phone = await visit(products[0], TOUCH_AND_DARK);
    languages[language] = {
      page: (await visit(products[0])).innerHTML,
      cards,
      withKeypad: partOf(phone, ".entry"),
      darkTools: partOf(phone, ".tools"),
    };
  }
  return { products, languages };
}

/** @param {Element} page @param {string} selector */
function partOf(page, selector) {
  const part = page.querySelector(selector);
  if (!part) throw new Error(`Classic's first round has no ${selector}`);
  return part.outerHTML;
}

/** What the app shows a newcomer. @param {App} app @param {WebAssembly.Module} module @param {Visitor} visitor */
async function draw(app, module, visitor) {
  const window = browserOf(app, visitor);
  const started = new Promise((resolve, reject) => {
    window.addEventListener("shell:started", resolve);
    for (const fault of ["shell:crash", "shell:load-failed"])
      window.addEventListener(fault, () => reject(new Error(`drawing the first round: ${fault}`)));
  });
  const start = window.eval(`${app.script};(wasm) => app.default({ module_or_path: wasm })`);
  await /** @type {Function} */ (start)(module);
  await started;
  const root = /** @type {Element} */ (window.document.getElementById("app")?.cloneNode(true));
  window.close();
  // Nothing would take it away once the picture is there.
  root.querySelector(".picture .spinner")?.remove();
  return root;
}

/** @param {App} app @param {Visitor} visitor */
function browserOf({ addresses, site }, { language, product, media }) {
  const page = `<html data-first-product="${product}">${fileTags(addresses)}<div id="app"></div>`;
  const virtualConsole = new VirtualConsole().sendTo(console);
  const { window } = new JSDOM(page, {
    url: "https://app.invalid/",
    runScripts: "outside-only",
    virtualConsole,
  });
  Object.defineProperties(window.navigator, {
    languages: { value: [language] },
    // From the language's own country, whose prices a newcomer is offered.
    language: { value: `${language}-${new Intl.Locale(language).maximize().region}` },
  });
  // The same dice in every build, or each would be a new release.
  Object.defineProperty(window, "crypto", { value: { getRandomValues() {} } });
  return Object.assign(window, {
    TextDecoder,
    TextEncoder,
    awaitFiles: async () => {},
    takeFile: async (/** @type {string} */ name) =>
      new Uint8Array(site.get(addresses.get(name)?.replace("./", "") ?? "") ?? []).buffer,
    matchMedia: (/** @type {string} */ query) =>
      Object.assign(new window.EventTarget(), { matches: media.includes(query) }),
    requestAnimationFrame: () => 0,
    scrollTo() {},
  });
}
