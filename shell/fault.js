// Replaces the app with a message and a way back when it cannot start or has crashed.

/** Matches a stack or a file name from the app, and not one from a browser extension. */
const APP_CODE = /wasm-function|\/app-\w+\.(js|wasm)/;

export function watchForFaults() {
  if (typeof WebAssembly !== "object") show("unsupported");
  addEventListener("shell:load-failed", () => show("load"));
  addEventListener("shell:crash", () => show("crash"));
  addEventListener("unhandledrejection", ({ reason }) => {
    if (APP_CODE.test(reason?.stack)) show("crash");
  });
  // In the capture phase, because an element's failure to load does not bubble.
  addEventListener("error", onError, true);
}

/** @param {ErrorEvent} event */
function onError({ target, filename, error }) {
  if (target instanceof Element) {
    if (target.matches("[data-essential]")) show("load");
  } else if (APP_CODE.test(`${filename} ${error?.stack}`)) {
    show("crash");
  }
}

/** Only the first fault shows: the later ones follow from it. @param {"unsupported" | "load" | "crash"} fault */
function show(fault) {
  const html = document.documentElement;
  if (html.dataset.fault) return;
  html.dataset.fault = fault;

  const draw = () => {
    const main = document.createElement("main");
    main.append(panel(fault, html.lang));
    document.body.replaceChildren(main);
    main.querySelector("button")?.focus();
  };
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", draw);
  else draw();
}

/** @param {string} fault @param {string} language */
function panel(fault, language) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(`fault-${fault}`));
  const element = document.createElement("div");
  element.className = "fault";
  element.setAttribute("role", "alert");
  element.append(...content.querySelectorAll(`[lang=${language}]`));
  for (const button of element.querySelectorAll("button")) {
    button.addEventListener("click", () => restart(button.dataset.route));
  }
  return element;
}

/** @param {string | undefined} route */
function restart(route) {
  if (route) history.replaceState(null, "", route);
  // A waiting release may hold the cure, and a plain reload would leave it waiting.
  if ("update" in document.documentElement.dataset) dispatchEvent(new Event("shell:update"));
  else location.reload();
}
