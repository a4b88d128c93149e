// Keeps changing text right while the browser translates the page.
//
// A translator swaps each text node for a <font> element, and Yew would go on updating the node
// that is gone. So the node is put back, empty, in front of its translation. When Yew gives it new
// text or removes it, the old translation goes, and the translator starts afresh.

/** @type {WeakMap<Node, { translation: ChildNode, original: string }>} */
const displaced = new WeakMap();
/** The text node that each translation stands for. @type {WeakMap<Node, Text>} */
const origins = new WeakMap();

/** What translators leave: Google's tooltip and its class, Edge's attribute on the title, and any one's <font>. */
const TRACES = '#goog-gt-tt, .skiptranslate, html[class*="translated-"], title[_msttexthash], font';

/** Looks only at the top of the document, so that a player who never translates pays nothing for it. */
export function watchForTranslation() {
  const look = () => {
    if (!document.querySelector(TRACES)) return;
    observer.disconnect();
    followTranslation();
  };
  const observer = new MutationObserver(look);
  observer.observe(document.documentElement, { attributeFilter: ["class", "lang"], childList: true });
  observer.observe(document.body, { childList: true });
  for (const title of document.querySelectorAll("head > title"))
    observer.observe(title, { attributes: true });
  look();
}

function followTranslation() {
  const observer = new MutationObserver((changes) => {
    for (const change of changes) {
      if (change.type === "characterData") dropTranslation(change.target);
      for (const node of change.removedNodes) onRemoved(node, change);
    }
    // What was changed just now is no news.
    observer.takeRecords();
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
}

/** @param {Node} node @param {MutationRecord} change */
function onRemoved(node, change) {
  if (displaced.has(node)) {
    dropTranslation(node);
  } else if (origins.has(node)) {
    onTranslationRemoved(node, change);
  } else if (node instanceof Text && !node.isConnected) {
    const neighbours = [...change.addedNodes, change.previousSibling, change.nextSibling];
    const translation = neighbours.find(isNewTranslation);
    if (translation) putBack(node, translation);
  }
}

/** @param {Node | null} node @returns {node is HTMLElement} */
function isNewTranslation(node) {
  return node?.nodeName === "FONT" && node.isConnected && !origins.has(node);
}

/** @param {Text} text @param {ChildNode} translation */
function putBack(text, translation) {
  displaced.set(text, { translation, original: text.data });
  origins.set(translation, text);
  text.data = "";
  translation.before(text);
}

/** @param {Node} text */
function dropTranslation(text) {
  const { translation, original = "" } = displaced.get(text) ?? {};
  if (!translation) return;
  displaced.delete(text);
  origins.delete(translation);
  // "Show original" may put the node itself back, and then it needs its text again.
  if (!translation.isConnected && text.isConnected) text.nodeValue ||= original;
  translation.remove();
}

/** The translator has put something else in its place. @param {Node} translation @param {MutationRecord} change */
function onTranslationRemoved(translation, change) {
  const text = /** @type {Text} */ (origins.get(translation));
  const successor = /** @type {ChildNode | undefined} */ (change.addedNodes[0]);
  if (!successor || successor === text) return dropTranslation(text);
  text.data = displaced.get(text)?.original ?? "";
  origins.delete(translation);
  putBack(text, successor);
}
