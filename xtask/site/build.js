// Trunk's post-build hook: turns the compiled app in Trunk's staging folder into the finished site.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { compileApp } from "./app-in-jsdom.js";
import { buildReader, readCode, splitCode } from "./code.js";
import { addContent, readContent } from "./content.js";
import { prepareDailies } from "./daily.js";
import { hashedPath, inRepository, readFolder, sha256, writeFolder } from "./files.js";
import { drawFirstRounds } from "./first-rounds.js";
import { script } from "./minify.js";
import { finishPage } from "./page.js";
import { minifySvg } from "./pictures.js";
import { PREVIEW, readSiteAddress } from "./preview.js";
import { seal } from "./release.js";
import { styleSheets } from "./styles.js";

/** @import { Files } from "./files.js" */

const { TRUNK_STAGING_DIR: staging, TRUNK_PROFILE: profile, XTASK: xtask, SPLIT: isSplit } = process.env;
if (!staging || !xtask) throw new Error("build the site with `cargo xtask build`");

const isDev = profile !== "release";
/** @type {Files} */
const site = new Map();
/** @type {Map<string, string>} */
const addresses = new Map();
const logo = minifySvg(readFileSync(inRepository("assets/icons/icon.svg"), "utf8"));
const siteAddress = readSiteAddress(process.env.SITE_URL);
const content = readContent(xtask);
const chunks = isSplit ? splitCode(staging, xtask) : {};
const styles = await styleSheets(Object.keys(chunks));
const code = readCode(staging);

addCode();
addReader(buildReader(staging, xtask));
addContent(content, addHashed);
addPictures();
addManifest();
if (siteAddress) site.set(PREVIEW, readFileSync(inRepository("assets/preview/preview.png")));
const template = readFileSync(join(staging, "index.html"), "utf8");
const { languages } = content;
const app = compileApp(code.classicScript, addresses, site);
// They take seconds, which each rebuild of `cargo xtask dev` is spared.
const dailies = await prepareDailies(app, isDev ? { ...content.daily, markets: {} } : content.daily);
for (const [path, bytes] of dailies.files) site.set(path, bytes);
addShell();
const page = await finishPage(template, {
  addresses,
  languages,
  logo,
  style: styles.ofPage,
  firstRounds: await drawFirstRounds(
    app,
    languages.map(({ code }) => code),
  ),
  daily: dailies.index,
  codeHints: Object.values(chunks),
  siteAddress,
});
site.set("index.html", Buffer.from(page));

for (const entry of readdirSync(staging)) rmSync(join(staging, entry), { recursive: true });
writeFolder(staging, seal(site));

/**
 * Adds a file that is named after its content, and that the page lists under a logical name.
 * @param {string} name @param {string | Buffer} content @param {string} ending for a name that has none
 */
function addHashed(name, content, ending = "") {
  const path = hashedPath(name + ending, content);
  site.set(path, Buffer.from(content));
  addresses.set(name, `./${path}`);
}

function addCode() {
  const { wasm, partFiles, module } = code;
  addHashed("app.wasm", wasm);
  addHashed("app.js", module);
  for (const [file, bytes] of partFiles) addHashed(`code/${file.replace(".wasm", "")}`, bytes, ".wasm");
  for (const [chunk, sheet] of styles.ofChunks) addHashed(`style/${chunk}`, sheet, ".css");
}

function addShell() {
  const constants = {
    DAILY: dailies.index,
    DEV: isDev,
    PRELOADS: content.preloads,
    WASM_INTEGRITY: `sha256-${sha256(code.wasm, "base64")}`,
  };
  addHashed("shell.js", script("shell/main.js", "esm", constants));
}

/** Only the worker needs to know where its wasm is, which is beside it. @param {Buffer} wasm */
function addReader(wasm) {
  const path = hashedPath("reader.wasm", wasm);
  site.set(path, wasm);
  addHashed("reader.js", script("shell/reader/worker.js", "iife", { READER_WASM: basename(path) }));
}

function addPictures() {
  addHashed("icon.svg", logo);
  for (const [name, bytes] of readFolder(inRepository("assets/classic"))) {
    if (/^[^/]+\.svg$/.test(name)) addHashed(`classic/${name}`, minifySvg(String(bytes)));
    if (/^[^/]+\.png$/.test(name)) addHashed(`classic/${name}`, bytes);
  }
}

/** These keep their names: to a phone, an icon at a new address is a change to the installed app. */
function addManifest() {
  const manifest = JSON.parse(readFileSync(inRepository("manifest.webmanifest"), "utf8"));
  site.set("manifest.webmanifest", Buffer.from(JSON.stringify(manifest)));
  for (const folder of ["icons", "screenshots"]) {
    for (const [name, bytes] of readFolder(inRepository(`assets/${folder}`))) {
      if (name.endsWith(".png")) site.set(`${folder}/${name}`, bytes);
    }
  }
}
