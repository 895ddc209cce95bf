import { expect, test } from "./support/fixtures.js";
import { advise, GAMES, playerInWorker, turns } from "./support/games.js";

test("the fair player answers in the browser as it does natively, from the model of its rule set alone", async ({ table, page, context }) => {
  const models = [];
  context.on("request", (request) => models.push(...(request.url().match(/models\/.*/) ?? [])));
  for (const game of GAMES) {
    await table.open(`?game=${game}&seed=500001`);
    await expect(table.light).not.toHaveText("Checking");
    await expect.poll(() => models).toEqual([`models/${game}.bin`]);
    const worker = await playerInWorker(page, game);
    const adviseInWorker = async (moves) => worker.evaluate(`player.advise("500001", "${moves.join(".")}")`);
    expect(await adviseInWorker([])).toBe(advise(game, "500001"));
    // Each later plan must be the one that the native game went on with.
    for (const { line, plan } of turns(game, "500001").filter((_, turn) => turn % 4 === 1)) {
      expect((await adviseInWorker(line.moves)).split(" ").slice(1)).toEqual(plan);
    }
    models.length = 0;
  }
});

test.describe(() => {
  test.use({ mayLogErrors: true });

  test("a hint does not need the model, which is fetched again after a failure", async ({ table, context }) => {
    await context.route("**/models/*", (route) => route.fulfill({ status: 503 }));
    const refused = context.waitForEvent("response", (response) => response.url().includes("models/"));
    await table.open("?game=darwin&seed=500001");
    await refused;
    await table.press("Hint");
    await expect(table.message).toContainText("a guess");
    await expect(table.light).toHaveText("Not sure");

    await context.unroute("**/models/*");
    await expect(table.light).toHaveText("Slim chance");
  });
});
