// The benchmark's table. A figure over its budget fails the run.

const tally = { judged: 0, over: 0 };

export function median(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

function show(number) {
  const decimals = number < 10 ? 2 : number < 100 ? 1 : 0;
  return String(Number(number.toFixed(decimals)));
}

export const showRatio = (samples, baseline) => `${show(median(samples) / median(baseline))}×`;

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHeader() {
  printRow(["Measure", "Median", "Spread", "Samples", "Ratio", "Budget", "Note"]);
  console.log("|---|--:|--:|--:|--:|--:|---|");
}

function summary(samples, unit) {
  const spread = samples.length > 1 ? `${show(Math.min(...samples))}–${show(Math.max(...samples))}` : "";
  return [`${show(median(samples))} ${unit}`.trim(), spread, samples.length];
}

function judge(figure, budget, unit) {
  if (budget === undefined) return "";
  tally.judged++;
  if (figure <= budget) return `${budget}${unit}`;
  tally.over++;
  process.exitCode = 1;
  return `${budget}${unit} **over**`;
}

/** A row whose budget, if it has one, is in the unit of its samples. */
export function report(what, samples, unit, budget) {
  printRow([what, ...summary(samples, unit), "", judge(median(samples), budget, ` ${unit}`).trim(), ""]);
}

/** A row of milliseconds whose budget, if it has one, is for the ratio of their median to the baseline's. */
export function reportRatio(what, samples, baseline, { budget, note = "" } = {}) {
  const verdict = judge(median(samples) / median(baseline), budget, "×");
  printRow([what, ...summary(samples, "ms"), showRatio(samples, baseline), verdict, note]);
}

export function printMisses() {
  console.log(`\nOver budget: ${tally.over} of ${tally.judged} figures`);
}
