// What "loses no game" means: how far each stored game has got, and which of them may go. See docs/saves.md.

const guessesIn = ([, ...rounds]) => rounds.filter(([, , , guess]) => guess > 0).length;
const itsFirstCell = ([id]) => [id, 1];
const productAndYear = ([, product, month]) => [`${product} ${Math.floor(month / 100)}`, 1];

/** For each kind of key, an entry's identity and its progress. */
const PROGRESS = {
  classic: ([id, rounds]) => [id, guessesIn(rounds)],
  spree: ([id, rounds]) => [id, guessesIn(rounds)],
  year: ([id, , , , guesses]) => [id, guesses.length],
  show: ({ id, actions }) => [id, actions.filter((action) => action > 0).length],
  higher: ([id, , , , , , calls]) => [id, calls.length],
  solo: ([, id, , guesses]) => [id, guesses.length],
  daily: ([day, , , , guesses]) => [day, guesses.length],
  receipt: ([day, rounds]) => [day, guessesIn(rounds)],
  duels: ([link, , , guesses]) => [link, guesses.length],
  higherbests: ([deck, run]) => [deck, run],
  free: productAndYear,
  seen: productAndYear,
  finished: itsFirstCell,
  days: itsFirstCell,
  rivals: itsFirstCell,
  badges: itsFirstCell,
  quiz: itsFirstCell,
};
/** Lists that drop their worst or oldest entry when full, and so must only not shrink. */
const BOUNDED = ["board", "challenges", "higherchallenges", "asked", "sent"];
/** A game of these makes way for the next once it is among the finished ones. */
const COUNTED_AS = { classic: "classic", spree: "spree", year: "year", show: "party" };
/** "Play again" replaces one of these and leaves no record of it. */
const UNCOUNTED = ["higher", "solo"];

/** From the contents of localStorage, a map from a name to each game or record that has been begun. */
export function ledgerOf(storage) {
  const ledger = new Map();
  const note = (key, kind, [id, progress]) => {
    if (progress > 0) ledger.set(`${key} ${id}`, { key, kind, id, progress });
  };
  for (const [key, text] of Object.entries(storage)) {
    const [, kind] = key.split(".");
    if (key === "guessPriceLeaderboard") note(key, "board", ["entries", JSON.parse(text).length]);
    else if (BOUNDED.includes(kind)) note(key, kind, ["entries", JSON.parse(text).data.length]);
    else if (kind in PROGRESS)
      for (const entry of JSON.parse(text).data) note(key, kind, PROGRESS[kind](entry));
  }
  return ledger;
}

/** In words, what went back or went missing between two ledgers. */
export function losses(before, after, { wasPressed }) {
  const isFinished = ({ kind, id }) =>
    [...after.values()].some(
      (entry) => entry.id === id && entry.key.startsWith(`guessPrice.finished.${COUNTED_AS[kind]}.`),
    );
  const mayGo = (entry) => isFinished(entry) || (wasPressed && UNCOUNTED.includes(entry.kind));
  return [...before].flatMap(([name, entry]) => {
    if (!after.has(name)) return mayGo(entry) ? [] : [`${name} is gone`];
    const { progress } = after.get(name);
    return progress < entry.progress ? [`${name} went back from ${entry.progress} to ${progress}`] : [];
  });
}
