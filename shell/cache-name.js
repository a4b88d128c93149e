/**
 * The name of a release's cache, and of the lock that a tab holds while it runs that release.
 * A URL holds no space, so the names of `/games/` never start like those of `/games/copy/`.
 * @param {string} scope @param {string} version
 */
export function cacheName(scope, version) {
  return `guess-the-price ${scope} ${version}`;
}

/**
 * The cache of verified files whose release is not yet whole. It is not named like a release's,
 * so no worker answers from it or tidies it away. A channel of this name announces each such file.
 * @param {string} scope
 */
export function downloadsName(scope) {
  return `guess-the-price-downloads ${scope}`;
}
