// In the service worker: keeps the coming days' cards, which are no part of the install. See docs/offline.md.

import { download } from "../download.js";

const STALL_LIMIT_MS = 30_000;

/**
 * Downloads what is missing of `addresses`, and removes the other files below `folder`. It stops at
 * the first failure, since a missing card only means that the player waits for the app.
 * @param {string[]} addresses @param {string} folder @param {string} cacheName
 */
export async function keepOnly(addresses, folder, cacheName) {
  // Opening a cache that is gone would make an empty one.
  if (!(await caches.has(cacheName))) return;
  const cache = await caches.open(cacheName);
  const kept = (await cache.keys()).map(({ url }) => url).filter((url) => url.startsWith(folder));
  await Promise.all(kept.filter((url) => !addresses.includes(url)).map((url) => cache.delete(url)));

  for (const address of addresses.filter((address) => !kept.includes(address))) {
    // A login page or a cut-off download is no JSON.
    const content = await download(address, (response) => response.json(), { limitMs: STALL_LIMIT_MS });
    if (!content) return;
    await cache.put(address, new Response(JSON.stringify(content)));
  }
}
