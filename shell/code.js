// Fetches and compiles the app's wasm, ahead of its use where it can. See docs/performance.md.

import { loadFile } from "./load.js";

/** Shared, since the inline script, the shell and the app each have a copy of this file. */
const modules = (window.compiledCode ??= new Map());

/** Starts on the core, and on the chunk that this address is likely to need. @param {boolean} isNewcomer */
export function startCompiling(isNewcomer) {
  const opensToday = !location.hash && location.search.startsWith("?launch") && !isNewcomer;
  const page = opensToday ? "today" : location.hash.split(/[/?&]/)[1];
  const { files = [] } = CODE_HINTS.find(({ pages }) => pages.includes(page)) ?? {};
  // Whoever asks for one next hears of its failure.
  for (const name of ["app.wasm", ...files]) begin(name).catch(() => {});
}

/**
 * Once for each file, unless it fails.
 * @param {string} name such as `app.wasm` or `code/daily` @returns {Promise<WebAssembly.Module>}
 */
export async function compile(name) {
  try {
    return await begin(name);
  } catch (error) {
    modules.delete(name);
    throw error;
  }
}

/** @param {string} name */
function begin(name) {
  const module = modules.get(name) ?? loadFile(name, compileResponse);
  modules.set(name, module);
  return module;
}

/** @param {Response} response */
async function compileResponse(response) {
  // Some hosts give wasm another type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
