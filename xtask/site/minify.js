// Joins and minifies scripts and style sheets.

import { buildSync } from "esbuild";
import { inRepository, readFolder } from "./files.js";

/** The oldest browsers that get syntax they can read. */
const BROWSERS = ["chrome100", "firefox100", "safari16"];

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  const common = { bundle: true, minify: true, target: BROWSERS, absWorkingDir: inRepository("") };
  const { outputFiles } = buildSync({ ...common, charset: "utf8", ...options, write: false });
  return outputFiles[0].text.trim();
}

/**
 * @param {string} entry the script, which brings along what it imports
 * @param {"esm" | "iife"} format
 * @param {Record<string, unknown>} constants values for its global names
 */
export function script(entry, format, constants = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  return bundle({ entryPoints: [entry], format, define });
}

/** The design tokens, then every other sheet in name order. */
export function styleSheet() {
  const sheets = [...readFolder(inRepository("style")).keys()].filter((path) => path.endsWith(".css"));
  sheets.sort((a, b) => Number(b === "tokens.css") - Number(a === "tokens.css"));
  const contents = sheets.map((path) => `@import "./${path}";`).join("");
  return bundle({ stdin: { contents, loader: "css", resolveDir: inRepository("style") } });
}

/**
 * wasm-bindgen ends each import's name in a random-looking hash, which gzip cannot shrink: 4 kB in all.
 * A counter of the same length keeps the names apart, and leaves every offset in the wasm as it was.
 * @param {Buffer} wasm @param {string} glue
 */
export function renumberImports(wasm, glue) {
  const hashed = /(__wbg_\w+?_)([0-9a-f]{16})/g;
  const hashes = [...glue.matchAll(hashed)].map(([, , hash]) => hash);
  /** @param {string} text */
  const renumber = (text) =>
    text.replace(hashed, (_, name, hash) => name + String(hashes.indexOf(hash)).padStart(16, "0"));
  return { wasm: Buffer.from(renumber(wasm.toString("latin1")), "latin1"), glue: renumber(glue) };
}
