// Takes keys and presses in the first round until the app runs, and then hands them to it.

const FIELD = "[data-digits]";
const GUESS = "[data-enter]";

/**
 * @param {HTMLElement} root holds the first round, until the app draws itself there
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

  // It is called within the task in which the app draws, so no key and no frame falls in between.
  const observer = new MutationObserver(() => {
    if (field.isConnected || !root.firstChild) return;
    end();
    // Another tab may have dealt another game meanwhile.
    if (productIn(root) === product) handOver(root, field);
  });
  observer.observe(root, { childList: true });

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

/** @param {HTMLElement} root @param {HTMLInputElement} early */
function handOver(root, early) {
  const field = /** @type {HTMLInputElement | null} */ (root.querySelector(FIELD));
  if (!field) return;
  field.value = early.value;
  field.setSelectionRange(early.selectionStart, early.selectionEnd);
  field.readOnly = early.readOnly;
  field.focus();
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));

  // Only then does the app listen for what a guess brings, such as confetti.
  addEventListener("shell:started", () => {
    field.readOnly = false;
    if (early.readOnly && field.isConnected) /** @type {HTMLElement} */ (root.querySelector(GUESS)).click();
  });
}
