// What the shell reads from the page, and what it writes there for the app.

/** @param {string} name */
export function meta(name) {
  return /** @type {HTMLMetaElement} */ (document.querySelector(`meta[name="${name}"]`)).content;
}

/** The hashed address of a file, if the page lists one by that name. @param {string} name */
export function addressOf(name) {
  return document.querySelector(`meta[name="file:${name}"]`)?.getAttribute("content");
}

/** Runs `action` once <body> is whole. `DOMContentLoaded` would wait for scripts too. @param {() => void} action */
export function whenParsed(action) {
  if (document.readyState === "loading")
    document.addEventListener("readystatechange", action, { once: true });
  else action();
}

/**
 * Sets `data-` attributes on <html> (`false` removes one), and tells the app if any of them changed.
 * @param {{ offline?: "pending" | "ready" | "unavailable", update?: boolean, outdated?: boolean, install?: boolean }} state
 */
export function report(state) {
  const { dataset } = document.documentElement;
  const before = JSON.stringify(dataset);
  for (const [name, value] of Object.entries(state)) {
    if (value === false) delete dataset[name];
    else dataset[name] = value === true ? "" : value;
  }
  if (JSON.stringify(dataset) !== before) dispatchEvent(new Event("shell:change"));
}

/** Whether this page came from the copy that an earlier visit installed, and not from a site in a folder above. */
export function isServedByOwnWorker() {
  try {
    return navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location.href).href;
  } catch {
    // Plain HTTP, or blocked site data.
    return false;
  }
}
