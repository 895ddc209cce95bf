import { expect, test } from "./support/fixtures.js";
import { advise, adviseInWorker, GAMES, turns } from "./support/games.js";

test("the fair player answers in the browser as it does natively, from the model of its rule set alone", async ({ table, page, context }) => {
  const models = [];
  context.on("request", (request) => models.push(...(request.url().match(/models\/.*/) ?? [])));
  for (const game of GAMES) {
    await table.open(`?game=${game}&seed=500001`);
    await expect.poll(() => adviseInWorker(page, { game, seed: "500001", moves: [] })).toBe(advise(game, "500001"));
    expect(models.splice(0)).toEqual([`models/${game}.bin`]);
    // Each later plan must be the one that the native game went on with.
    for (const { line, plan } of turns(game, "500001").filter((_, turn) => turn % 4 === 1)) {
      expect((await adviseInWorker(page, line)).split(" ").slice(1)).toEqual(plan);
    }
  }
});

test.describe(() => {
  test.use({ mayLogErrors: true });

  test("a hint does not need the model, which is fetched again after a failure", async ({ table, page, context }) => {
    const lostDeal = { game: "triangle-one-deck", seed: "808874917", moves: [] };
    await context.route("**/models/*", (route) => route.fulfill({ status: 503 }));
    const refused = context.waitForEvent("response", (response) => response.url().includes("models/"));
    await table.open(`?game=${lostDeal.game}&seed=${lostDeal.seed}`);
    await refused;
    await table.press("Hint");
    await expect(table.message).toContainText("a guess");
    expect(await adviseInWorker(page, lostDeal)).toBeUndefined();

    await context.unroute("**/models/*");
    await table.press("Hint");
    await expect.poll(() => adviseInWorker(page, lostDeal)).toBe(advise(lostDeal.game, lostDeal.seed));
  });
});
