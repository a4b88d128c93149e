import assert from "node:assert/strict";
import { test } from "node:test";
import { finishPage, pathsIn } from "./page.js";
import { spriteSheet } from "./pictures.js";
import { seal } from "./release.js";

const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">${inside}</svg>`;
const site = (files) => {
  const all = { "index.html": '<meta name="build" content="">', "a.txt": "a", "b.txt": "b", ...files };
  return new Map(Object.entries(all).map(([path, text]) => [path, Buffer.from(text)]));
};
const versionOf = (files) => String(seal(files).get("index.html")).match(/content="(\w+)"/)[1];

test("the version follows the bytes of the precached files, and nothing else", () => {
  const version = versionOf(site());
  assert.notEqual(versionOf(site({ "a.txt": "changed" })), version);
  assert.equal(versionOf(site({ "screenshots/wide.png": "new" })), version);
  assert.equal(versionOf(new Map([...site()].reverse())), version);
  assert.equal(versionOf(seal(site())), version);
});

test("the page lists its files, and cannot name one that is missing", async () => {
  const addresses = new Map([["classic/mouse.svg", "./classic/mouse-1.svg"]]);
  const page = await finishPage("<!-- build:files -->", addresses, "", "");
  assert.deepEqual([...pathsIn(page)], [["classic/mouse.svg", "classic/mouse-1.svg"]]);
  await assert.rejects(finishPage('<img src="file:gone.svg">', addresses, "", ""), /gone\.svg/);
});

test("pictures in one sheet keep their inner ids apart", () => {
  const clipped = svg('<clipPath id="c"><circle r="9"/></clipPath><path clip-path="url(#c)" d="M0 0h9v9z"/>');
  const sheet = spriteSheet(["jar", "tub"].map((id) => ({ id, svg: clipped })));
  for (const id of ["jar", "tub"]) {
    assert.match(sheet, new RegExp(`<symbol id="${id}" viewBox=.*id="${id}_a".*url\\(#${id}_a\\)`));
  }
});

test("a picture's styles become attributes, or fail the build", () => {
  const styled = (style) => spriteSheet([{ id: "jar", svg: svg(`<circle r="9" style="${style}"/>`) }]);
  assert.match(styled("fill:red"), /<circle r="9" fill="red"\/>/);
  assert.throws(() => styled("mix-blend-mode:multiply"), /jar has styles/);
});
