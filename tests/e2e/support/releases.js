// The built site, and later releases derived from it by the build's own hashing code.

import { hashedPath, inRepository, readFolder } from "../../../xtask/site/files.js";
import { pathsIn } from "../../../xtask/site/page.js";
import { seal } from "../../../xtask/site/release.js";

function release(files) {
  const page = String(files.get("index.html"));
  const paths = pathsIn(page);
  return {
    files,
    version: page.match(/<meta name="build" content="(\w+)"/)[1],
    /** The path of a logical name such as `app.wasm` or `catalogue/uk-core`. */
    pathOf: (name) => paths.get(name) ?? name,
    names: [...paths.keys()],
  };
}

const dist = readFolder(inRepository("dist"));
if (!dist.has("index.html")) throw new Error("dist/ is empty: run `cargo xtask build` first");

export const built = release(dist);

/** A release that differs from `from` in one text file. The default edit changes its bytes and not its meaning. */
export function nextRelease(name, edit = (text) => `${text}\n`, from = built) {
  const oldPath = from.pathOf(name);
  const bytes = Buffer.from(edit(String(from.files.get(oldPath))));
  const newPath = hashedPath(oldPath.replace(/-\w+(\.\w+)$/, "$1"), bytes);

  const files = new Map(from.files);
  files.delete(oldPath);
  files.set(newPath, bytes);
  files.set("index.html", Buffer.from(String(files.get("index.html")).replaceAll(oldPath, newPath)));
  return release(seal(files));
}
