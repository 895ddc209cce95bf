// How fast the page starts and answers a tap.
import { link, winning } from "../support/games.js";
import { Model } from "../support/model.js";
import { phone, quantile, spread } from "./tools.js";

/** @typedef {import("./tools.js").Bench} Bench */

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** A first and a return visit, in turn with the baseline's. @param {Bench} bench */
export async function load(bench) {
  // A stranger's first game, the largest shuffled deal, and one whose cards have to be fetched.
  for (const address of ["", "?game=darwin&seed=1", "?game=darwin"]) {
    const sides = [bench.site, bench.baseline].map((site) => ({ site, times: /** @type {Record<string, number[]>} */ ({}), shift: 0 }));
    for (let run = 0; run < 7; run++) {
      for (const side of sides) {
        const { page, devtools, number } = await phone(bench, 4);
        const note = async (/** @type {string} */ what, /** @type {string} */ expression) => (side.times[what] ??= []).push(await number(expression));
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
        await page.goto(side.site + address, { waitUntil: "commit" });
        await note("playable, first visit", "playable");
        await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200 });
        await note("frame painted", "performance.getEntriesByName('first-paint')[0].startTime");
        side.shift = Math.max(side.shift, await number("shift"));
        await page.goto(new URL("/blank", side.site).href);
        await page.goto(side.site + address, { waitUntil: "commit" });
        await note("playable, return visit", "playable");
        await page.close();
      }
    }
    for (const what of Object.keys(sides[0].times)) {
      const [now, before] = sides.map(({ times }) => quantile(times[what], 0.5));
      console.log(`${address || "plain address"}, ${what}: ${now.toFixed(0)} ms, ${(now / before).toFixed(2)} times the baseline's ${before.toFixed(0)} ms`);
    }
    console.log(`layout shift: ${sides[0].shift}`);
  }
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
