// Takes keys and presses in an early round until the app runs, and then hands them to it.

const FIELD = "[data-digits]";
const GUESS = "[data-enter]";

/**
 * @param {HTMLElement} root holds the early round, until the app draws itself there
 * @returns {() => boolean} ends this, and tells whether it was still going
 */
export function takeEarlyInput(root) {
  const field = /** @type {HTMLInputElement} */ (root.querySelector(FIELD));
  const guessButton = /** @type {HTMLElement} */ (root.querySelector(GUESS));
  const product = productIn(root);
  const early = new AbortController();
  const { signal } = early;

  const guess = () => {
    if (!field.value) return;
    field.readOnly = true;
    guessButton.setAttribute("aria-busy", "true");
  };
  onPress(guessButton, guess);
  for (const key of root.querySelectorAll(".keypad button")) onPress(key, () => strike(field, key));
  /** @param {KeyboardEvent} event */
  const onKey = ({ key, target, isComposing }) => {
    const hasOwnEnter = target instanceof Element && target.matches("a, button");
    if (key === "Enter" && !hasOwnEnter && !isComposing) guess();
    if (/^[\d.,]$/.test(key)) field.focus();
  };
  addEventListener("keydown", onKey, { signal });
  field.focus();

  /** @type {HTMLInputElement | null} */
  let appsField = null;
  // It is called within the task in which the app draws, so no key and no frame falls in between.
  const onDrawn = () => {
    if (field.isConnected || !root.firstChild || !end()) return;
    // Midnight may have passed meanwhile, or another tab may have dealt another game.
    if (productIn(root) === product) appsField = root.querySelector(FIELD);
    if (appsField) handOver(field, appsField);
  };
  const observer = new MutationObserver(onDrawn);
  observer.observe(root, { childList: true });

  // Only now does the app listen for what a guess brings, such as confetti.
  addEventListener("shell:started", () => {
    // A fast machine gets here before the observer is called.
    onDrawn();
    if (!appsField?.isConnected) return;
    appsField.readOnly = false;
    if (field.readOnly) /** @type {HTMLElement} */ (root.querySelector(GUESS)).click();
  });

  function end() {
    const wasGoing = !signal.aborted;
    early.abort();
    observer.disconnect();
    return wasGoing;
  }
  return end;
}

/** @param {HTMLElement} root */
function productIn(root) {
  return root.querySelector("#product")?.textContent;
}

/**
 * As a finger lands, since the app may take the button away before it lifts.
 * @param {Element} button @param {() => void} action
 */
function onPress(button, action) {
  button.addEventListener("pointerdown", action);
  // A keyboard or a screen reader clicks with no pointer.
  button.addEventListener("click", (click) => /** @type {MouseEvent} */ (click).detail === 0 && action());
  // The field keeps the focus, and what comes to lie under the finger gets no click.
  for (const type of ["mousedown", "touchend"])
    button.addEventListener(type, (event) => event.cancelable && event.preventDefault());
}

/** @param {HTMLInputElement} field @param {Element} key */
function strike(field, key) {
  if (field.readOnly) return;
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const deletesBack = key.matches(".delete") && start === end;
  field.setRangeText(key.textContent ?? "", deletesBack ? Math.max(start - 1, 0) : start, end, "end");
  field.focus();
}

/** @param {HTMLInputElement} early @param {HTMLInputElement} field */
function handOver(early, field) {
  field.value = early.value;
  field.setSelectionRange(early.selectionStart, early.selectionEnd);
  field.readOnly = early.readOnly;
  field.focus();
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
}
