import { expect, test } from "./support/fixtures.js";
import { link, turns } from "./support/games.js";
import { Model } from "./support/model.js";

// Whoever only draws, and sends home what can go, is stuck in this deal with 12 cards home.
const [GAME, SEED, CARELESS] = ["darwin", "500000047", 12];
const ADDRESS = link({ game: GAME, seed: SEED, moves: [] });
const goesHome = (move) => move.endsWith("-f");

test("a true shuffle of Darwin is played for cards home, against the fair player", async ({ table }) => {
  const fairLine = turns(GAME, SEED).flatMap((turn) => turn.plan);
  const goal = fairLine.filter(goesHome).length;
  await table.open(ADDRESS);
  await expect(table.deal).toContainText(`0 home, goal ${goal}`);
  await expect(table.spoken).toContainText(`Goal: get ${goal} cards home`);
  await table.press("Skip the guide");
  await expect(table.message).toHaveText(`Goal: get ${goal} cards home, as our program did.`);
  await table.flip("Play safe cards");

  const model = new Model(GAME, SEED);
  while (model.legal().length) await table.play(model, model.legal().find(goesHome) ?? "d");
  await expect(table.deal).toContainText(`${CARELESS} home, goal ${goal}`);
  const verdict = [`Our program got ${goal} home, not seeing the stock. You got ${goal - CARELESS} fewer.`, `Your personal best is ${CARELESS} home.`];
  await expect(table.ending.getByRole("listitem")).toHaveText(verdict);
  await table.reload();
  await expect(table.ending.getByRole("listitem")).toHaveText(verdict);

  await table.press("Undo");
  await expect(table.light).toHaveText("Cannot be won");
  await expect(table.ending).toBeHidden();
  await expect(table.message, "nothing urges another deal while there are cards to play for").toBeHidden();

  await table.press("Restart");
  const again = new Model(GAME, SEED);
  for (const move of fairLine.slice(0, fairLine.findLastIndex(goesHome) + 1)) await table.play(again, move);
  await expect(table.message.or(table.ending).filter({ hasText: /Goal met!|just as many/ })).toBeVisible();
  await table.press("Undo");
  await expect(table.deal).toContainText(`${goal - 1} home, goal ${goal}`);
  await table.press("Menu", "Records");
  const rows = table.dialog.getByRole("table", { name: "Any deal: cards home" }).getByRole("row");
  await expect(rows).toHaveText([`Best without help${goal}`, "Best with help–", "Matched our program1 of 1"]);
});

test.describe("without the worker", () => {
  test.use({ mayLogErrors: true });

  test("no goal is claimed until it is back", async ({ table, context }) => {
    await context.route("**/worker.wasm", (route) => route.abort());
    await table.open(ADDRESS);
    await expect(table.light).toHaveText("Advice unavailable");
    await expect(table.deal).toHaveText(`Darwin#${SEED}`);
    await context.unroute("**/worker.wasm");
    await expect(table.deal).toContainText(/0 home, goal \d+/);
  });
});
