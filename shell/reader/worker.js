// Reads QR codes for `src/browser/qr_reader.rs`, away from the page.
//
// Its first message says whether it has loaded. It then answers each camera frame or file with the
// texts that it finds, or with null for a file that is no picture.

/** @typedef {{ memory: WebAssembly.Memory, buffer(length: number): number, read(width: number, height: number): number }} Reader */
/** @typedef {{ share: number, side: number }} View the middle `share` of a picture, drawn `side` pixels long */

/** A frame gets one of these, in turn. Enlarging helps with a fine code, and shrinking with a noisy one. */
const FRAME_VIEWS = [
  { share: 1, side: 960 },
  { share: 0.6, side: 1200 },
  { share: 1, side: 640 },
  { share: 0.35, side: 1000 },
];
/** A file gets each, until one shows a code. */
const FILE_VIEWS = [
  ...FRAME_VIEWS,
  { share: 1, side: 1600 },
  { share: 1, side: 2400 },
  { share: 0.6, side: 2000 },
];

const canvas = new OffscreenCanvas(1, 1);
const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
  canvas.getContext("2d", { willReadFrequently: true })
);
let turn = 0;
/** @type {WebAssembly.Module} */
let module;
/** @type {Reader | undefined} */
let reader;

load().then(
  () => postMessage(true),
  () => postMessage(false),
);

onmessage = async (/** @type {MessageEvent<Blob | ImageBitmap>} */ { data }) =>
  postMessage(data instanceof Blob ? await readFile(data) : await readFrame(data));

async function load() {
  const response = await fetch(READER_WASM);
  module = await WebAssembly.compile(await response.arrayBuffer());
}

/** @param {ImageBitmap} frame */
async function readFrame(frame) {
  const texts = await read(frame, FRAME_VIEWS[turn % FRAME_VIEWS.length]);
  frame.close();
  // A view that works is kept, so that a code which is held still is seen in every frame.
  if (texts.length === 0) turn++;
  return texts;
}

/** @param {Blob} file */
async function readFile(file) {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return null;
  for (const view of FILE_VIEWS) {
    const texts = await read(picture, view);
    if (texts.length > 0) return texts;
  }
  return [];
}

/** @param {ImageBitmap} picture @param {View} view */
async function read(picture, view) {
  try {
    const { data, width, height } = pixelsOf(picture, view);
    reader ??= /** @type {Reader} */ ((await WebAssembly.instantiate(module)).exports);
    const start = reader.buffer(data.length);
    new Uint8Array(reader.memory.buffer).set(data, start);
    const length = reader.read(width, height);
    const texts = reader.buffer(length);
    return new TextDecoder()
      .decode(new Uint8Array(reader.memory.buffer, texts, length))
      .split("\0")
      .slice(0, -1);
  } catch {
    // A panic leaves the instance unusable.
    reader = undefined;
    return [];
  }
}

/** @param {ImageBitmap} picture @param {View} view */
function pixelsOf(picture, { share, side }) {
  const longest = Math.max(picture.width, picture.height) * share;
  const scale = side / longest;
  const [width, height] = [picture.width * scale, picture.height * scale];
  canvas.width = Math.min(side, Math.ceil(width));
  canvas.height = Math.min(side, Math.ceil(height));
  // What is transparent would otherwise be black.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
  return pen.getImageData(0, 0, canvas.width, canvas.height);
}
