// `cargo xtask bench [-- measure [case…]…] [--all] [--turns N]`: measures dist/ and prints a Markdown
// table. See docs/performance.md.

import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { startSite } from "../tests/e2e/support/server.js";
import { input, search } from "./input.js";
import { firstVisit, launch, reload } from "./launch.js";
import { printHeader, printMisses } from "./report.js";
import { cleanliness, confetti, idle, memory } from "./running.js";
import { UsageError } from "./sampling.js";
import { PLAIN, plainSite } from "./stand-ins.js";

const measures = { launch, reload, firstVisit, input, search, confetti, idle, memory, cleanliness };
const WITHOUT_CASES = ["confetti", "memory", "cleanliness"];
/** These run only by name or with `--all`. The first two have no budget, and the browser tests check the third. */
const EXTRA = ["reload", "idle", "cleanliness"];

/** Each word that names no measure narrows the measure before it. */
function readChoice(words, all) {
  if (words.length === 0) {
    const names = Object.keys(measures).filter((name) => all || !EXTRA.includes(name));
    return names.map((name) => ({ name, words: [] }));
  }
  const chosen = [];
  for (const word of words) {
    const last = chosen.at(-1);
    if (Object.hasOwn(measures, word)) chosen.push({ name: word, words: [] });
    else if (last && !WITHOUT_CASES.includes(last.name)) last.words.push(word);
    else
      throw new UsageError(`There is no measure ${word}. Choose from: ${Object.keys(measures).join(", ")}`);
  }
  return chosen;
}

function readTurns(text) {
  if (text === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(text)) throw new UsageError(`--turns takes a whole number above 0, not "${text}"`);
  return Number(text);
}

async function run() {
  const { values, positionals } = parseArgs({
    options: { turns: { type: "string" }, all: { type: "boolean" } },
    allowPositionals: true,
  });
  const chosen = readChoice(positionals, values.all);
  const turns = readTurns(values.turns);

  if (positionals.length === 0) {
    const sizes = spawnSync(process.execPath, ["xtask/site/budgets.js"], { stdio: "inherit" });
    if (sizes.status !== 0) process.exitCode = 1;
  }

  const browser = await chromium.launch(config.use.launchOptions);
  console.log(`\nChromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  printHeader();
  const durations = [];
  for (const { name, words } of chosen) {
    const start = performance.now();
    const site = await startSite();
    site.publish(plainSite, `/${PLAIN}`);
    await measures[name]({ browser, site, words, turns, all: values.all });
    for (const phone of browser.contexts()) await phone.close();
    await site.stop();
    durations.push(`${name} ${Math.round((performance.now() - start) / 1000)} s`);
  }
  await browser.close();
  printMisses();
  console.log(`\nTook: ${durations.join(", ")}`);
}

try {
  await run();
} catch (error) {
  const isUsage = error instanceof UsageError || error.code?.startsWith("ERR_PARSE_ARGS");
  if (!isUsage) throw error;
  console.error(error.message);
  process.exit(2);
}
