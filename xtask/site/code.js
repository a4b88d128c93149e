// The app's wasm and its script, from what Trunk has compiled.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inRepository, readFolder } from "./files.js";
import { script } from "./minify.js";

/**
 * Replaces the wasm in `folder` with a core and its chunks.
 * @param {string} folder @param {string} xtask @returns {Record<string, CodeHint>} by chunk
 */
export function splitCode(folder, xtask) {
  const printed = execFileSync(xtask, ["split", folder], { stdio: ["ignore", "pipe", "inherit"] });
  /** @type {Record<string, CodeHint>} */
  const chunks = JSON.parse(String(printed));
  writeFileSync(join(folder, "chunks.js"), linkModule(chunks));
  return chunks;
}

/** The functions by which the core asks for each chunk. @param {Record<string, CodeHint>} chunks */
function linkModule(chunks) {
  return [
    `import { loadChunk } from ${JSON.stringify(inRepository("shell/chunks.js"))};`,
    // Once the core runs, this only gives its exports.
    `import { initSync } from "./guess-the-price.js";`,
    ...Object.entries(chunks).map(
      ([chunk, { files }]) =>
        `export const __wasm_split_load_${chunk} = (...call) => loadChunk("${chunk}", ${JSON.stringify(files)}, initSync(), ...call);`,
    ),
  ].join("\n");
}

/** @param {string} folder wasm-bindgen's output */
export function readCode(folder) {
  const entry = join(folder, "guess-the-price.js");
  return {
    wasm: readFileSync(join(folder, "guess-the-price_bg.wasm")),
    partFiles: readFolder(join(folder, "code")),
    module: script(entry, "esm"),
    classicScript: script(entry, "iife", { "import.meta.url": "" }, "app"),
  };
}

/** The wasm that reads QR codes. @param {string} folder where it may be written @param {string} xtask */
export function buildReader(folder, xtask) {
  const file = join(folder, "reader.wasm");
  execFileSync(xtask, ["reader", file], { stdio: "inherit" });
  return readFileSync(file);
}
