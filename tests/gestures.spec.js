import { DESKTOP, expect, test } from "./support/fixtures.js";

// The 3 of spades on top of column 9 goes on the 4 of hearts on top of column 4.
const DEAL = "?seed=1";

/** Down, move and up, for each kind of pointer. */
async function pointer(page, kind) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  const mouse = (type, point) =>
    browser.send("Input.dispatchMouseEvent", { type, ...point, button: "left", buttons: 1, clickCount: 1, pointerType: kind });
  const [down, move, up] =
    kind === "touch"
      ? [(at) => touch("touchStart", [at]), (at) => touch("touchMove", [at]), () => touch("touchEnd", [])]
      : [(at) => mouse("mousePressed", at), (at) => mouse("mouseMoved", at), (at) => mouse("mouseReleased", at)];
  async function carry(from, to) {
    await down(from);
    for (const part of [0.25, 0.5, 0.75, 1]) await move({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  }
  return { down, up, carry, cancel: () => touch("touchCancel", []), browser };
}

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

async function expectRelativesOfTheJack(table) {
  const faces = (mark) => table.page.locator(`.card.${mark}`).evaluateAll((cards) => cards.map((card) => card.dataset.card));
  await expect(table.card("4", 0)).toHaveClass(/peeked/);
  expect([await faces("twin"), await faces("parent")]).toEqual([["JC"], ["QH"]]);
}

test("holding a covered card lifts it and marks its twins and parents", async ({ table, page }) => {
  await table.open(DEAL);
  const hand = await pointer(page, "touch");
  await hand.down(await table.point("4", 0));
  await expectRelativesOfTheJack(table);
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
