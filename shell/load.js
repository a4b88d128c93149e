// The one way by which the page gets a file of its release. See docs/offline.md.

import { download } from "./download.js";
import { addressOf, meta, report } from "./page.js";
import { versionIn } from "./version.js";

/** Shorter than the service worker's, because a player is waiting. */
export const STALL_LIMIT_MS = 30_000;

/**
 * From the host or from the install that is under way, whichever has it first. If it fails,
 * `shell:retry` tells when the install has the file.
 * @template Content
 * @param {string} name such as `code/daily` @param {(response: Response) => Promise<Content>} read
 */
export async function loadFile(name, read) {
  const { href } = new URL(addressOf(name) ?? name, location.href);
  const request = new AbortController();
  const stopListening = whenCached(href, () => request.abort());
  if (!hasWorker()) cachedCopy(href).then((copy) => copy && request.abort());
  try {
    return await fromHost(href, read, request);
  } catch (error) {
    const copy = await cachedCopy(href);
    if (copy) return await read(copy);
    whenCached(href, () => dispatchEvent(new Event("shell:retry")));
    throw error;
  } finally {
    stopListening();
  }
}

/**
 * @template Content
 * @param {string} address @param {(response: Response) => Promise<Content>} read @param {AbortController} request
 */
async function fromHost(address, read, request) {
  // Some hosts answer for a missing file with their home page.
  const readUnlessPage = async (/** @type {Response} */ response) =>
    response.headers.get("Content-Type")?.startsWith("text/html") ? undefined : read(response);
  const content = await download(address, readUnlessPage, { limitMs: STALL_LIMIT_MS, request });
  if (content !== undefined) return content;
  await checkIfOutdated();
  throw new Error(`Failed to load resource: the host has no ${address}`);
}

/** A deployment takes this release's files away. Only a reload mends that, so the player must be told. */
export async function checkIfOutdated() {
  const options = /** @type {const} */ ({ limitMs: STALL_LIMIT_MS, cache: "no-store" });
  const page = await download("./", (response) => response.text(), options).catch(() => undefined);
  const version = versionIn(page ?? "");
  if (version && version !== meta("build")) report({ outdated: true });
}

/** @param {string} address @param {() => void} action called once @returns {() => void} cancels the call */
function whenCached(address, action) {
  const cancel = () => removeEventListener("shell:cached", listener);
  /** @param {Event} event */
  const listener = (event) => {
    if (/** @type {CustomEvent} */ (event).detail !== address) return;
    cancel();
    action();
  };
  addEventListener("shell:cached", listener);
  return cancel;
}

/** A worker looks in its caches by itself. Where site data is blocked, even asking may throw. */
function hasWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** Any cache will do, since a file is named after its content. @param {string} address */
async function cachedCopy(address) {
  try {
    return await caches.match(address);
  } catch {
    return undefined;
  }
}
