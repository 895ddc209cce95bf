// How long the fair player takes in the page's worker.
import { GAMES, playerInWorker, turns } from "../support/games.js";
import { phone, spread } from "./tools.js";

/** Every decision of eight games in each rule set, with the ranking of the other moves. @param {import("./tools.js").Bench} bench */
export async function decisions(bench) {
  const { page, table } = await phone(bench, 1);
  for (const game of GAMES) {
    await table.open(`?game=${game}&seed=500001`);
    const worker = await playerInWorker(page, game);
    // The solver is done with the table by then.
    await page.waitForTimeout(7000);
    const lines = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((nth) => turns(game, `50000${nth}`)).map(({ line }) => line);
    /** @type {number[]} */
    const times = await worker.evaluate(`${JSON.stringify(lines)}.map(({ seed, moves }) => {
      const start = performance.now();
      player.advise(seed, moves.join("."));
      return performance.now() - start;
    })`);
    console.log(`${game}: a decision takes ${spread(times)}, at most ${Math.max(...times).toFixed(0)} ms`);
  }
  await page.close();
}
