// Which cases are measured, and how often.

const MOST_TURNS = 15;
const NARROWED = { seconds: 25, leastTurns: 3 };

/** A mistake on the command line. */
export class UsageError extends Error {}

export async function repeat(times, sample) {
  const samples = [];
  for (let turn = 0; turn < times; turn++) samples.push(await sample(turn));
  return samples;
}

/** The cases whose names hold one of `words`. With no words, those not marked `isExtra`, unless `all` is set. */
export function narrow(cases, { words, all }) {
  if (words.length === 0) return cases.filter(({ isExtra }) => all || !isExtra);
  const matches = ({ name }, word) => name.toLowerCase().includes(word.toLowerCase());
  const unknown = words.find((word) => !cases.some((item) => matches(item, word)));
  if (unknown) {
    const names = cases.map(({ name }) => name).join("; ");
    throw new UsageError(`There is no measure or case "${unknown}". The cases here are: ${names}`);
  }
  return cases.filter((item) => words.some((word) => matches(item, word)));
}

/**
 * Samples each case in turn, so that a busy spell on the machine falls on all alike, and gives a map
 * from case to samples. It takes `turns` turns if that is given, and else as many as fit in `seconds`.
 */
export async function inTurns(cases, { seconds, turns, words }, sample) {
  const samples = new Map(cases.map((item) => [item, []]));
  const isNarrowed = words.length > 0;
  const allowed = 1000 * (isNarrowed ? Math.min(seconds, NARROWED.seconds) : seconds);
  const leastTurns = turns ?? (isNarrowed ? NARROWED.leastTurns : 1);
  const start = performance.now();
  for (let turn = 1; turn <= (turns ?? MOST_TURNS); turn++) {
    for (const item of cases) samples.get(item).push(await sample(item));
    const spent = performance.now() - start;
    if (turn >= leastTurns && spent + spent / turn > allowed) break;
  }
  return samples;
}
