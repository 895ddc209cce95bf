import { expect, test } from "./support/fixtures.js";
import { link, position } from "./support/games.js";

const SIZES = [[320, 568], [568, 320], [390, 844], [844, 390], [768, 1024], [720, 450], [1440, 900], [3840, 2160]];
const boxes = (locator) => locator.evaluateAll((all) => all.map((one) => ({ name: one.ariaLabel ?? one.textContent, ...one.getBoundingClientRect().toJSON() })));

for (const [width, height] of SIZES) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("everything fits, and controls are large enough", async ({ table, page }) => {
      await table.open("?game=darwin&seed=999999999999999999999#moves=d.d.d");
      const controls = await boxes(page.locator("button:not(.handles *)"));
      for (const box of [...controls, ...(await boxes(page.locator("[data-card], [data-pile]")))]) {
        expect(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, JSON.stringify(box)).toBe(true);
      }
      expect(controls.filter((box) => box.width < 44 || box.height < 44)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
      for (const path of [[/^Darwin/], ["Rules"], ["Menu", "Records"]]) {
        await table.press(...path);
        expect(await table.dialog.getByRole("group").first().evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
        await table.press("Close");
      }
    });

    test("every card of a very long column can be read and tapped", async ({ table, page }) => {
      await table.open(link(position("longColumn")));
      await table.flip("Always select first", "Show if it is winnable");
      const [pile, cards] = Object.entries(await table.piles()).sort((a, b) => b[1].length - a[1].length)[0];
      expect(cards.length).toBeGreaterThan(40);
      const tops = (await boxes(page.locator(`[data-in="${pile}"]`))).map((box) => box.top).sort((a, b) => a - b);
      expect(tops[1] - tops[0]).toBeGreaterThanOrEqual(14);
      for (const index of cards.keys()) {
        await table.tap(pile, index);
        await expect(table.card(pile, index)).toHaveClass(/selected|refused/);
        await page.keyboard.press("Escape");
      }
      const before = await table.moveCount();
      await table.tap("stock");
      expect(await table.moveCount(), "the stock stays put while the columns scroll").toBeGreaterThan(before);
    });
  });
}

test("a finger, or the button, scrolls a column that is too long", async ({ table, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open(link(position("longColumn")));
  const scrolled = () => table.element.evaluate((element) => element.scrollTop);
  const browser = await page.context().newCDPSession(page);
  const { x } = await table.point(Object.entries(await table.piles()).find(([, cards]) => cards.length > 40)[0]);
  const before = await table.piles();
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y: 300 }] });
  for (const y of [270, 240, 210, 180]) await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y }] });
  await expect.poll(scrolled).toBeGreaterThan(50);
  await browser.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await table.reload();
  await table.press("Scroll the long columns");
  expect(await table.element.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(await scrolled());
  expect(await table.piles()).toEqual(before);
});

test("a phone has wide, plain cards and a large screen has pips and courts", async ({ table, page }) => {
  await table.open("?game=darwin&seed=1");
  expect(Math.min(...(await boxes(page.locator("[data-card], [data-pile]"))).map((box) => box.width))).toBeGreaterThanOrEqual(36);
  const detailed = page.locator('[data-card] use:is([href*="#pips"], [href*="#court"])');
  await expect(detailed).toHaveCount(0);
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(detailed).toHaveCount(80);
  await expect.poll(() => table.undrawn()).toBe(0);
});

test("left-handed puts the stock on the right", async ({ table }) => {
  await table.open();
  expect((await table.point("stock")).x).toBeLessThan(50);
  await table.flip("Left-handed");
  expect((await table.point("stock")).x).toBeGreaterThan(340);
});

function luminance(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map((byte) => byte / 255).map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
const contrast = (light, dark) => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

for (const colorScheme of ["light", "dark"]) {
  test(`${colorScheme}: Darwin has four hues and Eternal Triangle two families, all readable in grey`, async ({ table, page }) => {
    await page.emulateMedia({ colorScheme });
    const style = (selector, name) => page.locator(selector).first().evaluate((element, name) => getComputedStyle(element)[name], name);
    const inks = () => Promise.all([..."CSHD"].map((suit) => style(`[data-card$="${suit}"] svg`, "color")));
    await table.open("?game=darwin&seed=1");
    const [paper, hues] = [await style('[data-index="0"]', "backgroundColor"), await inks()];
    expect(new Set(hues).size).toBe(4);
    await table.open("?seed=1");
    const [clubs, spades, hearts, diamonds] = await inks();
    expect([clubs, hearts]).toEqual([spades, diamonds]);
    expect(contrast(hearts, spades)).toBeGreaterThan(2.5);
    for (const ink of [...hues, clubs, hearts]) expect(contrast(paper, ink)).toBeGreaterThanOrEqual(4.5);
  });
}

test("a move touches only the cards it affects", async ({ table, page }) => {
  await table.open("?seed=1#moves=2-f");
  await table.press("Play from here", "Skip the guide");
  await page.evaluate(() => {
    window.touched = new Set();
    const note = (changes) => changes.forEach(({ target }) => window.touched.add(target.closest?.(".card")?.dataset.card));
    new MutationObserver(note).observe(document.body, { attributes: true, childList: true, subtree: true });
  });
  await table.tap("9", 8);
  // The card, the one it uncovers and the one it covers.
  expect(await page.evaluate("[...touched].filter(Boolean).sort()")).toEqual(["3S", "4H", "7D"]);
});
