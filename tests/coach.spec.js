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

const LOST_BY_THE_KING = /moved the K♣ to an empty column. Blunder: the chance fell from \d+% to \d+%. With this stock, that lost the game.$/;

test("a review opens on the move that lost, judges as the command line does, lets the player retry, and leaves the game alone", async ({ table, page }) => {
  const rows = patience("review", careless.game, careless.seed, "--summary", ...careless.moves).split("\n").map((row) => row.split(" "));
  const [judged, [, accuracy]] = [rows.slice(0, -1), rows.at(-1)];
  const [number, made] = judged.find((row) => row[3] === "blunder");
  const whole = new Model(careless.game, careless.seed);
  await table.open(link(careless, 0));
  for (const [made, move] of careless.moves.entries()) {
    // Some cards have gone home by themselves.
    if ((await table.moveCount()) > made) whole.play(move);
    else await table.play(whole, move);
  }
  const [own, records] = [await table.piles(), await table.records()];
  await table.press("Menu", /^Review this game/);
  await expect(table.message).toHaveText(LOST_BY_THE_KING);
  await expect(table.message).toHaveText(/^You /);
  await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", "mistake");
  await expect(page.locator(".scale span")).toHaveText(["100%", "50%", "0%"]);
  await expectAccessible(page);

  await table.press(`Summary. Accuracy ${accuracy} of 100.`);
  await expect(table.message).toContainText("Moves cost more than luck did.");
  await expect(page.getByRole("note").getByRole("button").first()).toHaveText(`${number}: blunder`);
  await expectAccessible(page);
  const slider = page.getByRole("slider", { name: "Move" });
  for (const [played, , chance] of judged.slice(number - 2, Number(number) + 2)) {
    await slider.fill(played);
    await expect(slider).toHaveAttribute("aria-valuetext", new RegExp(`^Move ${played} of ${judged.length}\\.`));
    // Both round it.
    const [, percent] = (await slider.getAttribute("aria-valuetext")).match(/Chance of winning: (\d+)%\.$/);
    expect(Math.abs(percent - 100 * chance)).toBeLessThan(1);
  }
  await slider.fill(String(number - 1));
  await table.press("Why?");
  await expect(table.message).toHaveText("That took the place that the K♦ needed.");
  await expect(page.locator("[data-arrow=prevented]")).toHaveCount(1);
  await table.press("Retry from here");
  await table.play(Model.after(careless, number - 1), made);
  await expect(table.message).toHaveText(/^Not that: .* the K♦ needed.$/);
  await table.press("Try again");
  await table.play(Model.after(careless, number - 1), "8-10");
  await expect(table.message).toHaveText(/^Yes, that keeps the chance at \d+%. It frees the 4♦.$/);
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
    await expect(review.locator("[aria-live]")).toContainText("They moved the King of clubs to an empty column.");
    for (const key of ["Tab", "Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    expect(await table.piles()).toEqual(Model.after(careless, 2).faceUp());
    await review.getByRole("slider").fill("9");
    await review.getByRole("button", { name: "Why?" }).press("Enter");
    await page.keyboard.press("Enter");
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
    await expect(table.message).toHaveText(LOST_BY_THE_KING);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", mayLogErrors: true });

  test("after one visit, a review and a puzzle of another rule set work offline", async ({ table, page, host }) => {
    await table.open("?game=darwin&seed=1");
    await offlinePlay(page);
    host.down = true;
    await table.open(reviewLink);
    await expect(table.message).toHaveText(LOST_BY_THE_KING);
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

  const loses = (move) => patience("review", game, seed, ...moves, move).endsWith("blunder");
  const model = Model.after({ game, seed, moves });
  await table.play(model, model.legal().find(loses));
  await expect(table.message).toContainText("can no longer be won");
  await table.press("Show why");
  await expect(table.message).toContainText("No other way wins either.");
  await table.press("Try again");
  await table.winByHints();
  await expect(table.message).toContainText("Solved!");
  await table.press(/^Next puzzle Rating \d+ \(−\d+\)$/);
  await expect(table.message).toContainText(/^Easy puzzle (?!1\.)/);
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
