// Trunk's post-build hook: turns the compiled app in Trunk's staging folder into the finished site.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hashedPath, inRepository, readFolder, writeFolder } from "./files.js";
import { renumberImports, script, styleSheet } from "./minify.js";
import { finishPage } from "./page.js";
import { minifySvg, spriteSheet } from "./pictures.js";
import { seal } from "./release.js";

/** @import { Files } from "./files.js" */
/** @import { Picture } from "./pictures.js" */

const { TRUNK_STAGING_DIR: staging, TRUNK_PROFILE: profile, XTASK: xtask } = process.env;
if (!staging || !xtask) throw new Error("build the site with `cargo xtask build`");

/** @type {Files} */
const site = new Map();
/** @type {Map<string, string>} */
const addresses = new Map();
const logo = minifySvg(readFileSync(inRepository("assets/icons/icon.svg"), "utf8"));

addCode(staging);
addCatalogues(xtask);
addPictures();
addManifest();
const template = readFileSync(join(staging, "index.html"), "utf8");
site.set(
  "index.html",
  Buffer.from(await finishPage(template, addresses, script("shell/first.js", "iife"), logo)),
);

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

/** @param {string} compiled the folder of wasm-bindgen's output */
function addCode(compiled) {
  const { wasm, glue } = renumberImports(
    readFileSync(join(compiled, "guess-the-price_bg.wasm")),
    String(script(join(compiled, "guess-the-price.js"), "esm")),
  );
  addHashed("app.wasm", wasm);
  addHashed("app.js", glue);
  addHashed("shell.js", script("shell/main.js", "esm", { DEV: profile !== "release" }));
  addHashed("style.css", styleSheet());
}

/** The app's own code bundles the catalogues and assigns the pictures to sheets. @param {string} program */
function addCatalogues(program) {
  const { status, stdout } = spawnSync(program, ["content"], {
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
  // It has said what is wrong.
  if (status !== 0) process.exit(1);
  /** @type {{ catalogues: Record<string, string>, sheets: Picture[][] }} */
  const { catalogues, sheets } = JSON.parse(String(stdout));
  for (const [market, text] of Object.entries(catalogues)) addHashed(`catalogue/${market}`, text, ".txt");
  sheets.forEach((pictures, number) => addHashed(`pictures/${number}`, spriteSheet(pictures), ".svg"));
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
