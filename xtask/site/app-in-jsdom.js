// Runs the app itself at build time, so that the markup of an early round has no second copy.

import { setImmediate } from "node:timers/promises";
import { JSDOM, VirtualConsole } from "jsdom";
import { fileTags } from "./page.js";

/**
 * @typedef {object} App
 * @property {string} script its JavaScript as a classic script, which sets `app` to its exports
 * @property {Map<string, WebAssembly.Module>} code the core and its chunks, by logical name
 * @property {Map<string, string>} addresses the relative address of each logical name
 * @property {import("./files.js").Files} site
 */

/**
 * @typedef {object} Visit
 * @property {string} locale the browser's language, such as `en` or `en-GB`
 * @property {string} [hash]
 * @property {string} [date] the player's, as `YYYY-MM-DD`
 * @property {string[]} [media] the queries that match
 * @property {Settings} [settings]
 * @property {string} [firstProduct] of Classic
 */

export const TOUCH = "(pointer: coarse)";
export const DARK = "(prefers-color-scheme: dark)";

/**
 * @param {string} script @param {App["addresses"]} addresses @param {App["site"]} site
 * @returns {App}
 */
export function compileApp(script, addresses, site) {
  const names = [...addresses.keys()].filter((name) => name === "app.wasm" || name.startsWith("code/"));
  const compile = (/** @type {string} */ name) =>
    new WebAssembly.Module(new Uint8Array(fileOf({ addresses, site }, name)));
  return { script, code: new Map(names.map((name) => [name, compile(name)])), addresses, site };
}

/** The app's root once it has started. @param {App} app @param {Visit} visit */
export async function draw(app, visit) {
  const window = browserOf(app, visit);
  const started = new Promise((resolve, reject) => {
    window.addEventListener("shell:started", resolve);
    for (const fault of ["shell:crash", "shell:load-failed"])
      window.addEventListener(fault, () => reject(new Error(`drawing ${JSON.stringify(visit)}: ${fault}`)));
  });
  const start = window.eval(`${app.script};(wasm) => app.default({ module_or_path: wasm })`);
  await /** @type {Function} */ (start)(app.code.get("app.wasm"));
  await started;
  const root = /** @type {Element} */ (window.document.getElementById("app")?.cloneNode(true));
  // The app goes on to read the files that it has asked for, which fails in a closed window.
  await setImmediate();
  window.close();
  return root;
}

/** @param {Element} page @param {string} selector */
export function partOf(page, selector) {
  const part = page.querySelector(selector);
  if (!part) throw new Error(`an early round needs ${selector}, which the app did not draw`);
  return part;
}

/** @param {Pick<App, "addresses" | "site">} app @param {string} name */
export function fileOf({ addresses, site }, name) {
  const bytes = site.get(addresses.get(name)?.replace("./", "") ?? "");
  if (!bytes) throw new Error(`the site has no ${name}`);
  return bytes;
}

/** @param {App} app @param {Visit} visit */
function browserOf(app, { locale, hash = "", date, media = [], settings, firstProduct }) {
  const { window } = new JSDOM(`${fileTags(app.addresses)}<div id="app"></div>`, {
    url: `https://app.invalid/${hash}`,
    runScripts: "outside-only",
    virtualConsole: new VirtualConsole().sendTo(console),
  });
  if (firstProduct) window.document.documentElement.dataset.firstProduct = firstProduct;
  if (settings) window.localStorage.setItem("guessPrice.settings", JSON.stringify({ v: 1, data: settings }));
  if (date) stopClock(window, date);
  const { language, region } = new Intl.Locale(locale).maximize();
  Object.defineProperties(window.navigator, {
    languages: { value: [locale] },
    // From the language's own country, whose prices a newcomer is offered.
    language: { value: `${language}-${region}` },
  });
  // The same dice in every build, or each would be a new release.
  Object.defineProperty(window, "crypto", { value: { getRandomValues() {} } });

  /** @param {string} name */
  const bytesOf = (name) => new window.Uint8Array(fileOf(app, name)).buffer;
  const filesAhead = new window.Map();
  // What the shell would have brought.
  return Object.assign(window, {
    TextDecoder,
    TextEncoder,
    compiledCode: new Map([...app.code].map(([name, module]) => [name, Promise.resolve(module)])),
    addedStyles: new Set(["daily"]),
    filesAhead,
    awaitFiles: async (/** @type {string[]} */ names) => {
      for (const name of names) filesAhead.set(name, bytesOf(name));
    },
    takeFile: async (/** @type {string} */ name) => bytesOf(name),
    matchMedia: (/** @type {string} */ query) =>
      Object.assign(new window.EventTarget(), { matches: media.includes(query) }),
    requestAnimationFrame: () => 0,
    scrollTo() {},
  });
}

/** At noon, in whatever time zone the builder has. @param {import("jsdom").DOMWindow} window @param {string} date */
function stopClock(window, date) {
  const noon = Date.parse(`${date}T12:00`);
  const construct = (/** @type {DateConstructor} */ real, /** @type {unknown[]} */ parts) =>
    Reflect.construct(real, parts.length > 0 ? parts : [noon]);
  window.Date = new Proxy(Date, { construct });
}
