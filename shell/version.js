/**
 * The version of the release that a page belongs to, if it is one of ours.
 * A host's minifier may reorder attributes and drop their quotes.
 * @param {string} html
 */
export function versionIn(html) {
  const tag = html.match(/<meta\s[^>]*>/gi)?.find((tag) => /\sname=["']?build\b/.test(tag));
  return tag?.match(/\scontent=["']?(\w+)/)?.[1];
}
