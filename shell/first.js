// Inlined in the page: it runs before the first paint, in old browsers too, even if no other file arrives.

import { startCompiling } from "./code.js";
import { showDaily } from "./daily/show.js";
import { showFault, watchForFaults, watchForHungScripts } from "./fault.js";
import { fetchAhead } from "./files-ahead.js";
import { showFirstRound } from "./first-round.js";
import { applyLanguage } from "./language.js";
import { isNewcomer, storedSettings } from "./settings.js";
import { hasWhatTheAppNeeds } from "./support.js";
import { applyTheme } from "./theme.js";

const settings = storedSettings();
applyTheme(settings.theme);
applyLanguage(settings.language);
watchForFaults();
if (hasWhatTheAppNeeds()) {
  const isNew = isNewcomer(settings);
  if (isNew) showFirstRound();
  watchForHungScripts();
  const startLoading = () => {
    startCompiling(isNew);
    fetchAhead(`language/${document.documentElement.lang}`);
  };
  window.earlyPaint = showDaily(settings, isNew)?.then(startLoading);
  if (!window.earlyPaint) startLoading();
} else {
  showFault("unsupported");
}
