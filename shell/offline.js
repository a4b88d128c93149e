// Installs the service worker, looks for new releases, and reports both to the app. See docs/offline.md.

import { cacheName, downloadsName } from "./cache-name.js";
import { pathsToKeep } from "./daily/files.js";
import { reloadHungImages } from "./images.js";
import { isServedByOwnWorker, meta, report } from "./page.js";
import { rationed } from "./ration.js";
import { storedSettings } from "./settings.js";
import { noteProgress } from "./stall.js";

const SCOPE = new URL(".", location.href).href;
const BUILD = meta("build");
const FIRST_RETRY_MS = 30_000;
const LAST_RETRY_MS = 30 * 60_000;
/** The app asks for a check after every game, and a game can be over in seconds. */
const CHECKS_PER_PERIOD = 5;
const CHECK_PERIOD_MS = 5 * 60_000;

/** Whether a worker has taken this tab over since it loaded. */
let takenOver = false;
/** Counts calls of `refresh`, so that a slow one cannot overwrite what a later one found. */
let refreshes = 0;
/**
 * Pending while one worker makes way for the next. A message in that moment would wake the old one,
 * and Chromium would then put off the change until it next falls idle.
 * @type {Promise<unknown> | undefined}
 */
let handover;
let retryDelay = FIRST_RETRY_MS;
let retryTimer = 0;

/** @param {Promise<void>} appStarted downloads wait for this, to leave a slow line to the first round */
export async function keepOffline(appStarted) {
  try {
    // Each of these throws on plain HTTP, in an old browser, or where the player has blocked site data.
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      takenOver = true;
      refresh();
      reloadHungImages();
      dispatchEvent(new Event("shell:retry"));
    });
    new BroadcastChannel(downloadsName(SCOPE)).onmessage = ({ data }) => {
      // The install may be taking the whole of a slow line.
      noteProgress();
      dispatchEvent(new CustomEvent("shell:cached", { detail: data }));
    };
    document.documentElement.toggleAttribute("data-returning", isServedByOwnWorker());
    await holdRelease();
    watch(await ownRegistration());
  } catch {
    report({ offline: "unavailable" });
    return;
  }
  addEventListener("shell:check", rationed(check, CHECKS_PER_PERIOD, CHECK_PERIOD_MS));
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  // On a slow phone, talking to the worker would hold up the first screen.
  await appStarted;
  if ("requestIdleCallback" in window) requestIdleCallback(check, { timeout: 1000 });
  else check();
}

/** Takes a lock for as long as the tab lives, which keeps its release's cache from being removed. */
function holdRelease() {
  return new Promise((granted, refused) => {
    const forever = () => new Promise(() => granted(undefined));
    navigator.locks.request(cacheName(SCOPE, BUILD), { mode: "shared" }, forever).catch(refused);
  });
}

/** Not `ready` or `controller`, which may belong to a site in a folder above. */
async function ownRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(SCOPE);
  return registration?.scope === SCOPE ? registration : undefined;
}

/** Does all that needs the network: installs, refills an evicted cache, and looks for a new release. */
async function check() {
  clearTimeout(retryTimer);
  refill();
  try {
    const registration = await ownRegistration();
    if (registration?.active) await registration.update();
    watch(registration?.active ? registration : await navigator.serviceWorker.register("sw.js"));
  } catch {
    // With no signal at all, the `online` event is the time to try again.
    if (navigator.onLine) retryLater();
  }
}

async function refill() {
  const incomplete = await refresh();
  if (!incomplete) return;
  if (!(await ask(incomplete, "refill")).complete) retryLater();
  await refresh();
}

function retryLater() {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(() => {
    retryDelay = Math.min(retryDelay * 2, LAST_RETRY_MS);
    if (!document.hidden) check();
  }, retryDelay);
}

/** Follows each download to its end, whichever tab began it. @param {ServiceWorkerRegistration | undefined} registration */
function watch(registration) {
  if (!registration) return;
  registration.onupdatefound = () => watch(registration);
  const { installing } = registration;
  if (!installing) return;
  installing.onstatechange = () => {
    if (installing.state === "redundant") retryLater();
    if (installing.state === "installed") retryDelay = FIRST_RETRY_MS;
    refresh();
  };
}

/** Reports what is cached now, without the network. Returns the active worker if its cache has gaps. */
async function refresh() {
  const turn = ++refreshes;
  const registration = await ownRegistration();
  await handover;
  const { active, waiting } = registration ?? {};
  const [current, next] = await Promise.all([
    active && ask(active, "tidy"),
    waiting && ask(waiting, "status"),
  ]);

  if (turn === refreshes) {
    const newest = next ?? (takenOver ? current : undefined);
    report({
      offline: current?.complete ? "ready" : "pending",
      update: Boolean(newest && newest.version !== BUILD),
    });
    if (current?.complete && current.version === BUILD && !waiting)
      active?.postMessage({ keep: pathsToKeep(storedSettings()) });
    // A hard reload or an evicted cache brings the page of the waiting release, so there is nothing to ask.
    if (waiting && next?.version === BUILD) return void activate(waiting);
  }
  return current?.complete ? undefined : active;
}

/** Reloads this tab into the newest release. Other tabs play on. */
export async function applyUpdate() {
  // A browser with no service workers needs only the reload.
  const { waiting } = (await ownRegistration().catch(() => undefined)) ?? {};
  if (waiting) await activate(waiting);
  location.reload();
}

/** @param {ServiceWorker} waiting */
function activate(waiting) {
  if (waiting.state === "installed") {
    handover = new Promise((done) => waiting.addEventListener("statechange", done, { once: true }));
    ask(waiting, "activate");
  }
  return handover;
}

/** @param {ServiceWorker} worker @param {WorkerOrder} order @returns {Promise<WorkerStatus>} */
function ask(worker, order) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.postMessage(order, [port2]);
  });
}
