// Reads what matters of the saves before the app runs. See docs/saves.md for the records.

const SETTINGS = "guessPrice.settings";

/** @returns {Settings} empty if storage is blocked or damaged */
export function storedSettings() {
  try {
    return stored("settings") || {};
  } catch {
    return {};
  }
}

/**
 * The data under a key, or `undefined` if there is none. It throws where the app would report
 * trouble: storage is blocked, or the key is damaged or from a newer release.
 * @param {string} name what follows `guessPrice.`
 */
export function stored(name) {
  const text = localStorage.getItem(`guessPrice.${name}`);
  if (text === null) return undefined;
  const { v, data } = JSON.parse(text);
  if (v !== 1) throw new Error(`${name} has the unknown version ${v}`);
  return data;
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
