import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { download, mapInLanes } from "../../shell/download.js";
import { rationed } from "../../shell/ration.js";
import { BROWSERS } from "./browsers.js";
import { inRepository } from "./files.js";
import { finishPage, pathsIn } from "./page.js";
import { spriteSheet } from "./pictures.js";
import { PREVIEW, readSiteAddress } from "./preview.js";
import { seal } from "./release.js";
import { styleSheets } from "./styles.js";

const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">${inside}</svg>`;
const site = (files) => {
  const all = { "index.html": '<meta name="build" content="">', "a.txt": "a", "b.txt": "b", ...files };
  return new Map(Object.entries(all).map(([path, text]) => [path, Buffer.from(text)]));
};
const versionOf = (files) => String(seal(files).get("index.html")).match(/content="(\w+)"/)[1];
const language = (code, direction, name) => ({
  code,
  otherCodes: [],
  direction,
  words: { name },
  description: `About ${name}`,
  noScript: `${name} needs JavaScript`,
});
const pageOf = (template, content) =>
  finishPage(template, {
    addresses: new Map(),
    languages: [language("xx", "ltr", "Prices")],
    logo: "",
    style: "",
    firstRounds: { products: [], languages: {} },
    daily: { markets: {} },
    codeHints: [],
    ...content,
  });
/** Lets every promise that can settle do so. */
const settle = () => new Promise(setImmediate);

test("the version follows the bytes of the precached files, and nothing else", () => {
  const version = versionOf(site());
  assert.notEqual(versionOf(site({ "a.txt": "changed" })), version);
  assert.equal(versionOf(site({ "screenshots/wide.png": "new" })), version);
  assert.equal(versionOf(site({ [PREVIEW]: "new" })), version);
  assert.notEqual(versionOf(site({ "index.html": '<meta name="build" content=""><p>' })), version);
  assert.equal(versionOf(new Map([...site()].reverse())), version);
  assert.equal(versionOf(seal(site())), version);
});

test("the page lists its files, and cannot name one that is missing", async () => {
  const addresses = new Map([["classic/mouse.svg", "./classic/mouse-1.svg"]]);
  const page = await pageOf("<!-- build:files -->", { addresses });
  assert.deepEqual([...pathsIn(page)], [["classic/mouse.svg", "classic/mouse-1.svg"]]);
  await assert.rejects(pageOf('<img src="file:gone.svg">', { addresses }), /gone\.svg/);
});

test("a minified picture keeps the marks that the app fills in", () => {
  const marks = ['id="ID-design0"', 'href="#ID-designNUMBER"', "<text>NAME</text>"];
  const pack = `<defs><path ${marks[0]} d="M0 0h9v9z"/></defs><use ${marks[1]}/><g fill="red">${marks[2]}</g>`;
  const sheet = spriteSheet([{ id: "jar", svg: svg(pack), decimals: 1 }]);
  for (const mark of marks) assert.ok(sheet.includes(mark), mark);
});

test("a picture's styles become attributes, or fail the build", () => {
  const styled = (style) =>
    spriteSheet([{ id: "jar", svg: svg(`<circle r="9" style="${style}"/>`), decimals: 1 }]);
  assert.match(styled("fill:red"), /<circle r="9" fill="red"\/>/);
  assert.throws(() => styled("mix-blend-mode:multiply"), /jar has styles/);
});

test("the page is written in the first language, and carries the words of all", async () => {
  const languages = [language("xx", "rtl", "Eks"), language("yy", "ltr", "Wye")];
  const page = await pageOf("<html><!-- build:title --><!-- build:first-script --><!-- build:no-script -->", {
    languages,
  });
  assert.match(page, /^<html lang="xx" dir="rtl"><title>Eks<\/title>/);
  assert.match(page, /<script>.*Eks.*Wye.*<\/script>/s);
  assert.match(page, /<p lang="yy" dir="ltr">Wye needs JavaScript<\/p>/);
});

test("a word cannot break out of the page's markup", async () => {
  const languages = [language("xx", "ltr", '"A" & </script><b>')];
  const parts = ["title", "preview", "first-script", "name", "no-script"];
  const page = await pageOf(parts.map((part) => `<!-- build:${part} -->`).join(""), { languages });
  assert.equal(page.match(/<\/script>/g).length, 1);
  assert.doesNotMatch(page.replace(/<script>.*<\/script>/s, ""), /<b>|"A"/);
});

test("the first rounds cannot break out of their tag, and are read back whole", async () => {
  const languages = { xx: { page: "<p>  </SCRIPT><!-- </p>" } };
  const page = await pageOf("<!-- build:first-rounds -->", { firstRounds: { products: [], languages } });
  const [, json] = page.match(/^<script[^>]*>(.*?)<\/script>/is);
  assert.deepEqual(JSON.parse(json), languages);
});

test("a link's preview has a picture only when the site's address is known", async () => {
  const preview = (address) => pageOf("<!-- build:preview -->", { siteAddress: readSiteAddress(address) });
  for (const address of [undefined, ""]) {
    assert.match(
      await preview(address),
      /"og:title" content="Prices".*"og:description" content="About Prices"/,
    );
    assert.doesNotMatch(await preview(address), /og:image/);
  }
  for (const address of ["https://example.org/games", "https://example.org/games/"]) {
    assert.match(await preview(address), /"og:image" content="https:\/\/example\.org\/games\/preview\.png"/);
  }
  for (const address of ["example.org", "localhost:8080", "https://example.org/#/daily"]) {
    assert.throws(() => readSiteAddress(address), /SITE_URL must be/);
  }
  const png = readFileSync(inRepository("assets/preview/preview.png"));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 630]);
});

const builtStyle = async (css) => (await styleSheets([], new Map([["probe.css", Buffer.from(css)]]))).ofPage;

test("generated text with an alternative gets a fallback for the browsers that drop it", async () => {
  const style = await builtStyle('.real-price[data-count]::after { content: attr(data-count) / "" }');
  assert.match(style, /{content:attr\(data-count\);content:attr\(data-count\) ?\/ ?""}/);
});

test("a style that a promised browser lacks, and that cannot be lowered, fails the build", async () => {
  await assert.rejects(builtStyle("\n.podium { zoom: 1.4 }"), /probe\.css:2: .*Firefox \(121\)/);
  await assert.rejects(builtStyle(".page { scrollbar-color: red blue }"), /Safari on iOS \(16\.4\)/);
});

test("the README promises the browsers that the build is for", () => {
  const readme = readFileSync(inRepository("README.md"), "utf8");
  const [, apple, chrome, firefox] = readme.match(/iOS or Safari (\S+), Chrome (\d+) or Firefox (\d+)/);
  assert.deepEqual(BROWSERS, [
    `chrome ${chrome}`,
    `firefox ${firefox}`,
    `ios_saf ${apple}`,
    `safari ${apple}`,
  ]);
});

/** A host that sends each file as the test tells it to, and a clock that the test moves. */
function slowHost({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const lines = {};
  mock.method(globalThis, "fetch", async (address, { signal }) => {
    signal.addEventListener("abort", () => lines[address].error(signal.reason));
    return new Response(new ReadableStream({ start: (controller) => (lines[address] = controller) }));
  });
  return lines;
}

const bytesOf = (address) => download(address, (response) => response.arrayBuffer(), { limitMs: 30_000 });

test("a download lasts as long as bytes keep coming, also those of the file ahead of it", async (context) => {
  const lines = slowHost(context);
  const files = Promise.all(["app.wasm", "en.txt"].map(bytesOf));
  // 1 kB/s, for ten minutes.
  for (let seconds = 0; seconds < 600; seconds += 10) {
    lines["app.wasm"].enqueue(new Uint8Array(10_000));
    await settle();
    context.mock.timers.tick(10_000);
  }
  lines["en.txt"].enqueue(new Uint8Array(5));
  for (const line of Object.values(lines)) line.close();
  assert.deepEqual(
    (await files).map(({ byteLength }) => byteLength),
    [600_000, 5],
  );
});

test("a download gives up once the line is silent", async (context) => {
  const lines = slowHost(context);
  const bytes = bytesOf("app.wasm");
  lines["app.wasm"].enqueue(new Uint8Array(10_000));
  await settle();
  context.mock.timers.tick(30_000);
  await assert.rejects(bytes, /app\.wasm stalled/);
});

test("lanes keep to their limit and the items' order, and outlast one failure", async () => {
  const items = [1, 2, 3, 4, 5, 6, 7];
  const finished = [];
  let atWork = 0;
  let most = 0;
  const double = async (item) => {
    most = Math.max(most, ++atWork);
    await settle();
    atWork--;
    if (item === "bad") throw new Error("a bad item");
    finished.push(item);
    return item * 2;
  };
  assert.deepEqual(await mapInLanes(3, items, double), [2, 4, 6, 8, 10, 12, 14]);
  assert.equal(most, 3);

  finished.length = 0;
  await assert.rejects(mapInLanes(3, ["bad", ...items], double), /a bad item/);
  assert.deepEqual(finished, items);
});

test("calls beyond a ration become one, which waits its turn", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const action = mock.fn();
  const call = rationed(action, 2, 1000);
  for (let turn = 0; turn < 9; turn++) call();
  const countAfter = (milliseconds) => {
    mock.timers.tick(milliseconds);
    return action.mock.callCount();
  };
  assert.deepEqual([999, 1, 5000].map(countAfter), [2, 3, 3]);
  call();
  call();
  assert.equal(countAfter(0), 5);
});

test("a clone with autocrlf keeps its line ends", (context) => {
  const clone = mkdtempSync(join(tmpdir(), "autocrlf-"));
  context.after(() => rmSync(clone, { recursive: true }));
  // A hook's own GIT_DIR would point these commands at the real repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));
  const git = (...words) =>
    execFileSync("git", ["-c", "core.autocrlf=true", ...words], { cwd: clone, env, stdio: "pipe" });
  copyFileSync(inRepository(".gitattributes"), join(clone, ".gitattributes"));
  writeFileSync(join(clone, "a.js"), "one;\ntwo;\n");
  git("init");
  git("add", ".");
  rmSync(join(clone, "a.js"));
  git("checkout", "--", "a.js");
  assert.equal(readFileSync(join(clone, "a.js"), "utf8"), "one;\ntwo;\n");
});

test("the workflow's actions run on Node 24, and it tells the build the site's address", () => {
  const firstOnNode24 = {
    "actions/cache": 5,
    "actions/checkout": 5,
    "actions/configure-pages": 6,
    "actions/deploy-pages": 5,
    "actions/setup-node": 5,
    "actions/upload-pages-artifact": 5,
    "mamba-org/setup-micromamba": 3,
  };
  const workflow = readFileSync(inRepository(".github/workflows/pages.yml"), "utf8");
  const used = new Map(
    [...workflow.matchAll(/uses: (\S+)@v(\d+)/g)].map(([, name, major]) => [name, Number(major)]),
  );
  for (const [name, major] of Object.entries(firstOnNode24)) assert.ok(used.get(name) >= major, name);
  assert.match(workflow, /SITE_URL: .*base_url/);
});
