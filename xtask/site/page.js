// Finishes index.html: its words, file addresses, inline script and style, and a policy that allows those alone.

import { minify } from "html-minifier-terser";
import { sha256 } from "./files.js";
import { escapeHtml } from "./html.js";
import { firstScript } from "./minify.js";
import { previewTags } from "./preview.js";

/** @typedef {ShellLanguage & { description: string, noScript: string }} PageLanguage */

/** @param {string} inlineScript @param {string} style */
function policy(inlineScript, style) {
  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${sha256(inlineScript, "base64")}'`,
    `style-src 'self' 'sha256-${sha256(style, "base64")}'`,
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Only what the inline script uses. @param {PageLanguage} language @returns {ShellLanguage} */
function forScript({ code, otherCodes, direction, words }) {
  return { code, otherCodes, direction, words };
}

/** With no script to choose a language, the page speaks them all. @param {PageLanguage} language */
function noScriptLine({ code, direction, noScript }) {
  return `<p lang="${code}" dir="${direction}">${escapeHtml(noScript)}</p>`;
}

/** @param {Map<string, string>} addresses the relative address of each logical name */
export function fileTags(addresses) {
  return [...addresses].map(([name, address]) => `<meta name="file:${name}" content="${address}">`).join("");
}

/** As data that is never run, and that no text in it can end. @param {string} id @param {unknown} value */
function jsonTag(id, value) {
  const json = JSON.stringify(value).replace(/<(?=\/script|!--)/gi, "\\u003c");
  return `<script type="application/json" id="${id}">${json}</script>`;
}

/**
 * @param {string} template
 * @param {object} content
 * @param {Map<string, string>} content.addresses the relative address of each logical name
 * @param {PageLanguage[]} content.languages the page is written in the first
 * @param {string} content.logo as SVG
 * @param {string} content.style
 * @param {FirstRounds} content.firstRounds
 * @param {DailyIndex} content.daily
 * @param {CodeHint[]} content.codeHints
 * @param {URL} [content.siteAddress] where the site will be published, if that is known
 */
export async function finishPage(template, content) {
  const { addresses, languages, logo, style, firstRounds, daily, codeHints, siteAddress } = content;
  const [{ code, direction, words, description }] = languages;
  const inlineScript = firstScript({
    LANGUAGES: languages.map(forScript),
    FIRST_PRODUCTS: firstRounds.products,
    DAILY: daily,
    CODE_HINTS: codeHints,
  });
  /** @param {string} name */
  const addressOf = (name) => {
    if (!addresses.has(name)) throw new Error(`index.html names ${name}, which the build did not make`);
    return addresses.get(name);
  };
  /** @type {Record<string, string>} */
  const parts = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy(inlineScript, style)}">`,
    title: `<title>${escapeHtml(words.name)}</title><meta name="description" content="${escapeHtml(description)}">`,
    preview: previewTags(words.name, description, siteAddress),
    name: `<p>${escapeHtml(words.name)}</p>`,
    "no-script": languages.map(noScriptLine).join(""),
    files: fileTags(addresses),
    // A file of its own would cost the first screen a second round trip.
    style: `<style>${style}</style>`,
    "first-rounds": jsonTag("first-rounds", firstRounds.languages),
    // In the page itself, which spares a launch one request and one image document.
    logo: logo.replace("<svg", '<svg width="96" height="96" aria-hidden="true"'),
    "first-script": `<script>${inlineScript}</script>`,
  };
  const page = template
    .replace("<html>", `<html lang="${code}" dir="${direction}">`)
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
