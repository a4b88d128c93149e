// Minifies SVG pictures and packs them into sprite sheets.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { optimize, VERSION } from "svgo";
import { inRepository, sha256 } from "./files.js";

/** @typedef {{ id: string, svg: string, decimals: number }} Picture */

const CACHE = inRepository("target/svgo");

/** svgo is the slow step of a rebuild, so its results are kept. @param {string} svg @param {import("svgo").Config} config */
function optimizeOnce(svg, config) {
  const file = join(CACHE, sha256(JSON.stringify([VERSION, config, svg]), "hex"));
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, optimize(svg, config).data);
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file, "utf8");
}

/** A picture that stays a file of its own. @param {string} svg */
export function minifySvg(svg) {
  return optimizeOnce(svg, { multipass: true });
}

/** One file, which the app cuts up again. @param {Picture[]} pictures */
export function spriteSheet(pictures) {
  const ids = pictures.map(({ id }) => id);
  const clash = ids.find((id, index) => ids.indexOf(id) !== index);
  if (clash) throw new Error(`two pictures in one sheet use the id ${clash}`);
  return `<svg xmlns="http://www.w3.org/2000/svg">${pictures.map(symbol).join("")}</svg>`;
}

/** @param {Picture} picture */
function symbol({ id, svg, decimals }) {
  /** @type {import("svgo").PresetDefaultOverrides} */
  const overrides = {
    convertPathData: { floatPrecision: decimals },
    // The app finds ids by their mark, and makes them unique as it draws.
    cleanupIds: false,
    // A subject keeps its own numbers wherever it is placed, so that gzip stores it once.
    moveGroupAttrsToElems: false,
    collapseGroups: false,
  };
  const minified = optimizeOnce(svg, {
    multipass: true,
    plugins: [
      { name: "preset-default", params: { overrides } },
      "convertStyleToAttrs",
      "removeXlink",
      "removeDimensions",
      "removeXMLNS",
    ],
  });

  if (/<style| style=/.test(minified))
    throw new Error(`picture ${id} has styles, which the page's policy blocks`);
  if (!/^<svg[^>]* viewBox=/.test(minified)) throw new Error(`picture ${id} has no viewBox`);
  return minified.replace(/^<svg/, `<symbol id="${id}"`).replace(/<\/svg>$/, "</symbol>");
}
