// How the solver does in the page.
import { catalogue, chance, GAMES, link, patience } from "../support/games.js";
import { Model } from "../support/model.js";
import { phone, spread } from "./tools.js";

/** @typedef {import("./tools.js").Bench} Bench */

/** Resolves with the milliseconds from the next press until `selector` matches, or with -1 after `limit`. */
const TIMER = `window.until = (selector, limit) => new Promise((done) => {
  const start = ({ timeStamp }) => {
    const check = () => document.querySelector(selector) && afterPaint(() => done(performance.now() - timeStamp));
    new MutationObserver(check).observe(document.body, { attributes: true, childList: true, subtree: true });
    setTimeout(() => done(-1), limit);
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, start, { once: true, capture: true });
})`;

/** @param {Bench} bench */
export async function hint(bench) {
  const { page, table, number } = await phone(bench, 4);
  await page.addInitScript(TIMER);
  const times = [];
  for (const game of GAMES) {
    await table.open(`?game=${game}`);
    await page.locator(".light.winnable").waitFor();
    for (let hints = 0; hints < 12; hints++) {
      await page.waitForTimeout(hints ? 400 : 1000);
      await page.evaluate("void (window.timed = until('.hinted', 5000))");
      await table.press("Hint");
      times.push(await number("timed"));
      await table.press("Hint");
    }
  }
  console.log(`hint on the known line: ${spread(times)}`);
  await page.close();
}

/** The line that the page's hints follow. @param {import("../support/table.js").Table} table */
async function knownLine(table) {
  await table.page.waitForFunction("window.line");
  return /** @type {string[]} */ (await table.page.evaluate("line"));
}

/** One random legal move off the line, at a random point of it. @param {Bench} bench */
export async function recovery(bench) {
  const pick = chance(4);
  for (const game of GAMES) {
    const { page, table, number } = await phone(bench, 1);
    await page.addInitScript(`${TIMER};
      const listen = Worker.prototype.addEventListener;
      Worker.prototype.addEventListener = function (...rest) {
        listen.call(this, "message", ({ data }) => (window.line ??= data.finding?.Outlook?.verdict.Winnable));
        listen.apply(this, rest);
      }`);
    const seeds = catalogue(game);
    const tally = { winnable: 0, lost: 0, open: 0 };
    const positions = Number(process.env.POSITIONS ?? 50);
    for (let trial = 0; trial < positions; trial++) {
      const seed = pick(seeds);
      await page.goto(new URL("/blank", bench.site).href);
      await page.evaluate("localStorage.clear(), void indexedDB.deleteDatabase('patience')");
      await table.open(`?game=${game}&seed=${seed}`);
      const line = { game, seed, moves: await knownLine(table) };
      let [played, move] = [0, ""];
      while (!move) {
        played = pick([...line.moves.keys()]);
        move = pick(Model.after(line, played).legal().filter((legal) => legal !== line.moves[played]));
      }
      // With the light off, the position is reached without a search; Redo then plays the move.
      await table.flip("Show if it is winnable");
      await table.open(link({ ...line, moves: [...line.moves.slice(0, played), move] }));
      await table.press("Undo");
      await table.flip("Show if it is winnable");
      await page.evaluate("void (window.timed = until('.light:is(.winnable, .lost)', 2000))");
      await page.keyboard.press("y");
      const proved = (await number("timed")) >= 0;
      if ((await table.moveCount()) !== played + 1) throw new Error("The move off the line was not played");
      tally[!proved ? "open" : (await table.light.textContent()) === "Cannot be won" ? "lost" : "winnable"]++;
    }
    const share = Math.round((100 * (positions - tally.open)) / positions);
    console.log(`${game}: ${share}% proved within 2 s (${tally.winnable} winnable, ${tally.lost} lost, ${tally.open} open)`);
    await page.close();
  }
}

/** The same searches, node for node, in the worker and in the native tool. @param {Bench} bench */
export async function wasm(bench) {
  const { page, table } = await phone(bench, 1);
  await table.open();
  await page.locator(".light.winnable").waitFor();
  const [first, nodes] = [600_001, 300_000];
  for (const game of GAMES) {
    // About a second's work: most deals of the others are soon decided.
    const count = game === "darwin" ? 10 : 100;
    const searches = `for (let seed = ${first}; seed < ${first + count}; seed++) wasm_bindgen.search("${game}", "" + seed, ${nodes})`;
    const time = async (/** @type {() => unknown} */ work) => {
      const start = performance.now();
      await work();
      return performance.now() - start;
    };
    const [native, inWorker] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let round = 0; round < 3; round++) {
      native.push(await time(() => patience("solve", game, first, count, "--nodes", nodes)));
      inWorker.push(await time(() => page.workers()[0].evaluate(searches)));
    }
    console.log(`${game}: wasm runs at ${Math.round((100 * Math.min(...native)) / Math.min(...inWorker))}% of native speed`);
  }
  await page.close();
}

/** Searches that use all their time, then a whole game. A wasm memory never shrinks. @param {Bench} bench */
export async function memory(bench) {
  const { page, table } = await phone(bench, 1);
  await table.open("?game=darwin&seed=500001");
  const report = async (/** @type {string} */ when) => {
    const bytes = await page.workers()[0].evaluate("started.then(({ memory }) => memory.buffer.byteLength)");
    console.log(`worker memory after ${when}: ${(Number(bytes) / 1e6).toFixed(0)} MB`);
  };
  for (let draws = 0; draws < 4; draws++) await page.waitForTimeout(7000).then(() => table.tap("stock"));
  await table.press("New deal");
  await table.winByHints();
  await report("four long searches and a whole game");
  for (const game of GAMES) await page.workers()[0].evaluate(`wasm_bindgen.search("${game}", "500001", 2e7)`);
  await report("20 million nodes in each rule set");
  await page.close();
}
