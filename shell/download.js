// Downloads over a line that may be very slow.

import { noteProgress, onStall } from "./stall.js";

/**
 * What `read` makes of a file, or nothing if the host has no such file. It may take as long as
 * it likes while bytes keep coming, and fails once they have stopped for `limitMs`.
 * @template Content
 * @param {string} address @param {(response: Response) => Promise<Content>} read
 * @param {{ limitMs: number, cache?: RequestCache, request?: AbortController }} options
 */
export async function download(address, read, { limitMs, cache, request = new AbortController() }) {
  const cancel = onStall(limitMs, () => request.abort(new Error(`${address} stalled`)));
  try {
    const response = await fetch(address, { cache, signal: request.signal });
    if (!response.ok) return undefined;
    // `read` gets the response itself, without which a browser keeps no compiled wasm.
    const [, content] = await Promise.all([followBytes(response.clone()), read(response)]);
    return content;
  } finally {
    cancel();
  }
}

/** @param {Response} response */
async function followBytes({ body }) {
  const reader = body?.getReader();
  do noteProgress();
  while (reader && !(await reader.read()).done);
}

/**
 * Like `Promise.all(items.map(work))`, with at most `limit` at work. A failure ends one lane and
 * is reported once the others have run dry, so that one bad file does not waste the rest.
 * @template Item, Result
 * @param {number} limit @param {Item[]} items @param {(item: Item) => Promise<Result>} work
 */
export async function mapInLanes(limit, items, work) {
  /** @type {Result[]} */
  const results = [];
  // One iterator for all lanes, so that each item is taken once.
  const queue = items.entries();
  const runLane = async () => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  const lanes = Array.from({ length: limit }, runLane);
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  return results;
}
