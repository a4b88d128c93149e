/** Defined by the build: whether this is `cargo xtask dev`. */
declare const DEV: boolean;

/** Defined by the build, in shell.js: the wasm's hash, as `fetch` takes it. */
declare const WASM_INTEGRITY: string;

/** Defined by the build, in shell.js. Every row that fits the address applies. */
declare const PRELOADS: Preload[];

/** Defined by the build, in the inline script. The first is for a browser that speaks none of them. */
declare const LANGUAGES: ShellLanguage[];

/** Defined by the build, in the inline script: the products of Classic that a newcomer may see first. */
declare const FIRST_PRODUCTS: string[];

/** Defined by the build, in the inline script. */
declare const CODE_HINTS: CodeHint[];

/** Defined by the build, in the service worker. `page` is the text of index.html, and `files` the rest. */
declare const RELEASE: { version: string; page: string; files: ReleaseFile[] };

/** Defined by the build, in the scanner's worker: the address of its wasm. */
declare const READER_WASM: string;

/** As xtask/src/content.rs writes it. */
interface ShellLanguage {
  code: string;
  /** Withdrawn codes that some browsers still send. */
  otherCodes: string[];
  direction: "ltr" | "rtl";
  words: {
    name: string;
    unsupported: FaultWords;
    load: FaultWords;
    outdated: FaultWords;
    crash: FaultWords;
    retry: string;
    update: string;
    reload: string;
    backToStart: string;
  };
}

/** As xtask/src/preloads.rs writes it. */
interface Preload {
  /** With no query. One that ends in a slash also stands for every address below it. */
  address: string;
  /** Logical names of what the app will fetch. */
  files: string[];
  /** Logical names of what it will show in an <img>. */
  images?: string[];
  /** The row applies only if the first of these settings that is stored has this value. */
  setting?: { names: string[]; value: string };
  /** The row is a daily puzzle's, and applies to any date of it. */
  puzzle?: PuzzlePictures;
}

interface PuzzlePictures {
  firstDay: string;
  /** The number of the sprite sheet for each day from the first. */
  sheets: number[];
}

/** One chunk of the app's code. */
interface CodeHint {
  /** The first word of each address that needs it. */
  pages: string[];
  /** Logical names. */
  files: string[];
}

/** Classic's first round, as the app draws it. */
interface FirstRounds {
  products: string[];
  /** The page is a desktop's in the light theme. The rest is markup that replaces a part of it. */
  languages: Record<
    string,
    { page: string; cards: Record<string, string>; withKeypad: string; darkTools: string }
  >;
}

interface Window {
  filesAhead?: Map<string, ArrayBuffer | Promise<ArrayBuffer>>;
  awaitFiles?: (names: string[]) => Promise<unknown>;
  takeFile?: (name: string) => Promise<ArrayBuffer>;
  addedStyles?: Set<string>;
  compiledCode?: Map<string, Promise<WebAssembly.Module>>;
}

declare var stallTimers: Set<() => void> | undefined;

interface FaultWords {
  title: string;
  text: string;
}

interface ReleaseFile {
  path: string;
  /** In base64. */
  sha256: string;
  type: string;
}

/** What a page asks of a service worker. Workers of other releases hear it too, so keep these stable. */
type WorkerOrder = "status" | "activate" | "refill" | "tidy";

/** The answer to every order. */
interface WorkerStatus {
  version: string;
  complete: boolean;
}

interface BeforeInstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}
