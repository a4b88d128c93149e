// What the tests of a round that shows before the app have in common.

export const PHONE = { hasTouch: true, isMobile: true };

/** Runs in the page: each element that shows, with its place. The offline line and Today's dot change by themselves. */
export function layout() {
  const shown = document.querySelectorAll(
    "#app :not([hidden], [hidden] *, dialog, dialog *, .readiness, #waiting, .spinner)",
  );
  return [...shown].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const text = element.children.length === 0 ? element.textContent : "";
    return [element.tagName, text, element.getAttribute("aria-pressed"), x, y, width, height].join(" ");
  });
}
