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

/** Defined by the build, in the inline script and in shell.js. */
declare const DAILY: DailyIndex;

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
  isPuzzle?: true;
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

/** Which Dailies the build has prepared. `src/games/daily/cards.rs` is the source of most of it. */
interface DailyIndex {
  /** Named after the content of all its files. */
  folder: string;
  rules: { maxGuesses: number; winningPercent: number; relaxedPercent: number; mostDaysLate: number };
  /** The regions that write a language in their own way. Elsewhere, its tag is the language's code. */
  locales: { tag: string; language: string; regions: string[] }[];
  /** `homes` has the regions whose browsers open the market, and the languages that do with no region. */
  markets: Record<string, { firstDate: string; lastDate: string; homes: string[] }>;
}

/** Daily's page in one market and locale, on a desktop. The rest is markup that some players see instead. */
interface DailyFrame {
  page: string;
  /** Daily's own style sheet, which would otherwise be a third request. */
  style: string;
  withKeypad: string;
  mutedTool: string;
  relaxedBadge: string;
  relaxedTip: string;
  lateBadge: string;
  /** By the guesses that the friend's win took, with 0 for a loss. */
  invitations: string[];
}

/** One date's product. It holds no price. */
interface DailyCard {
  season: number;
  /** For how many days after its date it may be shown. */
  daysLate: number;
  /** The logical name of the sprite sheet from which the app will take the same picture. */
  sheet: string;
  picture: string;
  /** By the locale's tag. */
  words: Record<string, { titles: string; label: string }>;
}

/** As stored: see docs/saves.md. */
type Settings = Record<string, string | undefined>;

interface Window {
  /** Pending while an installed app shows its Daily, which the code then waits for. */
  earlyPaint?: Promise<void>;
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

/** Has a worker of the page's own release keep these files of Daily's, and no others. It is not answered. */
interface KeepOrder {
  keep: string[];
}

/** The answer to every order. */
interface WorkerStatus {
  version: string;
  complete: boolean;
}

interface BeforeInstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}
