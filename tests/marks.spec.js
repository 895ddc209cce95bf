// What the table shows without being asked.
import { DESKTOP, expect, test } from "./support/fixtures.js";
import { link, position, winning } from "./support/games.js";
import { Model } from "./support/model.js";

const faces = async (cards) => (await cards.evaluateAll((all) => all.map((card) => card.dataset.card))).sort();

test("the marks follow each move, differ in grey, and one setting turns them off", async ({ table, page }) => {
  const line = winning("triangle-one-deck");
  const model = Model.after(line, 0);
  await table.open(link(line, 0));
  await table.flip("Play safe cards");
  for (const move of line.moves.slice(0, 12)) {
    await table.play(model, move);
    const starts = model.legal().filter((move) => move !== "d").map((move) => model.ends(move));
    const homeward = starts.filter(({ to }) => to.startsWith("f")).map(({ from, index }) => model.faceUp()[from][index]);
    await expect.poll(() => faces(page.locator(".homeward"))).toEqual(homeward.sort());
    for (const { from, index } of starts.filter(({ index }) => index > 0)) await expect(table.card(from, index)).toHaveClass(/movable/);
  }
  await table.open(link(position("tallColumn")));
  const green = (pile, index) => table.card(pile, index).evaluate((card) => Number(getComputedStyle(card).backgroundColor.match(/\d+/g)[1]));
  expect((await green("1", 3)) - (await green("1", 0))).toBeGreaterThan(25);
  const marks = page.locator('.movable, .homeward, .continues-run, [href="#thread"]');
  await expect(table.card("1", 0).locator('[href="#thread"]')).toHaveCount(1);
  await table.flip("Mark the cards");
  await expect(marks).toHaveCount(0);
  expect(await green("1", 0)).toBe(await green("1", 3));
});

test("however the columns are scrolled, every top card shows, and the button points the way that it leads", async ({ table, page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await table.open(link(position("tallColumn")));
  const tops = Object.entries(await table.piles()).filter(([pile]) => /^\d/.test(pile)).map(([pile, cards]) => table.card(pile, cards.length - 1));
  const button = page.getByRole("button", { name: "Scroll the long columns" });
  for (const turned of ["none", "180deg", "none"]) {
    await expect(button.locator("svg")).toHaveCSS("rotate", turned);
    for (const top of [...tops, table.card("1", 0)]) {
      const isUppermost = (card, { x, y } = card.getBoundingClientRect()) => document.elementFromPoint(x + 8, y + 8) === card;
      expect(await top.evaluate(isUppermost), `${await top.getAttribute("data-card")}, turned ${turned}`).toBe(true);
    }
    await button.tap();
  }
});

test("a sentence has its cards in their colours, and no arrow is drawn over a rank", async ({ table, page }) => {
  await table.open("?game=darwin&seed=1");
  await table.press("Hint");
  const named = table.message.locator(".face").first();
  const ink = await page.locator(".card.hinted svg").first().evaluate((card) => getComputedStyle(card).color);
  await expect(named).toHaveCSS("color", ink);
  const unmasked = await page.locator("[data-card] .rank, [data-card] .suit").evaluateAll((marks) => {
    const [mask, arrows] = [document.querySelector("mask path"), document.querySelector(".arrows").getBoundingClientRect()];
    const centre = ({ x, y, width, height }) => new DOMPoint(x + width / 2 - arrows.x, y + height / 2 - arrows.y);
    return [marks.length, marks.filter((mark) => !mask.isPointInFill(centre(mark.getBoundingClientRect()))).length];
  });
  expect(unmasked).toEqual([160, 0]);
});

test("Speed takes taps as fast as they come", async ({ table, page }) => {
  await table.open(link(winning("darwin")).replace("#", "&replay=1#"));
  const speed = page.getByRole("button", { name: /^Speed/ });
  const { x, y } = await speed.boundingBox();
  for (let taps = 0; taps < 3; taps++) await table.tapAt({ x: x + 20, y: y + 20 });
  await expect(speed).toHaveAccessibleName("Speed 8×");
});

test.describe(() => {
  test.use(DESKTOP);

  test("a large screen has the whole waste and the stock's counts on the table", async ({ table, page }) => {
    const line = { game: "darwin", seed: "1", moves: Array(60).fill("d") };
    await table.open(link(line));
    await table.tap("stock");
    const shown = await table.piles();
    const chips = page.locator(".chips svg");
    const drawn = (all) => all.map((chip) => [...chip.children].map((part) => part.getAttribute("href").at(-1)).join(""));
    await expect.poll(() => chips.evaluateAll(drawn)).toEqual(shown.waste.toReversed());
    await expect(chips.last()).toBeInViewport({ ratio: 1 });
    const faceUp = Object.values(shown).flat();
    const left = [..."CSHD"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => 3 - faceUp.filter((card) => card === rank + suit).length));
    expect(await page.locator(".copies [data-copies]").evaluateAll((all) => all.map((cell) => cell.querySelectorAll("circle").length))).toEqual(left);
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(page.locator(".tally")).toHaveCount(0);
  });
});
