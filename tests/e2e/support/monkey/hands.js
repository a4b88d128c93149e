// What the monkey does inside the page.

/** Keeps it on the test's own host, and notes each time that it confirms a deletion. */
export function watchClicks() {
  const onClick = (event) => {
    if (event.target.closest?.("a[target]")) event.preventDefault();
    if (event.target.closest?.(".danger")) localStorage.setItem("confirmed", "yes");
  };
  addEventListener("click", onClick, true);
}

/** Uses the control that `share`, from 0 to 1, picks. The tabs are left out more often than not. */
export function useOne([share, option]) {
  const within =
    document.querySelector("dialog[open]") ?? (option < 0.8 ? document.querySelector("main") : document);
  const controls = [
    ...within.querySelectorAll("button, a[href^='#'], summary, input:not([type=file]), textarea, select"),
  ].filter((control) => control.checkVisibility());
  const control = controls[Math.floor(share * controls.length)];
  control?.focus();
  if (control?.matches("select")) {
    control.selectedIndex = Math.floor(option * control.length);
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else {
    control?.click();
  }
}

/** Presses a game's main button up to `times` times, since chance alone would never get to an ending. */
export async function playOn(times) {
  for (let press = 1; press <= times; press++) {
    const main = document.querySelector(
      "main :is([data-enter], [data-arrow]:not(.pager *), .message .primary, .onward .primary)",
    );
    if (!main || document.querySelector("dialog[open]")) return;
    const field = document.querySelector("#guess");
    if (field) {
      field.value = String(press);
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    main.click();
    await window.scheduler.postTask(() => {});
  }
}

export function isSettled() {
  const { fault } = document.documentElement.dataset;
  if (fault) throw new Error(`The app gave way to its "${fault}" message`);
  return Boolean(document.querySelector("nav") && !document.querySelector("[aria-busy]"));
}

/** Ends the double-press guard, as a player's pause would, and gives what is stored. */
export function lookAround() {
  for (const timer of document.querySelector(".guard")?.getAnimations() ?? []) timer.finish();
  const storage = { ...localStorage };
  localStorage.removeItem("confirmed");
  return storage;
}
