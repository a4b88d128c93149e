// Makes the app's random choices repeat from run to run. CHANCE_SEED chooses other ones.

import { wholeNumberIn } from "./environment.js";

const SEED = wholeNumberIn("CHANCE_SEED", 1);

/**
 * Each page load and each press gives a new seed, so a reload that dealt afresh would still show.
 * Browsers that meet in one test need different `player` numbers, or their games would share ids.
 */
export function fixChance(context, player = 0) {
  return context.addInitScript(drawFromSeed, SEED * 1_000_000 + player * 1000);
}

function drawFromSeed(seed) {
  if (location.protocol !== "http:") return;
  // A cookie, since every tab sees it and the app does not.
  const loads = Number(document.cookie.match(/loads=(\d+)/)?.[1] ?? 0) + 1;
  document.cookie = `loads=${loads}; path=/`;

  let state = (seed + loads) % 2147483647;
  // Only a press moves it on, since the app also draws seeds from timers, which fire in any order.
  for (const type of ["keydown", "click"])
    addEventListener(type, () => (state = (state * 48271) % 2147483647), true);
  Crypto.prototype.getRandomValues = (bytes) => {
    for (const index of bytes.keys()) bytes[index] = state >>> ((index % 4) * 8);
    return bytes;
  };
}
