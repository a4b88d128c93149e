// Finishes index.html: file addresses, the inline script, and a policy that allows that script alone.

import { minify } from "html-minifier-terser";
import { sha256 } from "./files.js";

/** @param {string} inlineScript */
function policy(inlineScript) {
  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${sha256(inlineScript, "base64")}'`,
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * @param {string} template
 * @param {Map<string, string>} addresses the relative address of each logical name
 * @param {string} inlineScript
 * @param {string} logo as SVG
 */
export async function finishPage(template, addresses, inlineScript, logo) {
  /** @param {string} name */
  const addressOf = (name) => {
    if (!addresses.has(name)) throw new Error(`index.html names ${name}, which the build did not make`);
    return addresses.get(name);
  };
  /** @type {Record<string, string>} */
  const parts = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy(inlineScript)}">`,
    files: [...addresses]
      .map(([name, address]) => `<meta name="file:${name}" content="${address}">`)
      .join(""),
    // In the page itself, which spares a launch one request and one image document.
    logo: logo.replace("<svg", '<svg width="96" height="96" aria-hidden="true"'),
    "first-script": `<script>${inlineScript}</script>`,
  };
  const page = template
    .replace(/<link\s+data-trunk[^>]*>/, "")
    .replace(/(href|src)="file:([^"]+)"/g, (_, attribute, name) => `${attribute}="${addressOf(name)}"`)
    .replace(/<!-- build:([\w-]+) -->/g, (_, part) => parts[part]);
  return minify(page, { collapseWhitespace: true, collapseBooleanAttributes: true, removeComments: true });
}

/** The path of each logical name in a finished page. @param {string} page */
export function pathsIn(page) {
  const metas = page.matchAll(/<meta name="file:([^"]+)" content="\.\/([^"]+)">/g);
  return new Map([...metas].map(([, name, path]) => [name, path]));
}
