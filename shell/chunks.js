// Links the chunks of the app to its core. See docs/performance.md.

import { compile } from "./code.js";
import { addStyle } from "./styles.js";

/** @type {Map<string, Promise<unknown>>} */
const linked = new Map();

/**
 * Loads a chunk, and calls back as `wasm_split_helpers` expects.
 * @param {string} chunk @param {string[]} files @param {WebAssembly.Exports} core
 * @param {number} callback its place in the core's table @param {number} data
 */
export async function loadChunk(chunk, files, core, callback, data) {
  const outcomes = await Promise.allSettled([addStyle(chunk), ...files.map((name) => link(name, core))]);
  const isWhole = outcomes.every(({ status }) => status === "fulfilled");
  /** @type {WebAssembly.Table} */ (core.__indirect_function_table).get(callback)(data, isWhole);
}

/**
 * Once for each file, unless it fails: a second time would reset the file's variables.
 * @param {string} name @param {WebAssembly.Exports} core
 */
function link(name, core) {
  const linking =
    linked.get(name) ?? compile(name).then((module) => WebAssembly.instantiate(module, { core }));
  linked.set(name, linking);
  linking.catch(() => linked.delete(name));
  return linking;
}
