// The app's words, read from a language's tables.

import { readdirSync, readFileSync } from "node:fs";
import { inRepository } from "../../../xtask/site/files.js";

/** An object from each word's name to its text. A text with blanks gives its longest part without one. */
export function wordsOf(language) {
  const folder = inRepository(`assets/languages/${language}`);
  const files = readdirSync(folder).filter((file) => !["regional.tsv", "remarks.tsv"].includes(file));
  const lines = files.flatMap((file) => readFileSync(`${folder}/${file}`, "utf8").split("\n"));
  const longestPart = (text) => text.split(/\{\d\}/).toSorted((a, b) => b.length - a.length)[0];
  const rows = lines.map((line) => line.split("\t"));
  return Object.fromEntries(rows.map(([name, text = ""]) => [name, longestPart(text).trim()]));
}
