// Seals a site into a release: a version computed from its bytes, and a service worker that knows them.

import { DAILY_FOLDER } from "../../shell/daily/folder.js";
import { contentType, sha256, shortHash } from "./files.js";
import { script } from "./minify.js";
import { PREVIEW } from "./preview.js";

/** @import { Files } from "./files.js" */

const BUILD_META = /(<meta name="build" content=")\w*/;

/**
 * Whether a file belongs to the offline install. Only an install dialog shows the screenshots,
 * only other sites show the preview, and a player needs only a few of Daily's cards.
 * @param {string} path
 */
export function isPrecached(path) {
  const isInOtherFolder = ["screenshots/", DAILY_FOLDER].some((folder) => path.startsWith(folder));
  return path !== "sw.js" && path !== PREVIEW && !isInOtherFolder;
}

/** @param {Files} site @returns {Files} the same files, with the version in the page, and sw.js */
export function seal(site) {
  const files = new Map(site);
  /** Writes a version into the page and the worker. @param {string} version */
  const stamp = (version) => {
    const page = String(site.get("index.html")).replace(BUILD_META, (_, start) => start + version);
    files.set("index.html", Buffer.from(page));
    const worker = script("sw.js", "iife", { RELEASE: { version, page, files: precacheList(files) } });
    files.set("sw.js", Buffer.from(worker));
    return worker;
  };
  // The worker holds the page and every other file's hash, so its own hash covers them all, and its code too.
  stamp(shortHash(stamp("")));
  return files;
}

/** @param {Files} files */
function precacheList(files) {
  return [...files]
    .filter(([path]) => isPrecached(path) && path !== "index.html")
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, bytes]) => ({ path, sha256: sha256(bytes, "base64"), type: contentType(path) }));
}
