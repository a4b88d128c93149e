// Prints the sizes of dist/, and fails if one is over its budget or a file names a folder of the builder's.

import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DAILY_FOLDER } from "../../shell/daily/folder.js";
import { inRepository, readFolder } from "./files.js";
import { pathsIn } from "./page.js";
import { isPrecached } from "./release.js";

const site = readFolder(inRepository("dist"));
const paths = pathsIn(String(site.get("index.html")));

/** The gzip size in kB. @param {string} name a logical name or a path */
function size(name) {
  const bytes = site.get(paths.get(name) ?? name);
  if (!bytes) throw new Error(`dist/ has no ${name}`);
  return gzipSync(bytes).length / 1000;
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** @param {string} folder */
const sizesIn = (folder) => [...paths.keys()].filter((name) => name.startsWith(folder)).map(size);
/** @param {string} folder */
const heaviestIn = (folder) => Math.max(0, ...sizesIn(folder));

/** @typedef {[what: string, figure: number, budget?: number]} Row */

/** A total, then its parts. @param {string} what @param {Row[]} parts @param {number} [budget] @returns {Row[]} */
function itemised(what, parts, budget) {
  const total = sum(parts.map(([, figure]) => figure));
  return [
    [what, total, budget],
    ...parts.map(([part, figure]) => /** @type {Row} */ ([`  ${part}`, figure])),
  ];
}

const firstScreen = ["index.html"];
const code = ["icon.svg", "shell.js", "app.js", "app.wasm"];
/** @type {Row[]} */
const firstVisit = [
  ...[...firstScreen, ...code].map((name) => /** @type {Row} */ ([name, size(name)])),
  ["heaviest language", heaviestIn("language/")],
  ["heaviest Classic picture", heaviestIn("classic/")],
];

/** What a puzzle fetches in the market where that weighs most. @param {string[]} parts @returns {Row[]} */
function heaviestMarket(parts) {
  const flags = [...paths.keys()].filter((name) => name.startsWith("flag/"));
  const filesOf = (/** @type {string} */ flag) =>
    parts.map((part) => `${flag.replace("flag/", "catalogue/")}-${part}`);
  const markets = flags.map(filesOf).filter((files) => files.every((name) => paths.has(name)));
  const [heaviest] = markets.sort((one, other) => sum(other.map(size)) - sum(one.map(size)));
  return heaviest.map((name) => [name, size(name)]);
}

/** @type {Row[]} */
const anyPuzzle = [
  ["heaviest sprite sheet", heaviestIn("pictures/")],
  ["exchange rates", size("rates")],
];
/** @type {Row[]} */
const daily = [...heaviestMarket(["core", "shelf"]), ["heaviest flag", heaviestIn("flag/")], ...anyPuzzle];
/** @type {Row[]} */
const receipt = [...heaviestMarket(["core", "histories", "till"]), ...anyPuzzle];
const earlyFiles = [...site.keys()].filter((path) => path.startsWith(DAILY_FOLDER));
const isCard = (/** @type {string} */ path) => /\d{4}-\d\d-\d\d/.test(path);
/** @type {Row[]} */
const earlyDaily = [
  ["heaviest frame", Math.max(...earlyFiles.filter((path) => !isCard(path)).map(size))],
  ["heaviest card", Math.max(...earlyFiles.filter(isCard).map(size))],
];
const install = [...site.keys()].filter(isPrecached).concat("sw.js");
const classicSvgs = [...readFolder(inRepository("assets/classic"))].filter(([name]) =>
  /^[^/]+\.svg$/.test(name),
);

/** @type {Row[]} */
const rows = [
  ["First screen, kB", sum(firstScreen.map(size)), 28],
  ...itemised("First visit, kB", firstVisit, 380),
  ...itemised("Daily adds, kB", daily, 74),
  ...itemised("Daily before the app, kB", earlyDaily),
  ...itemised("The receipt adds, kB", receipt, 87),
  ["Whole install, kB", sum(install.map(size)), 2620],
  ["  the wasm's core", size("app.wasm")],
  ["  its chunks", sum(sizesIn("code/"))],
  ["  the QR reader", sum(install.filter((path) => path.startsWith("reader-")).map(size))],
  ["  languages", sum(sizesIn("language/"))],
  ["  catalogues", sum(sizesIn("catalogue/"))],
  ["  sprite sheets", sum(sizesIn("pictures/"))],
  ["  Classic's pictures", sum(sizesIn("classic/"))],
  ["Whole install, files", install.length, 160],
  ["Classic's SVGs, raw kB", sum(classicSvgs.map(([, bytes]) => bytes.length / 1000)), 36],
];

for (const [what, figure, budget] of rows) {
  const over = budget !== undefined && figure > budget;
  const verdict = budget === undefined ? "" : ` of ${budget}${over ? "  OVER BUDGET" : ""}`;
  console.log(what.padEnd(28) + String(Number(figure.toFixed(1))).padStart(7) + verdict);
  if (over) process.exitCode = 1;
}

const ownFolders = [
  inRepository("target"),
  ...[".cargo", ".rustup", ".cache"].map((name) => join(homedir(), name)),
];
for (const [path, bytes] of site) {
  for (const folder of ownFolders.filter((folder) => bytes.includes(folder))) {
    console.error(`${path} names the folder ${folder}`);
    process.exitCode = 1;
  }
}
