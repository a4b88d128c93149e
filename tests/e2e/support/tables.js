// Releases whose catalogues come from edited tables, through the build's own packer.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inRepository } from "../../../xtask/site/files.js";
import { built, nextRelease } from "./releases.js";

/** The one that started the tests, if any: cargo may be another toolchain's, and would build it afresh. */
const XTASK = process.env.XTASK ? [process.env.XTASK] : ["cargo", "xtask"];

/** `edits` has a function from old text to new for some paths under `assets/catalogue`. */
export function releaseWithTables(edits) {
  let release = built;
  for (const [name, text] of Object.entries(packEdited(edits))) {
    const isChanged = text !== String(built.files.get(built.pathOf(name)));
    if (isChanged) release = nextRelease(name, () => text, release);
  }
  if (release === built) throw new Error("the edits changed no catalogue");
  return release;
}

function packEdited(edits) {
  const folder = mkdtempSync(join(tmpdir(), "catalogue-"));
  try {
    cpSync(inRepository("assets/catalogue"), folder, { recursive: true });
    for (const [path, edit] of Object.entries(edits)) {
      const file = join(folder, path);
      writeFileSync(file, edit(readFileSync(file, "utf8")));
    }
    const options = { cwd: inRepository("."), maxBuffer: Infinity };
    const [program, ...words] = [...XTASK, "pack", folder];
    return JSON.parse(execFileSync(program, words, options));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
