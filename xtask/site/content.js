// What the app fetches while it runs: catalogues, pictures, flags and languages.

import { spawnSync } from "node:child_process";
import { minifySvg, spriteSheet } from "./pictures.js";

/** @import { PageLanguage } from "./page.js" */
/** @import { Picture } from "./pictures.js" */

/**
 * @typedef {object} Content what `xtask content` prints
 * @property {Record<string, string>} catalogues the packed files, by logical name
 * @property {import("./daily.js").Dailies} daily
 * @property {Record<string, string>} flags by market, as SVG
 * @property {Picture[]} gamePictures
 * @property {(PageLanguage & { file: string })[]} languages
 * @property {Preload[]} preloads
 * @property {string} rates
 * @property {Record<string, string>} remarks by language
 * @property {Picture[][]} sheets
 * @property {string} world
 * @property {Picture[]} worldFlags
 */

/** The app's own code reads the markets and the languages. @param {string} program @returns {Content} */
export function readContent(program) {
  const { error, status, stdout } = spawnSync(program, ["content"], {
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
  if (error) throw error;
  // It has said what is wrong.
  if (status !== 0) process.exit(1);
  return JSON.parse(String(stdout));
}

/**
 * @param {Content} content
 * @param {(name: string, content: string, ending: string) => void} addHashed adds one file to the site
 */
export function addContent(content, addHashed) {
  const { catalogues, flags, gamePictures, languages, rates, remarks, sheets, world, worldFlags } = content;
  addHashed("game-pictures", spriteSheet(gamePictures), ".svg");
  for (const [code, text] of Object.entries(remarks)) addHashed(`remarks/${code}`, text, ".txt");
  addHashed("world/prices", world, ".txt");
  addHashed("world/flags", spriteSheet(worldFlags), ".svg");
  addHashed("rates", rates, ".txt");
  for (const { code, file } of languages) addHashed(`language/${code}`, file, ".txt");
  for (const [market, svg] of Object.entries(flags)) addHashed(`flag/${market}`, minifySvg(svg), ".svg");
  for (const [name, text] of Object.entries(catalogues)) addHashed(name, text, ".txt");
  sheets.forEach((pictures, number) => addHashed(`pictures/${number}`, spriteSheet(pictures), ".svg"));
}
