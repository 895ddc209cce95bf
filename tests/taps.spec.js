// A tap does only what was meant.
import { expect, test } from "./support/fixtures.js";
import { pointer } from "./support/pointer.js";

const centre = async (locator) => {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Each tap waits for the page to answer the one before, as a finger does. Their times are those of a double tap. */
async function doubleTap(page, kind, at, between) {
  const hand = await pointer(page, kind);
  hand.pause(1000);
  for (const then of [between, async () => {}]) {
    await hand.down(at);
    hand.pause(40);
    await hand.up(at);
    await then();
    hand.pause(120);
  }
}

for (const kind of ["touch", "mouse"]) {
  test(`a double tap by ${kind} on Resume presses nothing under it`, async ({ table, page }) => {
    await table.open("?seed=1");
    await table.tap("stock");
    for (const name of ["Hint", "Undo"]) {
      const under = await centre(button(page, name));
      await table.press("Pause");
      // Where Resume lies depends on the screen, so it is put over each in turn.
      await button(table.dialog, "Resume").evaluate((resume, { x, y }) => (resume.style.cssText = `position:fixed;left:${x - 30}px;top:${y - 20}px;margin:0`), under);
      await doubleTap(page, kind, under, () => expect(table.dialog).toBeHidden());
      await expect(page.locator(".hinted")).toHaveCount(0);
      expect(await table.moveCount()).toBe(2);
    }
  });
}

test("a double tap that opens or changes a dialog presses nothing in it", async ({ table, page }) => {
  await table.open("?seed=1");
  const title = table.dialog.getByRole("heading", { level: 2 });
  await doubleTap(page, "touch", await centre(button(page, "Menu")), () => expect(title).toHaveText("Menu"));
  await expect(title).toHaveText("Menu");
  await page.waitForTimeout(1500);
  await doubleTap(page, "touch", await centre(button(table.dialog, "Settings")), () => expect(title).toHaveText("Settings"));
  await expect(table.dialog.getByRole("group").locator("fieldset [aria-pressed=true]")).toHaveText(["System", "Green", /Triangles/, "Normal"]);
});

test("the stock, Undo, Redo and Hint take taps as fast as they come", async ({ table, page }) => {
  await table.open("?game=triangle-one-deck&seed=43");
  await table.flip("Play safe cards");
  const hand = await pointer(page, "touch");
  hand.pause(1000);
  for (const [at, taps, moves] of [[await table.point("stock"), 5, 5], [await centre(button(page, "Undo")), 5, 0], [await centre(button(page, "Redo")), 2, 2], [await centre(button(page, "Undo")), 2, 0]]) {
    await hand.taps(at, taps);
    await expect.poll(() => table.moveCount()).toBe(moves);
  }
  await expect(table.light).toHaveText("Winnable");
  await doubleTap(page, "touch", await centre(button(page, "Hint")), () => expect(page.locator(".hinted").first()).toBeVisible());
  await expect.poll(() => table.moveCount()).toBeGreaterThan(0);
});

test("in a lost game, Play stays Play for as long as there are hints", async ({ table, page }) => {
  await table.open("?game=triangle-one-deck&seed=13");
  await expect(table.light).toHaveText("Cannot be won");
  const offered = page.getByRole("note").getByRole("button");
  for (let hints = 0; hints < 3; hints++) {
    await table.press("Hint");
    await expect(offered.last()).toHaveText("Play");
    await table.press("Play");
  }
  expect([await table.seed(), (await table.moveCount()) >= 3]).toEqual(["13", true]);
});

test("a slow press plays a card", async ({ table, page }) => {
  await table.open("?seed=1");
  const [hand, three] = [await pointer(page, "touch"), await table.point("9", 8)];
  await hand.down(three);
  await expect(table.card("9", 8)).toHaveClass(/peeked/);
  hand.pause(450);
  await hand.up(three);
  await expect(table.card("4", 4)).toHaveAttribute("data-card", "3S");
});

test("P or Enter resumes", async ({ table, page }) => {
  await table.open("?seed=1");
  for (const key of ["p", "Enter"]) {
    await page.keyboard.press("p");
    await expect(button(table.dialog, "Resume")).toBeVisible();
    await page.keyboard.press(key);
    await expect(table.dialog).toBeHidden();
  }
  expect(await table.moveCount()).toBe(0);
});

test("Back leaves the picker's deals in one step, and with a game under way a level is for the next deal", async ({ table, page }) => {
  await table.open("?seed=1");
  await table.tap("stock");
  await table.press("Menu", "Games and deals", "Hard");
  await expect(table.dialog).toContainText("the level is for the next deal");
  await table.press(/^Darwin, classic/, "Medium", /^Eternal Triangle, one deck/);
  await expect(table.dialog).not.toContainText("for the next deal");
  await table.press("Close");
  await page.goBack();
  await expect(table.element).toHaveAttribute("data-seed", "1");
});

test("no size of window stops the page", async ({ table, page }) => {
  await page.setViewportSize({ width: 240, height: 240 });
  await table.open();
  for (const [width, height] of [[130, 281], [281, 130], [60, 60], [1, 1], [390, 844]]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }
  await table.tap("stock");
  expect(await table.moveCount()).toBeGreaterThan(0);
});
