// The clock inside the page. It stops in the first task after the frame that shows a result.

/** Runs in the page, before anything else. */
export function addStopwatch() {
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    (!element.matches("img") || (element.complete && element.naturalWidth > 0));
  const areShown = (selectors) =>
    selectors.every((selector) => [...document.querySelectorAll(selector)].some(isShown));

  /** Looks only in frames that follow a change, so that it makes no frames of its own while waiting. */
  function whenPainted(selectors) {
    return new Promise((painted, fail) => {
      let frame;
      const lookInNextFrame = () => (frame ??= requestAnimationFrame(look));
      const observer = new MutationObserver(lookInNextFrame);
      function look() {
        frame = undefined;
        if (!areShown(selectors)) return;
        observer.disconnect();
        document.removeEventListener("load", lookInNextFrame, true);
        // Ahead of the tasks that are waiting, which are no part of this frame.
        window.scheduler.postTask(() => painted(performance.now()), { priority: "user-blocking" });
      }
      observer.observe(document, { childList: true, attributes: true, subtree: true });
      document.addEventListener("load", lookInNextFrame, true);
      if (document.body) lookInNextFrame();
      setTimeout(() => fail(new Error(`${location.href} did not show ${selectors.join(" and ")}`)), 30_000);
    });
  }

  /** From the next key or touch until `selectors` are painted. With none, until the next frame is. */
  function timeNextPress(selectors) {
    if (selectors.length > 0 && areShown(selectors))
      throw new Error(`${location.href} shows ${selectors.join(" and ")} before the press`);
    const pressed = new AbortController();
    window.pressTime = new Promise((timed) => {
      const start = ({ timeStamp }) => {
        pressed.abort();
        timed(whenPainted(selectors).then((time) => time - timeStamp));
      };
      for (const type of ["keydown", "pointerdown"])
        addEventListener(type, start, { capture: true, signal: pressed.signal });
    });
  }

  window.stopwatch = { whenPainted, timeNextPress };
}

/** Runs in the page, after `addStopwatch`: `window.times` gets a promise for each named list of selectors. */
export function startWatching(moments) {
  window.times = {};
  for (const [name, selectors] of Object.entries(moments))
    window.times[name] = window.stopwatch.whenPainted(selectors);
}
