// Tells a line that has gone silent from one that is only slow.

/** What restarts each running timer. Shared, since the inline script and the shell each have a copy of this file. */
function timers() {
  return (globalThis.stallTimers ??= new Set());
}

/**
 * Calls back once no download has had a byte for this long. Any download's bytes count, because
 * on a slow line a host may send one file only after another.
 * @param {number} limitMs @param {() => void} action @returns {() => void} cancels the call
 */
export function onStall(limitMs, action) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const cancel = () => {
    clearTimeout(timer);
    timers().delete(restart);
  };
  const restart = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      cancel();
      action();
    }, limitMs);
  };
  timers().add(restart);
  restart();
  return cancel;
}

export function noteProgress() {
  for (const restart of timers()) restart();
}
