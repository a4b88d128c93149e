/** Defined by the build: whether this is `cargo xtask dev`. */
declare const DEV: boolean;

/** Defined by the build, in the service worker. */
declare const RELEASE: { version: string; files: ReleaseFile[] };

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
