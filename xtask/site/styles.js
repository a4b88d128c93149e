// Joins the style sheets, checked and lowered for the browsers that package.json lists.

// @ts-expect-error Its package does not export its types.
import doiuse from "doiuse";
import postcss from "postcss";
import presetEnv from "postcss-preset-env";
import { BROWSERS } from "./browsers.js";
import { inRepository, readFolder } from "./files.js";
import { styleSheet } from "./minify.js";

/** Features that a listed browser lacks, wholly or in part, and why no player is the worse for it. */
const HARMLESS = {
  "css-clip-path": "only shapes are used, which all of them clip to",
  "css-display-contents": "the gap concerns buttons, and none has it",
  "css-masks": "lowering adds Chrome's prefix",
  "css-mixblendmode": "Safari lacks only the modes of hue and saturation",
  "css-paged-media": "older Safari prints with its own margins, and the sheets take any width",
  "css-resize": "iOS shows no handle on a text area",
  "css-touch-action": "only Safari on a Mac lacks it",
  "css-unicode-bidi": "only `plaintext` is used, which Safari has had since 11",
  multicolumn: "`column-gap` and breaks between pages are mistaken for it",
};

/**
 * The sheets in a folder of `style/` that is named after one of `chunks` load with that chunk. The page
 * has the rest: the design tokens, then every other sheet in name order.
 * @param {string[]} chunks @param {import("./files.js").Files} sources by their paths in `style/`
 */
export async function styleSheets(chunks, sources = readFolder(inRepository("style"))) {
  const paths = [...sources.keys()].filter((path) => path.endsWith(".css"));
  paths.sort((a, b) => rank(a) - rank(b));
  /** @param {string} path */
  const chunkOf = (path) => chunks.find((chunk) => path.startsWith(`${chunk}/`));
  /** @param {string | undefined} chunk */
  const sheetOf = async (chunk) => {
    const own = paths.filter((path) => chunkOf(path) === chunk);
    const sheets = await Promise.all(own.map((path) => lowered(path, String(sources.get(path)))));
    return styleSheet(sheets.join("\n"));
  };
  /** @type {Map<string, string>} */
  const ofChunks = new Map();
  for (const chunk of chunks) {
    if (paths.some((path) => chunkOf(path) === chunk)) ofChunks.set(chunk, await sheetOf(chunk));
  }
  return { ofPage: await sheetOf(undefined), ofChunks };
}

/** The tokens come first, and those of folders last, as when they load with a chunk. @param {string} path */
function rank(path) {
  if (path === "tokens.css") return 0;
  return path.includes("/") ? 2 : 1;
}

/** Fails on whatever a listed browser still lacks once it is lowered. @param {string} path @param {string} source */
async function lowered(path, source) {
  const result = await postcss([
    // Its stand-in for `light-dark()` is added to every sheet that names a colour scheme, used or not.
    presetEnv({ browsers: BROWSERS, features: { "light-dark-function": false } }),
    doiuse({ browsers: BROWSERS, ignore: Object.keys(HARMLESS) }),
  ]).process(source, { from: undefined });
  const faults = result.warnings().map(({ line, text }) => `style/${path}:${line}: ${text}`);
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return result.css;
}
