// Joins and minifies scripts, and minifies style sheets.

import { buildSync } from "esbuild";
import { ESBUILD_TARGETS } from "./browsers.js";
import { inRepository } from "./files.js";

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  const common = { bundle: true, minify: true, target: ESBUILD_TARGETS, absWorkingDir: inRepository("") };
  // wasm-bindgen names the module of the chunks once for each chunk.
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

/** @param {string} contents */
export function styleSheet(contents) {
  return bundle({ stdin: { contents, loader: "css" } });
}
