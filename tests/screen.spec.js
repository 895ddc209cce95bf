import { expect, test } from "./support/fixtures.js";
import { link, position } from "./support/games.js";
import { LANGUAGES, message } from "./support/messages.js";
import { overflows } from "./support/overflow.js";
import { pointer } from "./support/pointer.js";

const SIZES = [[320, 568], [568, 320], [390, 844], [844, 390], [768, 1024], [720, 450], [1440, 900], [3840, 2160]];
/** Those at which the table is judged by eye. */
const USUAL_SIZES = [[320, 568], [390, 664], [390, 844], [802, 293], [820, 1180], [1440, 900]];
const boxes = (locator) => locator.evaluateAll((all) => all.map((one) => ({ name: one.ariaLabel ?? one.textContent, ...one.getBoundingClientRect().toJSON() })));

for (const [width, height] of SIZES) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("everything fits, and controls are large enough", async ({ table, page }) => {
      await table.open("?game=darwin&seed=999999999999999999999#moves=d.d.d");
      const controls = await boxes(page.locator("button:not([data-pile] *)"));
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
  const { x } = await table.point(Object.entries(await table.piles()).find(([, cards]) => cards.length > 40)[0]);
  const before = await table.piles();
  await (await pointer(page, "touch")).drag({ x, y: 300 }, { x, y: 180 });
  expect(await scrolled()).toBeGreaterThan(50);
  await table.reload();
  await table.press("Scroll the long columns");
  expect(await table.element.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(await scrolled());
  expect(await table.piles()).toEqual(before);
});

test("the lowest screens have every control, and a deal's level", async ({ table, page }) => {
  await table.open("?game=darwin&seed=a12");
  for (const [width, height] of [[740, 280], [568, 260], [844, 390]]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => overflows(page), `${width}×${height}`).toEqual([]);
    await expect(table.deal).toContainText("medium");
  }
});

test("a long message with two buttons covers no card and moves none", async ({ table, page }) => {
  await table.open(link(position("tallColumn")));
  await expect(table.light).not.toHaveText("Checking");
  const [note, cards] = [page.getByRole("note"), page.locator("[data-card]")];
  await expect(note.getByRole("button")).toHaveCount(2);
  for (const [width, height] of USUAL_SIZES) {
    await page.setViewportSize({ width, height });
    const say = (text) => table.message.evaluate((message, text) => {
      message.lastChild.textContent = text;
      message.parentElement.classList.add("long");
    }, text);
    await say("");
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
    const before = await boxes(cards);
    await say("Moving the 10♣ there was a mistake. It buries the 4♦. Move the 3♠ onto the 4♥. It frees the 7♦, which can then go home.");
    const [[message], [room], [hand]] = await Promise.all([note, page.locator(".room.main"), page.locator(".room.hand")].map(boxes));
    const covers = (box) => Math.min(message.right - box.left, box.right - message.left, message.bottom - box.top, box.bottom - message.top) > 1;
    expect.soft([covers(room), covers(hand)], `${width}×${height}`).toEqual([false, false]);
    expect(await boxes(cards)).toEqual(before);
  }
});

for (const locale of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale });

    test("no text overflows in large print at twice the browser's font size", async ({ table, page }) => {
      test.slow();
      await table.open("?game=triangle-one-deck&seed=1");
      const press = async (...ids) => {
        for (const id of ids) await table.press(new RegExp(`^${message(locale, id)}`));
      };
      async function check(screen) {
        for (const [width, height] of USUAL_SIZES) {
          await page.setViewportSize({ width, height });
          await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
          expect.soft(await overflows(page), `${screen} at ${width}×${height}`).toEqual([]);
        }
      }
      await press("tool-menu", "title-settings");
      await press("setting-large-print");
      await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
      await check("the settings, large");
      await press("close");
      await check("the table, large");
      for (const path of [["tool-today"], ["tool-menu"], ["tool-menu", "title-games"], ["tool-menu", "title-records"]]) {
        await press(...path);
        await check(`${path.at(-1)}, large`);
        await press("close");
      }
    });
  });
}

test("text follows the browser's font size", async ({ table, page }) => {
  await table.open();
  await table.press("Rules");
  const texts = [page.locator("[role=note] p"), table.dialog.getByRole("paragraph").first()];
  const sizes = () => Promise.all(texts.map((text) => text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize))));
  const before = await sizes();
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect.poll(async () => Math.min(...(await sizes()).map((size, index) => size / before[index]))).toBeGreaterThan(1.25);
});

test("the chosen colours and backs show at once, and before the program on the next visit", async ({ table, page }) => {
  await table.open("?seed=1");
  const look = () => page.locator("html").evaluate((root) => [getComputedStyle(root).backgroundColor, getComputedStyle(root).colorScheme]);
  const [green] = await look();
  await table.press("Menu", "Settings", "Dark", "Wine", "Finch", "Close");
  const chosen = await look();
  expect([chosen[0] === green, chosen[1]]).toEqual([false, "dark"]);
  await table.reload();
  await expect(page.locator('[data-face-down] use[href="#back-finch"]')).toHaveCount(2);
  await table.press("Menu", "Settings", "Light");
  await page.emulateMedia({ colorScheme: "dark" });
  const light = await look();
  expect(light[1]).toBe("light");
  await page.route("**/*_bg.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  expect(await look()).toEqual(light);
});

test("a phone has wide, plain cards and a large screen has pips and courts", async ({ table, page }) => {
  await table.open("?game=darwin&seed=1");
  expect(Math.min(...(await boxes(page.locator("[data-card], [data-pile]"))).map((box) => box.width))).toBeGreaterThanOrEqual(36);
  const detailed = page.locator('[data-card] use:is([href*="#pips"], [href*="#court"])');
  await expect(detailed).toHaveCount(0);
  await expect.poll(() => table.undrawn()).toBe(0);
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(detailed, "the top cards: the others show only their rank and suit").toHaveCount(10);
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
  await table.flip("Mark the cards");
  await page.evaluate(() => {
    window.touched = new Set();
    const note = (changes) => changes.forEach(({ target }) => window.touched.add(target.closest?.("[data-card]")?.dataset.card));
    new MutationObserver(note).observe(document.body, { attributes: true, childList: true, subtree: true });
  });
  await table.tap("9", 8);
  // The card, the one it uncovers and the one it covers.
  await expect.poll(() => page.evaluate("[...touched].filter(Boolean).sort()")).toEqual(["3S", "4H", "7D"]);
});
