// How long the coach takes in the page.
import { chance, fairDeals, patience } from "../support/games.js";
import { Model } from "../support/model.js";
import { phone, spread } from "./tools.js";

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

/** From the press of Review to the last judgement, at full speed: won and spoilt games of each level. @param {import("./tools.js").Bench} bench */
export async function review(bench) {
  const { page, table } = await phone(bench, 1);
  for (const game of ["darwin", "darwin-classic"]) {
    const deals = [...fairDeals(game)];
    const seeds = ["easy", "medium", "hard"].flatMap((level) => deals.filter(([, its]) => its === level).slice(0, 2)).map(([seed]) => seed);
    const times = [];
    for (const seed of seeds) {
      for (const moves of spoilt(game, seed)) {
        await page.goto(new URL("/blank", bench.site).href);
        await table.open(`?game=${game}&seed=${seed}#moves=${moves.join(".")}`);
        await table.press("Menu");
        const start = performance.now();
        await table.dialog.getByRole("button", { name: /^Review this game/ }).tap();
        await page.getByRole("region", { name: "Review" }).and(page.locator(":not([aria-busy])")).waitFor({ timeout: 60_000 });
        times.push(performance.now() - start);
      }
    }
    console.log(`${game}: a review takes ${spread(times)}, at most ${Math.max(...times).toFixed(0)} ms`);
  }
  await page.close();
}
