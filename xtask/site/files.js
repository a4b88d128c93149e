// A site in memory: a map from each relative path to its bytes.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {Map<string, Buffer>} Files */

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The full path of something in the repository. @param {string} path */
export function inRepository(path) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Every file below a folder, in name order; none if there is no such folder. @param {string} folder @returns {Files} */
export function readFolder(folder) {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return new Map(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => path.replaceAll(sep, "/"))
      .sort()
      .map((path) => [path, readFileSync(join(folder, path))]),
  );
}

/** @param {string} folder @param {Files} files */
export function writeFolder(folder, files) {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/** @param {string} path */
export function contentType(path) {
  const type = CONTENT_TYPES[extname(path)];
  if (!type) throw new Error(`${path} is of no known type`);
  return type;
}

/** @param {string | Buffer} content @param {"base64" | "hex"} encoding */
export function sha256(content, encoding) {
  return createHash("sha256").update(content).digest(encoding);
}

/** @param {string | Buffer} content */
export function shortHash(content) {
  return sha256(content, "hex").slice(0, 8);
}

/** `classic/mouse.svg` becomes `classic/mouse-0123abcd.svg`. @param {string} path @param {string | Buffer} content */
export function hashedPath(path, content) {
  return path.replace(/\.\w+$/, (ending) => `-${shortHash(content)}${ending}`);
}
