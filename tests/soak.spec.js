import { expect, test } from "./support/fixtures.js";
import { chance, GAMES } from "./support/games.js";
import { COLUMNS, Model } from "./support/model.js";

const NAMES = [/^Eternal Triangle Two/, /^Eternal Triangle, one/, /^Darwin Three/, /^Eternal Triangle, classic/, /^Darwin, classic/];
const WEIGHTS = { move: 120, strayTap: 20, undo: 28, redo: 20, switch: 5, reload: 4, restart: 3 };
const ACTIONS = Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action));

/** A game's model with its undo and redo. */
class Game {
  constructor(game, seed) {
    this.model = new Model(game, seed);
    this.positions = [structuredClone(this.model.piles)];
    this.played = 0;
    this.restarted = false;
  }

  keep() {
    this.positions.splice(++this.played, Infinity, structuredClone(this.model.piles));
  }

  seek(played) {
    this.played = Math.max(0, Math.min(played, this.positions.length - 1));
    this.model.piles = structuredClone(this.positions[this.played]);
  }
}

async function soak(table, page, round) {
  const pick = chance(2026 + round);
  const games = GAMES.map((game, index) => new Game(game, `${index + 11 + 5 * round}`));
  // The solver may find a dead end at any moment, and its panel could lie over the next card to be tapped.
  await page.addInitScript(() => {
    const style = new CSSStyleSheet();
    style.replaceSync('[aria-label="End of the game"] { pointer-events: none !important }');
    document.adoptedStyleSheets = [style];
  });
  for (const game of games) {
    await table.open(`?game=${game.model.game}&seed=${game.model.seed}`);
    if (game === games[0]) await table.flip("Play safe cards", "Always select first");
    // The picker would replace a deal that was never begun by one of the chosen level.
    await table.play(game.model, "d");
    game.keep();
  }
  let game = games.at(-1);
  const actions = {
    async move() {
      const move = pick(game.model.legal());
      if (!move) return;
      await table.play(game.model, move);
      game.keep();
    },
    async strayTap() {
      const pile = pick(COLUMNS);
      await table.tap(pile, pick([...game.model.piles[pile].keys()]));
      // The first may only close that panel.
      for (const key of ["Escape", "Escape"]) await page.keyboard.press(key);
    },
    async undo() {
      // From the start, it would undo a restart. The native tests follow a game through its tries.
      if (game.played === 0 && game.restarted) return;
      game.seek(game.played - 1);
      await page.keyboard.press("u");
    },
    redo: () => (game.seek(game.played + 1), page.keyboard.press("y")),
    async switch() {
      game = pick(games);
      await table.press(/^(Eternal Triangle|Darwin)/, NAMES[games.indexOf(game)], "Close");
    },
    reload: () => table.reload(),
    async restart() {
      if (game.played > 0) Object.assign(game, { restarted: true, positions: game.positions.slice(0, 1) }).seek(0);
      // The toolbar's, since that panel has one too.
      await page.getByRole("button", { name: "Restart", exact: true }).last().tap();
      table.lastTap = { time: Date.now() };
    },
  };
  for (let count = 1; count <= 500; count++) {
    const action = pick(ACTIONS);
    await actions[action]();
    expect(await table.piles(), `action ${count}: ${action}`).toEqual(game.model.faceUp());
  }
  expect(await table.moveCount()).toBe(game.played);
}

// In rounds that can run side by side. A game is restarted long before a round ends, so a longer one would go no deeper.
// The native random test of the store takes the same logic much further; these check what is drawn.
for (const round of [0, 1]) {
  test(`after each of 500 random actions the page equals the model, round ${round + 1}`, ({ table, page }) => soak(table, page, round));
}
