// Replaces the app with a message and a way back when it cannot start or has crashed.

import { shellWords } from "./language.js";
import { checkIfOutdated, STALL_LIMIT_MS } from "./load.js";
import { whenParsed } from "./page.js";
import { onStall } from "./stall.js";

/** @typedef {"unsupported" | "load" | "crash"} Fault */

/** Matches a stack or a file name from the app, and not one from a browser extension. */
const APP_CODE = /wasm-function|\/app-\w+\.(js|wasm)/;

export function watchForFaults() {
  addEventListener("shell:unsupported", () => showFault("unsupported"));
  addEventListener("shell:load-failed", () => showFault("load"));
  addEventListener("shell:crash", () => showFault("crash"));
  addEventListener("unhandledrejection", ({ reason }) => {
    if (APP_CODE.test(reason?.stack)) showFault("crash");
  });
  // In the capture phase, because an element's failure to load does not bubble.
  addEventListener("error", onError, true);
}

/** A script that hangs fires no error. */
export function watchForHungScripts() {
  const cancel = onStall(STALL_LIMIT_MS, () => showFault("load"));
  addEventListener("shell:scripts-loaded", cancel);
}

/** @param {ErrorEvent} event */
function onError({ target, filename, error }) {
  if (target instanceof Element) {
    if (target.matches("[data-essential]")) showFault("load");
  } else if (APP_CODE.test(`${filename} ${error?.stack}`)) {
    showFault("crash");
  }
}

/** Only the first fault shows: the later ones follow from it. @param {Fault} fault */
export function showFault(fault) {
  const html = document.documentElement;
  if (html.dataset.fault) return;
  html.dataset.fault = fault;

  whenParsed(() => draw(fault));
  if (fault === "load") followLoadFault();
}

/** The cause may turn out to be a deployment, and the install may yet bring the file. */
function followLoadFault() {
  addEventListener("shell:retry", restart);
  if (isOutdated()) return;
  checkIfOutdated().then(() => isOutdated() && whenParsed(() => draw("load")));
}

function isOutdated() {
  return "outdated" in document.documentElement.dataset;
}

/** @param {Fault} fault */
function draw(fault) {
  const panel = element("div", ...message(fault));
  panel.className = "fault";
  panel.setAttribute("role", "alert");
  // Not `replaceChildren`, which a browser that is too old may lack.
  document.body.textContent = "";
  document.body.append(element("main", panel));
  panel.querySelector("button")?.focus();
}

/** @param {Fault} fault */
function message(fault) {
  const words = shellWords();
  const needsUpdate = fault === "load" && isOutdated();
  const { title, text } = needsUpdate ? words.outdated : words[fault];
  const buttons =
    fault === "crash"
      ? [restartButton(words.reload), restartButton(words.backToStart, "#/")]
      : [restartButton(needsUpdate ? words.update : words.retry)];
  buttons[0].classList.add("primary");
  return [element("h1", title), element("p", text), ...buttons];
}

/** @param {string} label @param {string} [route] where to restart, if not here */
function restartButton(label, route) {
  const button = element("button", label);
  button.className = "button";
  button.addEventListener("click", () => {
    // Not `replaceState`, which Safari may refuse.
    if (route) location.replace(route);
    restart();
  });
  return button;
}

function restart() {
  // A waiting release may hold the cure, and a plain reload would leave it waiting.
  if ("update" in document.documentElement.dataset) dispatchEvent(new Event("shell:update"));
  else location.reload();
}

/** @param {string} tag @param {(Node | string)[]} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
