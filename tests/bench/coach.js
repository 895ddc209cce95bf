// How long the coach takes in the page.
import { chance, fairDeals, GAMES, patience } from "../support/games.js";
import { Model } from "../support/model.js";
import { phone, spread } from "./tools.js";

const PAST_THE_TAP_GUARD_MS = 400;

/** The fair player's game up to a point, and random moves after that, as a lost game has. @param {string} game @param {string} seed */
function spoilt(game, seed) {
  const [pick, model] = [chance(seed.length), new Model(game, seed)];
  const line = patience("play", game, seed, 1, "--ms", 100, "--no-clock").split(" ").slice(3);
  const moves = line.slice(0, Math.floor(line.length / 2));
  moves.forEach((move) => model.play(move));
  while (moves.length < line.length && model.legal().length) {
    moves.push(pick(model.legal()));
    model.play(moves[moves.length - 1]);
  }
  return [line, moves];
}

/**
 * From the press of Review to its first figures and to its last, at full speed, and then the memory of both workers:
 * won and spoilt games of each rule set.
 * @param {import("./tools.js").Bench} bench
 */
export async function review(bench) {
  const { page, table } = await phone(bench, 1);
  const region = page.getByRole("region", { name: "Review" });
  for (const game of GAMES) {
    const deals = [...fairDeals(game)];
    const seeds = ["medium", "hard"].flatMap((level) => deals.filter(([, its]) => its === level).slice(0, 1)).map(([seed]) => seed);
    const [first, last, memory] = /** @type {number[][]} */ ([[], [], []]);
    for (const seed of seeds) {
      for (const moves of spoilt(game, seed)) {
        await page.goto(new URL("/blank", bench.site).href);
        await table.open(`?game=${game}&seed=${seed}#moves=${moves.join(".")}`);
        await table.press("Menu");
        await page.waitForTimeout(PAST_THE_TAP_GUARD_MS);
        const start = performance.now();
        await table.dialog.getByRole("button", { name: /^Review this game/ }).tap();
        await page.waitForFunction(() => document.querySelector("polyline")?.getAttribute("points"));
        first.push(performance.now() - start);
        await region.and(page.locator(":not([aria-busy])")).waitFor({ timeout: 60_000 });
        last.push(performance.now() - start);
        const bytes = await Promise.all(page.workers().map((worker) => worker.evaluate("started.then(({ memory }) => memory.buffer.byteLength)")));
        memory.push(bytes.map(Number).reduce((sum, more) => sum + more) / 1e6);
      }
    }
    const most = (/** @type {number[]} */ values) => Math.max(...values).toFixed(0);
    console.log(`${game}: first figures in ${spread(first)}; final in ${spread(last)}, at most ${most(last)} ms; workers at most ${most(memory)} MB`);
  }
  await page.close();
}
