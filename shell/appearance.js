// Sets the theme and the language before the first paint. The app keeps both up to date once it runs.

const THEMES = ["light", "dark"];
const LANGUAGES = ["en", "tr"];
const html = document.documentElement;

export function applyAppearance() {
  const { theme = "", language = "" } = storedSettings();
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const browserLanguages = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);

  html.dataset.theme = THEMES.includes(theme) ? theme : systemTheme;
  html.lang = [language, ...browserLanguages].find((code) => LANGUAGES.includes(code)) ?? "en";

  colourBrowserBars();
  new MutationObserver(colourBrowserBars).observe(html, { attributeFilter: ["data-theme"] });
}

/** @returns {{ theme?: string, language?: string }} */
function storedSettings() {
  try {
    const { v, data } = JSON.parse(localStorage.getItem("guessPrice.settings") ?? "");
    return (v === 1 && data) || {};
  } catch {
    return {};
  }
}

function colourBrowserBars() {
  const meta = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=theme-color]"));
  meta.content = meta.getAttribute(`data-${html.dataset.theme}`) ?? meta.content;
}
