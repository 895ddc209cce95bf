// How fast the page starts and answers a tap.
import { link, winning } from "../support/games.js";
import { Model } from "../support/model.js";
import { phone, quantile, spread } from "./tools.js";

/** @typedef {import("./tools.js").Bench} Bench */

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** @param {Bench} bench */
export async function load(bench) {
  /** @type {Record<string, number[]>} */
  const times = { "frame painted": [], "playable, cold": [], "playable, return visit": [] };
  let shift = 0;
  for (let run = 0; run < 7; run++) {
    const { page, devtools, number } = await phone(bench, 4);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await page.goto(`${bench.site}?game=darwin`, { waitUntil: "commit" });
    times["playable, cold"].push(await number("playable"));
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200 });
    times["frame painted"].push(await number("performance.getEntriesByName('first-paint')[0].startTime"));
    shift = Math.max(shift, await number("shift"));
    await page.goto(new URL("/blank", bench.site).href);
    await page.goto(`${bench.site}?game=darwin`, { waitUntil: "commit" });
    times["playable, return visit"].push(await number("playable"));
    await page.close();
  }
  for (const [name, values] of Object.entries(times)) console.log(`${name}: ${spread(values)}`);
  console.log(`layout shift: ${shift}`);
}

/** @param {Bench} bench */
export async function tap(bench) {
  const line = winning("darwin");
  for (const thinking of [false, true]) {
    const { page, table, numbers } = await phone(bench, 4);
    await table.open(link(line, 0));
    await table.flip("Play safe cards", "Always select first", "Show if it is winnable");
    if (thinking) {
      // An endless search in slices, so that the solver is busy at every tap.
      await page.workers()[0].evaluate("setInterval(() => wasm_bindgen.search('darwin', '500001', 20000))");
    }
    await page.waitForTimeout(1500);
    await page.evaluate("taps.length = 0");
    const model = new Model(line.game, line.seed);
    for (const move of line.moves.slice(0, 100)) {
      await table.play(model, move);
      await page.waitForTimeout(300);
    }
    console.log(`tap to paint, solver ${thinking ? "thinking" : "resting"}: ${spread(await numbers("taps"))}`);
    await page.close();
  }
}

/** Against none: 10,000 finished games and a game of 5,000 moves. @param {Bench} bench */
export async function storage(bench) {
  const line = winning("darwin");
  // The first position of the line at which a card can go back and forth.
  const loop = (/** @type {number} */ count) => {
    const there = Model.after(line, count).legal().filter((move) => /^\d+-\d+$/.test(move));
    const back = (/** @type {string} */ move) => move.split("-").reverse().join("-");
    return there.map((move) => [move, back(move)]).find(([move, home]) => Model.after(line, count).play(move).legal().includes(home));
  };
  const played = line.moves.findIndex((_, count) => loop(count));
  const sides = [];
  for (const full of [false, true]) {
    const side = { ...(await phone(bench, 4)), starts: /** @type {number[]} */ ([]), moves: /** @type {number[]} */ ([]) };
    const moves = [...line.moves.slice(0, played), ...Array(full ? 2500 : 0).fill(loop(played)).flat()];
    await side.table.open(link({ ...line, moves }));
    await side.table.flip("Show if it is winnable");
    await side.table.tap("stock");
    await side.page.evaluate((count) => {
      for (let id = 1; id <= count; id++) {
        const record = { id, game: "darwin", seed: `${id}`, started: id, daily: null, win: { ms: 900_000, moves: 380, helped: false } };
        localStorage.setItem(`patience.record.${id}`, JSON.stringify({ version: 1, records: [record] }));
      }
    }, full ? 10_000 : 0);
    sides.push(side);
  }
  for (let round = 0; round < 7; round++) {
    for (const { page, table, number, numbers, starts, moves } of sides) {
      await page.reload({ waitUntil: "commit" });
      starts.push(await number("playable"));
      await page.waitForTimeout(1500);
      for (let draws = 0; draws < 5; draws++) await table.tap("stock").then(() => page.waitForTimeout(300));
      moves.push(...(await numbers("taps")));
    }
  }
  for (const kind of /** @type {const} */ (["starts", "moves"])) {
    const [none, full] = sides.map((side) => quantile(side[kind], 0.5));
    console.log(`${kind} with full storage: ${(full / none).toFixed(2)} times as long (${full.toFixed(0)} ms against ${none.toFixed(0)} ms)`);
  }
  await Promise.all(sides.map(({ page }) => page.close()));
}
