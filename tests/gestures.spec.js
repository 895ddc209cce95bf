import { DESKTOP, expect, test } from "./support/fixtures.js";
import { link, position } from "./support/games.js";
import { pointer } from "./support/pointer.js";

// The 3 of spades on top of column 9 goes on the 4 of hearts on top of column 4.
const DEAL = "?seed=1";

for (const kind of ["touch", "mouse", "pen"]) {
  test(`a card is dragged by ${kind}, and may be dropped a little wide`, async ({ table, page }) => {
    await table.open(DEAL);
    const hand = await pointer(page, kind);
    const target = await table.point("4", 3);
    const wide = { x: target.x + 28, y: target.y + 120 };
    await hand.carry(await table.point("9", 8), wide);
    await expect(table.card("9", 8)).toHaveClass(/dragged/);
    await expect(table.card("4", 3)).toHaveClass(/destination/);
    await hand.up(wide);
    await expect(table.card("4", 4)).toHaveAttribute("data-card", "3S");
  });
}

test("a refused or cancelled drag goes back", async ({ table, page }) => {
  await table.open(DEAL);
  const [hand, start] = [await pointer(page, "touch"), await table.point("9", 8)];
  await hand.carry(start, await table.point("7", 6));
  await hand.up();
  await expect(table.message).toHaveText("Only a red Jack goes on the Queen of clubs.");
  await hand.carry(start, await table.point("4", 3));
  await hand.cancel();
  await expect.poll(() => table.point("9", 8)).toEqual(start);
  expect(await table.moveCount()).toBe(0);
});

test("fast taps do not zoom the page, and a pinch does", async ({ table, page }) => {
  await table.open(DEAL);
  const { browser } = await pointer(page, "touch");
  for (const at of [await table.point("stock"), { x: 60, y: 500 }, { x: 260, y: 24 }]) {
    await browser.send("Input.synthesizeTapGesture", { ...at, tapCount: 2, gestureSourceType: "touch" });
  }
  expect(await page.evaluate("visualViewport.scale")).toBe(1);
  const fingers = (apart) => [{ x: 250 - apart, y: 150, id: 0 }, { x: 250 + apart, y: 150, id: 1 }];
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
  for (const apart of [40, 60, 80, 100, 120]) await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
  await expect.poll(() => page.evaluate("visualViewport.scale")).toBeGreaterThan(1.2);
});

test("a tap may slip, and fast taps on the stock all count", async ({ table, page }) => {
  await table.open(DEAL);
  const [hand, start] = [await pointer(page, "touch"), await table.point("9", 8)];
  await hand.drag(start, { x: start.x + 12, y: start.y });
  await expect(table.card("4", 4)).toHaveAttribute("data-card", "3S");
  await hand.taps(await table.point("stock"), 4);
  expect((await table.piles()).waste).toHaveLength(4);
});

for (const kind of ["touch", "mouse"]) {
  test(`a double tap by ${kind} plays one card`, async ({ table, page }) => {
    await table.open("?seed=636");
    await table.flip("Play safe cards");
    const [hand, queen] = [await pointer(page, kind), await table.point("3", 2)];
    hand.pause(60_000);
    await hand.taps(queen, 2);
    expect((await table.piles())[3]).toEqual(["JD", "9S"]);
    await hand.taps(queen, 1);
    expect((await table.piles())[3], "the card under it could move").toEqual(["JD"]);
  });
}

test("a double tap on a dialog's button never reaches the table", async ({ table, page }) => {
  await table.open(DEAL);
  const [hand, stock] = [await pointer(page, "touch"), await table.point("stock")];
  await table.press("Pause");
  const resume = await table.dialog.getByRole("button", { name: "Resume" }).boundingBox();
  const overStock = { x: stock.x, y: Math.max(stock.y, resume.y + 8) };
  await hand.taps(overStock, 2);
  await expect(table.dialog).toBeHidden();
  expect(await table.moveCount()).toBe(0);
  await hand.taps(overStock, 1);
  expect(await table.moveCount()).toBeGreaterThan(0);
});

test("the right button or Escape cancels a drag", async ({ table, page }) => {
  await table.open(DEAL);
  const [hand, start, target] = [await pointer(page, "mouse"), await table.point("9", 8), await table.point("4", 3)];
  for (const cancel of [() => hand.rightClick(target), () => page.keyboard.press("Escape")]) {
    await hand.carry(start, target);
    await expect(table.card("9", 8)).toHaveClass(/dragged/);
    await cancel();
    await hand.up(target);
    expect([await table.moveCount(), await table.point("9", 8)]).toEqual([0, start]);
  }
});

test.describe("on a table that scrolls", () => {
  test.use({ viewport: { width: 375, height: 500 } });
  const scrolled = (table) => table.element.evaluate((element) => element.scrollTop);

  test("a steep drag works down and up, other strokes scroll, and the view follows a card", async ({ table, page }) => {
    await table.open(link(position("tallColumn")));
    await table.flip("Play safe cards");
    const hand = await pointer(page, "touch");
    const [eight, space] = [await table.point("8", 3), await table.point("9")];
    await hand.drag(eight, { x: space.x, y: eight.y + 130 });
    expect((await table.piles())[9]).toEqual(["8S"]);

    await hand.drag({ x: 30, y: 340 }, { x: 30, y: 150 });
    const end = await scrolled(table);
    expect(end).toBeGreaterThan(20);
    const last = (await table.piles())[3].length - 1;
    const two = await table.card("3", last).boundingBox();
    await hand.drag({ x: two.x + 15, y: two.y + 20 }, { x: two.x + 25, y: (await table.point("f4")).y });
    expect((await table.piles()).f12).toEqual(["AD", "2D"]);

    await table.element.evaluate((element) => element.scrollTo(0, 0));
    await table.press("Undo");
    expect([(await table.piles())[3][last], await scrolled(table)]).toEqual(["2D", end]);
  });
});

test("of twin foundations the touched one gives its card, and Finish outlasts a refusal", async ({ table, page }) => {
  await table.open(link(position("twinFoundations")));
  await table.tap("stock");
  await expect(table.message).toContainText("The stock is empty");
  await expect(page.getByRole("button", { name: "Finish" })).toBeVisible();

  const [hand, piles] = [await pointer(page, "touch"), await table.piles()];
  expect([piles.f3.at(-1), piles.f4.at(-1)]).toEqual(["8S", "8S"]);
  const column = Object.keys(piles).find((pile) => /^\d/.test(pile) && /9[HD]/.test(piles[pile].at(-1)));
  const [touched, target] = [await table.card("f3", 7).elementHandle(), await table.point(column, piles[column].length - 1)];
  await hand.carry(await table.point("f3", 7), target);
  await expect(table.card("f3", 7)).toHaveClass(/dragged/);
  await expect(table.card("f4", 7)).not.toHaveClass(/dragged/);
  await hand.up(target);
  expect(await touched.getAttribute("data-in")).toBe(column);
});

async function expectRelativesOfTheJack(table) {
  const faces = (mark) => table.page.locator(`[data-card].${mark}`).evaluateAll((cards) => cards.map((card) => card.dataset.card));
  await expect(table.card("4", 0)).toHaveClass(/peeked/);
  expect([await faces("twin"), await faces("parent")]).toEqual([["JC"], ["QH"]]);
}

test("holding a covered card lifts it and marks its twins and parents", async ({ table, page }) => {
  await table.open(DEAL);
  const hand = await pointer(page, "touch");
  await hand.down(await table.point("4", 0));
  await expectRelativesOfTheJack(table);
  hand.pause(500);
  await hand.up();
  await expect(page.locator(".peeked, .refused")).toHaveCount(0);
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("hovering does the same, and a click still plays", async ({ table, page }) => {
    await table.open(DEAL);
    const { x, y } = await table.point("4", 0);
    await page.mouse.move(x, y);
    await expectRelativesOfTheJack(table);
    await table.card("9", 8).click({ delay: 600 });
    await expect(table.card("4", 4)).toHaveAttribute("data-card", "3S");
  });
});
