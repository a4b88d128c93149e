// Joins and minifies scripts and style sheets.

import { buildSync } from "esbuild";
import { inRepository, readFolder } from "./files.js";

/** The oldest browsers that run the app. */
const BROWSERS = ["chrome105", "firefox121", "safari16.4"];

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  const common = { bundle: true, minify: true, target: BROWSERS, absWorkingDir: inRepository("") };
  // wasm-bindgen names the module of the parts once for each part.
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent" });
  const { outputFiles } = buildSync({ ...common, charset: "utf8", logOverride, ...options, write: false });
  return outputFiles[0].text.trim();
}

/**
 * @param {string} entry the script, which brings along what it imports
 * @param {"esm" | "iife"} format
 * @param {Record<string, unknown>} constants values for its global names
 * @param {string} [globalName] where an `iife` puts its exports
 */
export function script(entry, format, constants = {}, globalName = undefined) {
  return bundle({ entryPoints: [entry], format, globalName, define: definitions(constants) });
}

/**
 * The inline script, in syntax old enough for the browsers that it has to turn away.
 * @param {Record<string, unknown>} constants values for its global names
 */
export function firstScript(constants) {
  const define = definitions(constants);
  return bundle({ entryPoints: ["shell/first.js"], format: "iife", define, target: "es2017" });
}

/** @param {Record<string, unknown>} constants */
function definitions(constants) {
  return Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
}

/**
 * The sheets in a folder of `style/` that is named after one of `parts` load with that part. The page
 * has the rest: the design tokens, then every other sheet in name order.
 * @param {string[]} parts
 */
export function styleSheets(parts) {
  const paths = [...readFolder(inRepository("style")).keys()].filter((path) => path.endsWith(".css"));
  paths.sort((a, b) => rank(a) - rank(b));
  /** @param {string} path */
  const partOf = (path) => parts.find((part) => path.startsWith(`${part}/`));
  /** @param {string | undefined} part */
  const sheetOf = (part) => joinSheets(paths.filter((path) => partOf(path) === part));
  const withSheets = parts.filter((part) => paths.some((path) => partOf(path) === part));
  return { ofPage: sheetOf(undefined), ofParts: new Map(withSheets.map((part) => [part, sheetOf(part)])) };
}

/** The tokens come first, and those of folders last, as when they load with a part. @param {string} path */
function rank(path) {
  if (path === "tokens.css") return 0;
  return path.includes("/") ? 2 : 1;
}

/** @param {string[]} paths */
function joinSheets(paths) {
  const contents = paths.map((path) => `@import "./${path}";`).join("");
  return bundle({ stdin: { contents, loader: "css", resolveDir: inRepository("style") } });
}
