// How fast the page starts and answers a tap.
import { link, winning } from "../support/games.js";
import { Model } from "../support/model.js";
import { phone, quantile, spread } from "./tools.js";

/** @typedef {import("./tools.js").Bench} Bench */

/** In bytes a second. */
const NETWORKS = {
  "9 Mbit/s": { offline: false, latency: 60, downloadThroughput: 1_125_000, uploadThroughput: 200_000 },
  "1.6 Mbit/s": { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 },
};
const ROUNDS = Number(process.env.ROUNDS ?? 9);

/** @typedef {(what: string, time: number) => void} Note */

/** Measures this site and the baseline in turn, and prints the medians. @param {Bench} bench @param {(site: string, note: Note) => Promise<void>} measure */
async function inTurn(bench, measure) {
  const sides = [bench.site, bench.baseline].map((site) => ({ site, times: /** @type {Record<string, number[]>} */ ({}) }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { site, times } of round % 2 ? sides.toReversed() : sides) await measure(site, (what, time) => (times[what] ??= []).push(time));
  }
  for (const what of Object.keys(sides[0].times)) {
    const [now, before] = sides.map(({ times }) => quantile(times[what], 0.5));
    console.log(`${what}: ${now.toFixed(0)} ms, ${(now / before).toFixed(2)} times the baseline's ${before.toFixed(0)} ms`);
  }
}

/** A stranger's first game, and the largest deal. */
const ADDRESSES = { "the plain address": "", Darwin: "?game=darwin&seed=1" };

/** The first card of a first visit. @param {Bench} bench */
export async function load(bench) {
  let shift = 0;
  for (const [network, conditions] of Object.entries(NETWORKS)) {
    for (const [name, address] of Object.entries(ADDRESSES)) {
      await inTurn(bench, async (site, note) => {
        const { page, devtools, number } = await phone(bench, 4);
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", conditions);
        await page.goto(site + address, { waitUntil: "commit" });
        note(`${name} at ${network}, first card`, await number("playable"));
        note(`${name} at ${network}, frame`, await number("performance.getEntriesByName('first-paint')[0].startTime"));
        if (site === bench.site) shift = Math.max(shift, await number("shift"));
        await page.close();
      });
    }
  }
  console.log(`layout shift: ${shift}`);
}

/** The first card of a return visit, from the service worker's cache. @param {Bench} bench */
export async function revisit(bench) {
  for (const [name, address] of Object.entries(ADDRESSES)) {
    await inTurn(bench, async (site, note) => {
      const { page, devtools, number } = await phone(bench, 1);
      await page.goto(site + address);
      await page.locator("[data-offline=ready]").waitFor({ state: "attached", timeout: 120_000 });
      await page.goto(new URL("/blank", site).href);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.goto(site + address, { waitUntil: "commit" });
      note(`${name}, return visit`, await number("playable"));
      await page.close();
    });
  }
}

/** @typedef {{name: string, pid: number, tid: number, tts?: number}} TraceEvent `tts` is the thread's own clock, in microseconds. */

/** The page's own processor time until the first card, at full speed. Other work on the machine hardly changes it. @param {Bench} bench */
export async function startup(bench) {
  for (const [name, address] of Object.entries(ADDRESSES)) {
    await inTurn(bench, async (site, note) => {
      const { page, number } = await phone(bench, 1);
      await page.addInitScript("playable.then(() => console.timeStamp())");
      for (const visit of ["first", "return"]) {
        await page.goto(new URL("/blank", site).href);
        await bench.browser.startTracing(page, { categories: ["toplevel", "devtools.timeline"] });
        await page.goto(site + address, { waitUntil: "commit" });
        await number("playable");
        /** @type {TraceEvent[]} */
        const events = JSON.parse(`${await bench.browser.stopTracing()}`).traceEvents;
        const end = /** @type {TraceEvent} */ (events.find((event) => event.name === "TimeStamp"));
        const clocks = events.flatMap(({ pid, tid, tts }) => (pid === end.pid && tid === end.tid ? (tts ?? []) : []));
        note(`${name}, ${visit} visit, processor time`, ((end.tts ?? NaN) - Math.min(...clocks)) / 1000);
        if (visit === "first") await page.locator("[data-offline=ready]").waitFor({ state: "attached", timeout: 120_000 });
      }
      await page.close();
    });
  }
}

/** From a tap on a button to its dialog's painting, as soon as a first visit has its cards. @param {Bench} bench */
export async function dialogs(bench) {
  await inTurn(bench, async (site, note) => {
    const { page, devtools, number } = await phone(bench, 4);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", NETWORKS["9 Mbit/s"]);
    await page.goto(site, { waitUntil: "commit" });
    await number("playable");
    for (const name of ["Menu", "Rules"]) {
      await page.evaluate("awaitDialog()");
      await page.getByRole("button", { name, exact: true }).tap();
      note(`opening ${name}`, await number("opened"));
      await page.getByRole("button", { name: "Close" }).tap();
    }
    await page.close();
  });
}

/** Each move is made in turn here and in the baseline. @param {Bench} bench */
export async function tap(bench) {
  const line = winning("darwin");
  for (const thinking of [false, true]) {
    const sides = [];
    for (const site of [bench.site, bench.baseline]) {
      const side = { ...(await phone({ ...bench, site }, 4)), model: new Model(line.game, line.seed) };
      await side.table.open(link(line, 0));
      await side.table.flip("Play safe cards", "Always select first", ...(thinking ? [] : ["Show if it is winnable"]));
      await side.page.waitForTimeout(1500);
      await side.page.evaluate("taps.length = 0");
      sides.push(side);
    }
    // An endless search in slices, so that a solver is busy at every tap.
    if (thinking) await sides[0].page.workers()[0].evaluate("setInterval(() => wasm_bindgen.search('darwin', '500001', 20000))");
    for (const [index, move] of line.moves.slice(0, 60).entries()) {
      for (const { page, table, model } of index % 2 ? sides.toReversed() : sides) await table.play(model, move).then(() => page.waitForTimeout(400));
    }
    const [now, before] = await Promise.all(sides.map(({ numbers }) => numbers("taps")));
    const ratio = (quantile(now, 0.5) / quantile(before, 0.5)).toFixed(2);
    console.log(`tap to paint, solver ${thinking ? "thinking" : "resting"}: ${spread(now)}, ${ratio} times the baseline's median`);
    await Promise.all(sides.map(({ page }) => page.close()));
  }
}
