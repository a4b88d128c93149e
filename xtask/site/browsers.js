// The oldest browsers that the app promises to run in. package.json lists them.

import browserslist from "browserslist";
import { inRepository } from "./files.js";

/** Such as `chrome 117` and `ios_saf 16.4`. */
export const BROWSERS = browserslist(undefined, { config: inRepository("package.json") });

/** The same, as esbuild spells them. */
export const ESBUILD_TARGETS = BROWSERS.map((browser) => browser.replace("_saf", "").replace(" ", ""));
