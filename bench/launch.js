// From opening an address until its question shows.

import { tapGuess } from "../tests/e2e/support/app.js";
import { faults, startSite } from "../tests/e2e/support/server.js";
import { tenTimesTheCatalogue } from "./large-catalogue.js";
import { installedPhone, newPhone, newTab, open, openPlain, plainPhone } from "./phone.js";
import { report, reportRatio, showRatio } from "./report.js";
import { inTurns, narrow } from "./sampling.js";
import * as screens from "./screens.js";
import { PLAIN, plainSite, tenYearsOfSaves } from "./stand-ins.js";

const { plain, classic, today, daily, dailyInApp, receipt, freePlay } = screens;
const { year, higher, world, spree, party, quiz } = screens;

const MAIN_SCREENS = [classic, today, daily];
const launchBudget = (screen) => (MAIN_SCREENS.includes(screen) ? 2.8 : 3.5);
const LARGE_CATALOGUE_BUDGET = 1.15;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

const timesOf = (samples, moment) => samples.map((sample) => sample[moment]);

const BASELINE = { name: "baseline", screen: plain, phone: "plain" };
const USUAL = [classic, today, daily, receipt, freePlay, year, higher, world, spree, party, quiz].map(
  (screen) => ({
    name: screen.name,
    screen,
    phone: "usual",
    against: BASELINE,
    budget: launchBudget(screen),
  }),
);
const DAILY_IN_APP = { name: dailyInApp.name, screen: dailyInApp, phone: "usual", against: BASELINE };
const VETERAN = [classic, today, daily, receipt, freePlay].map((screen) => ({
  name: `${screen.name}, ten years of saves`,
  screen,
  phone: "veteran",
  against: BASELINE,
  budget: launchBudget(screen),
  isExtra: !MAIN_SCREENS.includes(screen),
}));
const LARGE = [dailyInApp, receipt, freePlay, year, higher, spree, party].map((screen) => ({
  name: `${screen.name}, catalogue ×10 against ×1`,
  screen,
  phone: "large",
  against: [...USUAL, DAILY_IN_APP].find((usual) => usual.screen === screen),
  budget: LARGE_CATALOGUE_BUDGET,
  isExtra: true,
}));

async function timeLaunch(phone, screen) {
  const tab = await newTab(phone, screen);
  await tab.slowDown();
  // A phone stops an idle service worker, so a real launch has to start it.
  await tab.session.send("ServiceWorker.enable");
  await tab.session.send("ServiceWorker.stopAllWorkers");
  const ready = await tab.load();
  const picture = await tab.timeOf("picture");
  await tab.page.close();
  return { ready, picture };
}

/** In a new tab, with the service worker stopped and the host hanging. */
export async function launch({ browser, site, ...sampling }) {
  const all = [...USUAL, DAILY_IN_APP, ...VETERAN, ...LARGE];
  const chosen = narrow(all, sampling);
  const isNeeded = (item) => chosen.some((other) => other === item || other.against === item);
  const cases = [BASELINE, ...all.filter(isNeeded)];

  const largeSite = await startSite();
  const makers = {
    plain: () => plainPhone(browser, site),
    usual: () => installedPhone(browser, site),
    veteran: () => installedPhone(browser, site, tenYearsOfSaves()),
    large() {
      largeSite.publish(tenTimesTheCatalogue());
      largeSite.publish(plainSite, `/${PLAIN}`);
      return installedPhone(browser, largeSite);
    },
  };
  const phones = {};
  for (const { phone } of cases) phones[phone] ??= await makers[phone]();
  for (const host of [site, largeSite]) host.misbehave(faults.hang);

  const samples = await inTurns(cases, { ...sampling, seconds: 110 }, ({ phone, screen }) =>
    timeLaunch(phones[phone], screen),
  );
  report("Launch: baseline", timesOf(samples.get(BASELINE), "ready"), "ms");
  for (const item of cases.slice(1)) {
    const [own, other] = [samples.get(item), samples.get(item.against)];
    const otherPicture = timesOf(other, item.against === BASELINE ? "ready" : "picture");
    const note =
      item.screen.moments.picture && `${showRatio(timesOf(own, "picture"), otherPicture)} with its picture`;
    reportRatio(`Launch: ${item.name}`, timesOf(own, "ready"), timesOf(other, "ready"), {
      budget: item.budget,
      note,
    });
  }
  await largeSite.stop();
}

/** The same tab again, so that the browser's own start is left out. */
export async function reload({ browser, site, ...sampling }) {
  const chosen = narrow([classic, daily], sampling);
  const tabs = new Map([[plain, await openPlain(browser, site)]]);
  for (const screen of chosen) tabs.set(screen, await open(await installedPhone(browser, site), screen));
  site.misbehave(faults.hang);

  const samples = await inTurns([...tabs.keys()], { ...sampling, seconds: 8 }, async (screen) => {
    const tab = tabs.get(screen);
    await tab.slowDown();
    await tab.page.reload({ waitUntil: "commit" });
    const time = await tab.timeOf("ready");
    await tab.speedUp();
    await tab.timeOf("picture");
    return time;
  });
  report("Reload: baseline", samples.get(plain), "ms");
  for (const screen of chosen) reportRatio(`Reload: ${screen.name}`, samples.get(screen), samples.get(plain));
}

const FIRST_VISITS = [
  { ...classic, moments: { ...classic.moments, answer: ["[aria-label=Result]"] }, budget: 2.3 },
  { ...daily, moments: { ...daily.moments, answer: ["[aria-label=Guesses] li"] }, budget: 3.5 },
];

async function timeFirstVisit(browser, host, screen) {
  // A worker's requests would go round the tab's slow network.
  const phone = await newPhone(browser, host, { serviceWorkers: "block" });
  const tab = await newTab(phone, screen);
  await tab.slowDown();
  await tab.session.send("Network.enable");
  await tab.session.send("Network.emulateNetworkConditions", SLOW_4G);
  const times = { ready: await tab.load(), picture: await tab.timeOf("picture") };
  if (screen.moments.answer) {
    await tapGuess(tab.page, "73");
    times.answer = await tab.timeOf("answer");
    const answer = await tab.page.locator(screen.moments.answer[0]).textContent();
    if (!answer.includes("$73")) throw new Error(`An early guess of 73 was answered with: ${answer}`);
  }
  await phone.close();
  return times;
}

/** On slow 4G with nothing cached, until the field and the product's picture show. */
export async function firstVisit({ browser, ...sampling }) {
  const chosen = narrow(FIRST_VISITS, sampling);
  // As GitHub Pages serves it.
  const host = await startSite({ gzip: true, cacheControl: "max-age=600" });
  host.publish(plainSite, `/${PLAIN}`);
  const samples = await inTurns([plain, ...chosen], { ...sampling, seconds: 35 }, (screen) =>
    timeFirstVisit(browser, host, screen),
  );
  const baseline = timesOf(samples.get(plain), "ready");
  report("First visit: baseline", baseline, "ms");
  for (const screen of chosen) {
    const [what, own] = [`First visit: ${screen.name}`, samples.get(screen)];
    const note = `${showRatio(timesOf(own, "ready"), baseline)} without its picture`;
    reportRatio(what, timesOf(own, "picture"), baseline, { budget: screen.budget, note });
    if (screen.moments.answer)
      reportRatio(`${what}, an early Guess answered`, timesOf(own, "answer"), baseline);
  }
  await host.stop();
}
