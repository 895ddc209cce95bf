import axe from "axe-core";
import { DESKTOP, expect, test } from "./support/fixtures.js";
import { link, patience, position } from "./support/games.js";
import { Model } from "./support/model.js";
import { offlinePlay } from "./support/releases.js";

const careless = position("careless");
const reviewLink = link(careless).replace("#", "&review=1#");

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run(".dock", { rules: { "target-size": { enabled: true } } }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].failureSummary}`)).toEqual([]);
}

test("a review judges as the command line does, lets the player find the better move, and leaves the game alone", async ({ table, page }) => {
  const judged = patience("review", careless.game, careless.seed, "--better", ...careless.moves).split("\n").map((row) => row.split(" "));
  const [number, made, , , better] = judged.find((row) => row[3] === "mistake");
  await table.open(link(careless, -1));
  await table.flip("Play safe cards", "Always select first");
  await table.play(Model.after(careless, -1), careless.moves.at(-1));
  const [own, records] = [await table.piles(), await table.records()];
  await table.press("Menu", /^Review this game/);
  await expect(table.message).toHaveText("Moves cost you more than luck did.");
  const points = judged.filter((row) => row[3] !== "fine").map((row) => `${row[0]}: ${row[3]}`);
  await expect(page.getByRole("note").getByRole("button")).toHaveText(points);
  await expectAccessible(page);

  const slider = page.getByRole("slider", { name: "Move" });
  for (const [played, , chance] of judged.slice(0, 12)) {
    await slider.fill(played);
    await expect(slider).toHaveAttribute("aria-valuetext", `Move ${played} of ${judged.length}. Chance of winning: ${Math.round(chance * 100)}%.`);
  }
  await table.press("Previous turning point", "Previous turning point");
  await expect(table.message).toHaveText(/^You moved the K♣ to an empty column. Mistake: from \d+% to \d+%.$/);
  await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", "mistake");
  await table.press("Find the better move");
  await table.play(Model.after(careless, number - 1), made);
  await expect(table.message).toHaveText(/^Not that: .* the K♦ needed.$/);
  await table.press("Try again");
  const model = Model.after(careless, number - 1);
  await table.play(model, better);
  await expect(table.message).toHaveText(/^Yes, that keeps \d+%. It frees the 4♦.$/);
  await table.winByHints();
  await expect(table.message).toContainText("Practice");

  await table.reload();
  await expect(page.getByRole("region", { name: "Review" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("region", { name: "Review" })).toHaveCount(0);
  expect(await table.piles()).toEqual(own);
  expect(await table.records()).toEqual(records);
});

test.describe("by keyboard", () => {
  test.use(DESKTOP);

  test("a review can be stepped through and heard, and the focus is never lost", async ({ table, page }) => {
    await table.open(reviewLink);
    const review = page.getByRole("region", { name: "Review" });
    await expect(review).toBeFocused();
    await table.settle();
    for (const key of ["Tab", "Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    expect(await table.piles()).toEqual(Model.after(careless, 2).faceUp());
    await review.getByRole("button", { name: "Next turning point" }).press("Enter");
    await review.getByRole("button", { name: "Find the better move" }).press("Enter");
    await review.getByRole("button", { name: "Show me" }).press("Enter");
    await expect(review.locator("[aria-live]")).toContainText("Instead: Move the King of diamonds from column 8 to column 10.");
    expect(await review.evaluate((element) => element.contains(document.activeElement))).toBe(true);
  });
});

test.describe(() => {
  test.use({ mayLogErrors: true });

  test("a review whose worker does not load says so, and can be tried again", async ({ table, context }) => {
    await context.route("**/worker.wasm", (route) => route.abort());
    await table.open(reviewLink);
    await expect(table.message).toContainText("The review could not run");
    await context.unroute("**/worker.wasm");
    await table.press("Try again");
    await expect(table.message).toHaveText("Moves cost you more than luck did.");
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", mayLogErrors: true });

  test("after one visit, a review and a puzzle of another rule set work offline", async ({ table, page, host }) => {
    await table.open("?game=darwin&seed=1");
    await offlinePlay(page);
    host.down = true;
    await table.open(reviewLink);
    await expect(table.message).toHaveText("Moves cost you more than luck did.");
    await table.open(`?game=triangle&seed=${patience("puzzles", "triangle").split(" ")[0]}&puzzle=1`);
    await expect(table.message).toContainText("Get every card home.");
  });
});

test("a puzzle opens by its link, says when it is lost, is solved, and returns to one's own game", async ({ table, page }) => {
  const game = "triangle-one-deck";
  const [seed, ...moves] = patience("puzzles", game, "--grade", "easy").split("\n")[0].split(" ");
  await table.open("?game=darwin&seed=1");
  await table.flip("Always select first");
  await table.tap("stock");
  await table.open(`?game=${game}&seed=${seed}&puzzle=1`);
  await expect(table.message).toContainText("Easy puzzle 1.");
  expect(await table.piles()).toEqual(Model.after({ game, seed, moves }).faceUp());
  await expectAccessible(page);

  const loses = (move) => patience("review", game, seed, ...moves, move).endsWith("mistake");
  const model = Model.after({ game, seed, moves });
  await table.play(model, model.legal().find(loses));
  await expect(table.message).toContainText("can no longer be won");
  await table.press("Start again");
  await table.winByHints();
  await expect(table.message).toContainText("Solved!");
  await table.press("Next puzzle");
  await expect(table.message).toContainText("Easy puzzle 2.");
  await table.press("Back to my game");
  await expect(table.element).toHaveAttribute("data-game", "darwin");
});

test("the stock's cards are listed in no order, unless a setting opens the stock", async ({ table, page }) => {
  const { stock } = new Model("triangle-one-deck", "1").piles;
  const [ranks, suits] = ["Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" "), { C: "clubs", S: "spades", H: "hearts", D: "diamonds" }];
  const name = (card) => `${ranks["A23456789TJQK".indexOf(card[0])]} of ${suits[card[1]]}`;
  const sorted = [..."CSHD"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit)).filter((card) => stock.includes(card));
  await table.open("?game=triangle-one-deck&seed=1");
  await table.press("Menu", "Cards in the stock");
  await expect(table.dialog.getByRole("listitem")).toHaveText(sorted.map((card) => `${name(card)}: 1`));
  await table.press("Close");
  await expect(page.locator("[data-in=stock]")).toHaveCount(0);
  await table.flip("Open stock");
  await expect(page.locator("[data-in=stock]")).toHaveAttribute("data-card", stock[0]);
  await table.press("Menu", "Cards in the stock");
  await expect(table.dialog.getByRole("listitem")).toHaveText(stock.map(name));
});
