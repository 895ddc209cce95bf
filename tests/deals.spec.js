// The fair list, its levels, and arranged deals.
import { expect, test } from "./support/fixtures.js";
import { catalogue, fairDeals } from "./support/games.js";
import { Model } from "./support/model.js";
import { exported, importFile } from "./support/storage.js";
import { Table } from "./support/table.js";

const ARRANGED = "?game=darwin&seed=a1";
const CARDS = "**/darwin-arranged-*";

test("a stranger's first game is an easy one of one deck", async ({ table }) => {
  await table.open();
  await expect(table.element).toHaveAttribute("data-game", "triangle-one-deck");
  expect(fairDeals("triangle-one-deck").get(await table.seed())).toBe("easy");
});

for (const game of ["triangle", "darwin"]) {
  test(`each level of ${game} says what it means, and deals from the fair list`, async ({ table }) => {
    await table.open(`?game=${game}&seed=1`);
    for (const [level, meaning] of [["Hard", "fewer than 1 in 5"], ["Medium", "25 to 55%"], ["Easy", "at least 7 in 10"]]) {
      await table.press("Menu", "Games and deals", level);
      await expect(table.dialog).toContainText(`wins ${meaning} of these deals.Each can be won without seeing the stock.`);
      await table.press("New deal");
      expect(fairDeals(game).get(await table.seed())).toBe(level.toLowerCase());
      await expect(table.deal).toContainText(`winnable, ${level.toLowerCase()}`);
    }
  });
}

test("picking Darwin and then Hard, and closing the picker, leaves a hard Darwin deal", async ({ table }) => {
  await table.open();
  await table.press("Menu", "Games and deals", /^Darwin Three/, "Hard", "Close");
  await expect(table.element).toHaveAttribute("data-game", "darwin");
  expect(fairDeals("darwin").get(await table.seed())).toBe("hard");
});

test("a deal that is only in the released catalogue is just winnable", async ({ table }) => {
  const fair = fairDeals("triangle");
  const seed = catalogue("triangle").find((seed) => !fair.has(seed));
  await table.open(`?seed=${seed}`);
  await expect(table.deal).toHaveText(`Eternal Triangle#${seed} · winnable`);
  await expect(table.light).toHaveText("Winnable");
});

test("Any deal is a true shuffle, with the odds seeing the stock and not", async ({ table }) => {
  await table.open("?game=darwin&seed=1");
  await table.press(/^Darwin/, "Any deal");
  await expect(table.dialog).toContainText(/true shuffle.* about 7% of these if they see the stock, and about 0\.6% without seeing it/);
  await table.press("New deal");
  expect(await table.seed()).toMatch(/^\d+$/);
  expect(await table.piles()).toEqual(new Model("darwin", await table.seed()).faceUp());
});

test("the daily deal is easy on a Monday and hard on a Sunday, and changes at midnight under the open picker", async ({ table, page }) => {
  await page.clock.setFixedTime("2027-12-12T12:00");
  await table.open("?game=triangle");
  await table.press("Menu", "Games and deals", "Daily deal");
  expect(fairDeals("triangle").get(await table.seed())).toBe("hard");
  await page.clock.setFixedTime("2027-06-27T23:59");
  await table.press("Menu", "Games and deals");
  await page.clock.setFixedTime("2027-06-28T00:01");
  await table.press("Daily deal");
  expect(fairDeals("triangle").get(await table.seed())).toBe("easy");
  await expect(table.deal).toContainText("daily · winnable, easy");
});

test("an arranged deal opens by link and by name, says what it is, and is shared by name", async ({ table, page }) => {
  await page.addInitScript("navigator.share = async (data) => void (window.shared = data.url)");
  await table.open(`${ARRANGED}#moves=d`);
  expect([await table.seed(), await table.piles()]).toEqual(["a1", new Model("darwin", "a1").play("d").faceUp()]);
  await table.press("Rules");
  await expect(table.dialog).toContainText("a program arranged the face-up cards. The stock is a true shuffle, except in deals a1 to a400.");
  await table.press("Close", /^Darwin/);
  await expect(table.dialog).toContainText("A program arranged the face-up cards.");
  await page.getByLabel("Seed or link").fill(" #A2 ");
  await table.press("Open");
  expect(await table.piles()).toEqual(new Model("darwin", "a2").faceUp());
  await expect(table.deal).toContainText("#a2 arranged");
  await table.press("Share", "Rules");
  await expect(table.dialog).toContainText("a program arranged the face-up cards");
  expect(await page.evaluate("shared")).toBe(`${table.site}?game=darwin&seed=a2`);
});

test("a name that no arranged deal has is explained", async ({ table, page }) => {
  await table.open("?game=triangle&seed=a1");
  await expect(table.alerts).toContainText(/only Darwin has those.* This is Eternal Triangle #\d+ instead/);
  await table.press(/^Eternal Triangle/);
  await page.getByLabel("Seed or link").fill("?game=darwin&seed=a60000");
  await table.press("Open");
  await expect(table.dialog.getByRole("alert")).toHaveText("Darwin has no arranged deal called a60000.");
});

test.describe("when the cards do not come", () => {
  test.use({ mayLogErrors: true });

  test("a saved or imported game of an arranged deal needs none", async ({ table, context, browser }) => {
    await table.open(ARRANGED);
    await table.tap("stock");
    const [before, file] = [await table.piles(), await exported(table)];
    const elsewhere = new Table(await browser.newPage(), table.site, false);
    for (const network of [context, elsewhere.page.context()]) await network.route(CARDS, (route) => route.abort());
    await elsewhere.open();
    await importFile(elsewhere, file);
    for (const tab of [table, elsewhere]) {
      await tab.open(ARRANGED);
      expect(await tab.piles()).toEqual(before);
    }
    await elsewhere.page.close();
  });

  test("the page says that it waits, then that it failed, and the game stays until a retry works", async ({ table, page, context }) => {
    await context.route(CARDS, () => {});
    await table.open("?game=darwin&seed=5");
    await table.tap("stock");
    await page.getByRole("button", { name: "New deal" }).tap();
    await expect(table.alerts).toContainText("Fetching the cards of Darwin #a");
    await expect(table.alerts).toContainText("could not be fetched");
    expect([await table.seed(), await table.records()]).toEqual(["5", [1, 0, 0, 0]]);
    await context.unroute(CARDS);
    await table.press("Try again");
    expect(await table.seed()).toMatch(/^a\d+$/);
  });

  test("a first visit offers another game", async ({ table, page, context }) => {
    await context.route(CARDS, (route) => route.abort());
    await page.goto(table.site + ARRANGED);
    await expect(table.alerts).toContainText("The cards of Darwin #a1 could not be fetched");
    await table.press("Dismiss");
    await expect(table.element).toHaveAttribute("data-game", "triangle-one-deck");
  });
});
