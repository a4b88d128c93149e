// Reads QR codes for `src/browser/qr_reader.rs`, away from the page.
//
// Its first message says whether it has loaded. It then answers each camera frame or file with the
// texts that it finds, or with null for a file that is no picture.

/** @typedef {{ memory: WebAssembly.Memory, resize_buffer(length: number): number, read_codes(width: number, height: number): number }} Reader */

/**
 * The pixels on a picture's longer side, for each try. A smaller picture has less grain, and hides
 * the pattern of a screen's own pixels. A frame gets one try, and a file gets each.
 */
const FRAME_SIDES = [1920, 960, 1920, 480];
const FILE_SIDES = [2000, 1000, 4096, 500];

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
  const texts = await read(frame, FRAME_SIDES[turn % FRAME_SIDES.length]);
  frame.close();
  // A size that works is kept, so that a code which is held still is seen in every frame.
  if (texts.length === 0) turn++;
  return texts;
}

/** @param {Blob} file */
async function readFile(file) {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return null;
  for (const side of FILE_SIDES) {
    const texts = await read(picture, side);
    if (texts.length > 0) return texts;
  }
  return [];
}

/** @param {ImageBitmap} picture @param {number} side */
async function read(picture, side) {
  try {
    const { data, width, height } = pixelsOf(picture, side);
    reader ??= /** @type {Reader} */ ((await WebAssembly.instantiate(module)).exports);
    const start = reader.resize_buffer(data.length);
    new Uint8Array(reader.memory.buffer).set(data, start);
    const length = reader.read_codes(width, height);
    const texts = reader.resize_buffer(length);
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

/** @param {ImageBitmap} picture @param {number} side */
function pixelsOf(picture, side) {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  // What is transparent would otherwise be black.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return pen.getImageData(0, 0, canvas.width, canvas.height);
}
