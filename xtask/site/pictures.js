// Minifies SVG pictures and packs them into sprite sheets.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { optimize, VERSION } from "svgo";
import { inRepository, sha256 } from "./files.js";

/** @typedef {{ id: string, svg: string }} Picture */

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
  const symbols = pictures.map(symbol).join("");
  const ids = [...symbols.matchAll(/ id="([^"]*)"/g)].map(([, id]) => id);
  const clash = ids.find((id, index) => ids.indexOf(id) !== index);
  if (clash) throw new Error(`two pictures in one sheet use the id ${clash}`);
  return `<svg xmlns="http://www.w3.org/2000/svg">${symbols}</svg>`;
}

/** @param {Picture} picture */
function symbol({ id, svg }) {
  const minified = optimizeOnce(svg, {
    multipass: true,
    // A hundredth of a 36-unit picture is a fraction of a pixel at any size that the app shows.
    floatPrecision: 2,
    plugins: ["preset-default", "convertStyleToAttrs", "removeXlink", "removeDimensions", "removeXMLNS"],
  });
  // A pass of its own, or the next round of minifying would shorten the ids again.
  const apart = optimizeOnce(minified, {
    plugins: [{ name: "prefixIds", params: { prefix: id, delim: "_" } }],
  });

  if (/<style| style=/.test(apart))
    throw new Error(`picture ${id} has styles, which the page's policy blocks`);
  if (!/^<svg[^>]* viewBox=/.test(apart)) throw new Error(`picture ${id} has no viewBox`);
  return apart.replace(/^<svg/, `<symbol id="${id}"`).replace(/<\/svg>$/, "</symbol>");
}
