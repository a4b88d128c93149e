// Reads what matters of the saves before the app runs. See docs/saves.md for the records.

const SETTINGS = "guessPrice.settings";

/** @returns {Record<string, string | undefined>} empty if storage is blocked or damaged */
export function storedSettings() {
  try {
    const { v, data } = JSON.parse(localStorage.getItem(SETTINGS) ?? "");
    return (v === 1 && data) || {};
  } catch {
    return {};
  }
}

/**
 * Whether nothing is stored but, at most, a theme and a language. Blocked storage might hold a game.
 * @param {object} settings as stored
 */
export function isNewcomer(settings) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("guessPrice"));
    const chosen = Object.keys(settings);
    return keys.every((key) => key === SETTINGS) && chosen.every((name) => /^(theme|language)$/.test(name));
  } catch {
    return false;
  }
}
