// Caches one release, whole or not at all, and answers from it without touching the network.
// The build defines RELEASE: a version, and the SHA-256 and type of every file. See docs/offline.md.

import { cacheName } from "./shell/cache-name.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const { version, files } = RELEASE;
const CACHE = cacheName(scope, version);
const DOWNLOAD_LIMIT_MS = 120_000;

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  // Only the folder itself is the app's page: a folder below it may be another site.
  const path = address.slice(scope.length) || "index.html";
  event.respondWith(cached(path).then((response) => response ?? fetch(request)));
});

worker.addEventListener("message", (event) => event.waitUntil(obey(event.data, event.ports[0])));

/** @param {WorkerOrder} order @param {MessagePort} port where the page awaits a WorkerStatus */
async function obey(order, port) {
  try {
    if (order === "activate") await worker.skipWaiting();
    if (order === "refill") await fill();
    if (order === "tidy") await removeUnusedCaches();
  } finally {
    const found = await Promise.all(files.map(({ path }) => match(path, CACHE)));
    port.postMessage({ version, complete: found.every(Boolean) });
  }
}

/** Nothing is stored until every file has arrived and has the right bytes. */
async function fill() {
  const responses = await Promise.all(files.map(obtain));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(files.map(({ path }, index) => cache.put(scope + path, responses[index])));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** Tries the cheapest source first: another release, then the HTTP cache, then the server. @param {ReleaseFile} file */
async function obtain(file) {
  /** @param {RequestCache} cache */
  const download = (cache) =>
    fetch(scope + file.path, { cache, signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
  const response =
    (await verified(file, await cached(file.path))) ??
    (await verified(file, await download("force-cache"))) ??
    (await verified(file, await download("reload")));
  if (!response) throw new Error(`${file.path} is not the file of release ${version}`);
  return response;
}

/**
 * A copy of the response if its bytes are right. The copy sheds a redirect and a wrong content type.
 * @param {ReleaseFile} file @param {Response | undefined} response
 */
async function verified({ sha256, type }, response) {
  if (!response?.ok) return undefined;
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== sha256) return undefined;
  return new Response(bytes, { headers: { "Content-Type": type } });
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
