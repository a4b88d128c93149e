// Caches one release, whole or not at all, and answers from it without touching the network.
// The build defines RELEASE: a version, the page, and every other file's SHA-256. See docs/offline.md.

import { cacheName, downloadsName } from "./shell/cache-name.js";
import { CALENDAR_PATH, calendarFrom } from "./shell/calendar.js";
import { DAILY_FOLDER } from "./shell/daily/folder.js";
import { keepOnly } from "./shell/daily/keep.js";
import { download, mapInLanes } from "./shell/download.js";
import { versionIn } from "./shell/version.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const { version, page, files } = RELEASE;
const CACHE = cacheName(scope, version);
const DOWNLOADS = downloadsName(scope);
const PAGE = "index.html";
/** Few, so that on a slow line files finish one after another and not all too late. */
const DOWNLOADS_AT_ONCE = 4;
const STALL_LIMIT_MS = 60_000;
/** Tells the tabs of each file as it is cached, since one of them may be waiting for it. */
const tabs = new BroadcastChannel(DOWNLOADS);

/** @type {Promise<void> | undefined} */
let refilling;
let keepingCards = Promise.resolve();

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  // Only the folder itself is the app's page: a folder below it may be another site.
  const path = address.slice(scope.length) || PAGE;
  if (path === CALENDAR_PATH) event.respondWith(calendarFrom(request.url));
  else event.respondWith(cached(path).then((response) => response ?? fetch(request)));
});

worker.addEventListener("message", (event) => {
  // Not waited for: on a line that hangs, that would hold up the next release's activation.
  if (event.data.keep) keepCards(event.data);
  else event.waitUntil(obey(event.data, event.ports[0]));
});

/** One order at a time, so that no card is downloaded twice. @param {KeepOrder} order */
function keepCards({ keep }) {
  const addresses = keep.map((path) => scope + path);
  keepingCards = keepingCards.then(() => keepOnly(addresses, scope + DAILY_FOLDER, CACHE)).catch(() => {});
}

/** @param {WorkerOrder} order @param {MessagePort} port where the page awaits a WorkerStatus */
async function obey(order, port) {
  try {
    if (order === "activate") await worker.skipWaiting();
    if (order === "refill") await refill();
    if (order === "tidy") await removeUnusedCaches();
  } finally {
    port.postMessage({ version, complete: await isComplete().catch(() => false) });
  }
}

async function isComplete() {
  // Opening a cache that is gone would make an empty one.
  if (!(await caches.has(CACHE))) return false;
  const cache = await caches.open(CACHE);
  const addresses = new Set((await cache.keys()).map(({ url }) => url));
  return [PAGE, ...files.map(({ path }) => path)].every((path) => addresses.has(new URL(path, scope).href));
}

/** Orders that come while one is under way share its downloads. */
function refill() {
  refilling ??= fill().finally(() => (refilling = undefined));
  return refilling;
}

/** The release's cache gets nothing until every file has arrived and has the right bytes. */
async function fill() {
  const pageResponse = await obtainPage();
  const responses = await mapInLanes(DOWNLOADS_AT_ONCE, files, obtain);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(files.map(({ path }, index) => cache.put(scope + path, responses[index])));
    await cache.put(scope + PAGE, pageResponse);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await caches.delete(DOWNLOADS);
}

/**
 * Hosts add scripts to pages, so the host's copy only has to be of this release. What is stored is
 * the page as it was built: an added script could hold up an offline launch, or run ahead of the policy.
 */
async function obtainPage() {
  const isOurs =
    namesThisRelease(await stored(PAGE, CACHE)) ||
    namesThisRelease(await downloadBytes(scope + PAGE, "force-cache")) ||
    namesThisRelease(await downloadBytes(scope + PAGE, "reload"));
  if (!isOurs) throw new Error(`${PAGE} is not the page of release ${version}`);
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {ArrayBuffer | undefined} html */
function namesThisRelease(html) {
  return versionIn(new TextDecoder().decode(html)) === version;
}

/** @param {string} address @param {RequestCache} cache */
function downloadBytes(address, cache) {
  return download(address, (response) => response.arrayBuffer(), { limitMs: STALL_LIMIT_MS, cache });
}

/**
 * Tries the cheapest source first: a release, an earlier try, the HTTP cache, then the host.
 * @param {ReleaseFile} file
 */
async function obtain(file) {
  const inRelease = await cached(file.path);
  const kept =
    (await verified(file, await inRelease?.arrayBuffer())) ??
    (await verified(file, await stored(file.path, DOWNLOADS)));
  if (kept) return kept;

  const address = scope + file.path;
  const fresh =
    (await verified(file, await downloadBytes(address, "force-cache"))) ??
    (await verified(file, await downloadBytes(address, "reload")));
  if (!fresh) throw new Error(`${file.path} is not the file of release ${version}`);
  const downloads = await caches.open(DOWNLOADS);
  await downloads.put(address, fresh.clone());
  tabs.postMessage(address);
  return fresh;
}

/**
 * A response of our own if the bytes are right, which sheds a host's redirect and wrong content type.
 * @param {ReleaseFile} file @param {ArrayBuffer | undefined} bytes
 */
async function verified({ sha256, type }, bytes) {
  if (!bytes) return undefined;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== sha256) return undefined;
  return new Response(bytes, { headers: { "Content-Type": type } });
}

/** @param {string} path @param {string} name */
async function stored(path, name) {
  const response = await match(path, name);
  return response?.arrayBuffer();
}

/** Looks in the other releases too, for a tab that still runs one of them. @param {string} path */
async function cached(path) {
  let response = await match(path, CACHE);
  if (!response) for (const name of await otherCaches()) response ??= await match(path, name);
  return response;
}

/** Storage that fails counts as empty, so that the network still answers. @param {string} path @param {string} name */
function match(path, name) {
  return caches.match(scope + path, { cacheName: name }).catch(() => undefined);
}

async function otherCaches() {
  const names = await caches.keys().catch(() => []);
  return names.filter((name) => name !== CACHE && name.startsWith(cacheName(scope, "")));
}

/** Every open tab holds a lock that is named after its release's cache. */
async function removeUnusedCaches() {
  const others = await otherCaches();
  const { held = [] } = await navigator.locks.query();
  // One of the others is then the next release's.
  if (worker.registration.installing || worker.registration.waiting) return;
  const unused = others.filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
