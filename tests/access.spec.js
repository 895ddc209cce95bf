import { expectNoViolations } from "./support/axe.js";
import { DESKTOP, expect, test } from "./support/fixtures.js";
import { link, position, winning } from "./support/games.js";
import { COLUMNS, Model } from "./support/model.js";

const DIALOGS = [[/^Darwin/], ["Rules"], ["Waste: 1"], ["Winnable"], ["Menu"], ...["Recent games", "Progress", "Records", "Settings", "Export and import", "Share this position"].map((name) => ["Menu", name]), ["Menu", "Settings", "Keyboard"]];

for (const [name, options] of [["light phone", {}], ["dark desktop", { ...DESKTOP, colorScheme: "dark" }]]) {
  test.describe(name, () => {
    test.use(options);

    test("axe finds nothing on any screen", async ({ table, page }) => {
      await page.addInitScript("Object.defineProperty(navigator, 'clipboard', { value: undefined })");
      for (const [screen, address, ...buttons] of [
        ["first view", ""],
        ["paused", "", "Pause"],
        ["bad link", "?seed=0"],
        ["lost", link(position("lost"))],
        ["long column", link(position("longColumn"))],
        ["won", link(winning("darwin"), -3), "Finish"],
        ["hint", link(winning("darwin"), -30), "Hint"],
        ["playback", link(winning("darwin"), -31), "Winnable", /^Watch the solution/, "Pause"],
      ]) {
        await table.open(address);
        await table.press(...buttons);
        await expectNoViolations(page, screen);
      }
      await table.open(link(winning("darwin"), winning("darwin").moves.indexOf("d") + 1));
      for (const path of DIALOGS) {
        await table.press(...path.map((button) => (button === "Winnable" ? /^(Winnable|Checking|Not sure|\w+ chance)$/ : button)));
        await expect(table.dialog).toBeVisible();
        await expectNoViolations(page, path.join(" > "));
        await table.press("Close");
      }
    });
  });
}

test.describe("by keyboard", () => {
  test.use(DESKTOP);
  const focused = (page) => page.locator(":focus");

  test("a whole game is won with the arrows and Enter", async ({ table, page }) => {
    const line = winning("triangle-one-deck");
    const model = new Model(line.game, line.seed);
    const piles = [...COLUMNS, "stock", "waste", "f1", "f2", "f3", "f4"];
    await table.open(link(line, 0));
    await table.flip("Play safe cards", "Always select first");
    let at = piles.indexOf("stock");
    async function enter(pile, depth = 0) {
      const rightwards = (piles.indexOf(pile) - at + piles.length) % piles.length;
      const keys = rightwards > 8 ? Array(piles.length - rightwards).fill("ArrowLeft") : Array(rightwards).fill("ArrowRight");
      for (const key of [...keys, "ArrowDown", ...Array(depth).fill("ArrowUp"), "Enter"]) await page.keyboard.press(key);
      at = piles.indexOf(pile);
    }
    for (const move of line.moves) {
      const ends = move === "d" ? null : model.ends(move);
      await (ends ? enter(ends.from, model.piles[ends.from].length - 1 - ends.index) : enter("stock"));
      if (ends) await enter(ends.to);
      model.play(move);
    }
    await expect(table.element).toHaveAttribute("data-status", "won");
    await expect(table.spoken).toContainText("Game won");
    await expect(table.ending).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(table.ending).toBeHidden();
    await expect(page.locator("[data-pile] :focus")).toHaveCount(1);
  });

  test("cards have names and an order, and moves and refusals are announced", async ({ table, page }) => {
    await table.open("?seed=1");
    const names = await page.getByRole("group", { name: "column 2, 2 cards" }).getByRole("button").evaluateAll((all) => all.map((one) => one.ariaLabel));
    expect(names).toEqual(["3 of diamonds, column 2, under 1 card", "Ace of hearts, column 2"]);
    for (let tabs = 0; tabs < 3; tabs++) await page.keyboard.press("Tab");
    await expect(focused(page)).toHaveAccessibleName("Draw, the stock, 49 cards left");
    await expect(focused(page)).toHaveCSS("outline-width", "3px");
    await page.keyboard.press("5");
    await expect(table.spoken).toContainText("The 7 of hearts has nowhere to go");
    await page.keyboard.press("9");
    await expect(table.spoken).toContainText("Moved the 3 of spades from column 9 to column 4, uncovering the 7 of diamonds.");
    await expect(focused(page)).toHaveAccessibleName("7 of diamonds, column 9");
    await page.keyboard.press("d");
    await expect(table.spoken).toContainText("Drew the 9 of spades.");
    await page.keyboard.press("Control+z");
    await expect(table.spoken).toContainText("Undone: Drew");
  });

  test("keys work in other layouts, and a held Enter draws once", async ({ table, page }) => {
    await table.open("?seed=1");
    const browser = await page.context().newCDPSession(page);
    const CONTROL = 2;
    // Russian D and Ctrl+Z, and the French 9.
    for (const [key, code, modifiers, moves] of [["в", "KeyD", 0, 2], ["я", "KeyZ", CONTROL, 0], ["ç", "Digit9", 0, 2]]) {
      for (const type of ["keyDown", "keyUp"]) await browser.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
      expect(await table.moveCount(), key).toBe(moves);
    }
    await page.getByRole("button", { name: /^Draw/ }).focus();
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("Enter");
    expect((await table.piles()).waste).toHaveLength(1);
  });

  test("single keys can be turned off", async ({ table, page }) => {
    await table.open("?seed=1");
    await table.press("Menu", "Settings", "Keyboard", /^Single-key shortcuts/, "Close");
    await page.keyboard.press("d");
    expect(await table.moveCount()).toBe(0);
  });

  test("dialogs hold the focus and give it back", async ({ table, page }) => {
    await table.open("?seed=1");
    const menu = page.getByRole("button", { name: "Menu" });
    await menu.press("Enter");
    for (const name of ["Settings", "Keyboard"]) await table.dialog.getByRole("button", { name }).press("Enter");
    await expect(focused(page)).toHaveText("Keyboard");
    for (const key of ["Tab", "Tab", "Tab", "Tab", "d"]) {
      await page.keyboard.press(key);
      await expect(page.locator(":focus:not(dialog *, dialog)")).toHaveCount(0);
    }
    await page.keyboard.press("Escape");
    await expect(menu).toBeFocused();
    expect(await table.moveCount()).toBe(0);
    await page.keyboard.press("?");
    await expect(table.dialog).toContainText("From pile to pile");
  });
});

test("when the browser translates the page, what changes stays true", async ({ table, page }) => {
  await table.open("?seed=1");
  await expect(table.light).toHaveText("Winnable");
  // As Chrome does it: each text gives way to a <font> element.
  await page.evaluate(() => {
    const [walker, texts] = [document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ parentElement }) => parentElement.translate)) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  });
  await table.tap("5", 4);
  await expect(table.message).toContainText("nowhere to go");
  // Off the known line, so the light has to check again.
  await table.tap("1", 0);
  await table.tap("stock");
  await expect(page.getByRole("main").getByText("48", { exact: true })).toBeVisible();
  await expect(table.spoken).toContainText("Drew the 9 of spades");
  expect(await table.moveCount()).toBe(3);
  await expect(table.light.locator("font"), "its words have changed, and are the page's own again").toHaveCount(0);
});

test("with forced colours, cards keep their inks and marks", async ({ table, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await table.open("?seed=1");
  await table.flip("Always select first");
  await table.tap("2", 1);
  await expect(table.card("2", 1).locator("svg")).toHaveCSS("color", "rgb(171, 18, 32)");
  await expect(table.card("2", 1)).toHaveCSS("background-color", "rgb(212, 231, 255)");
  await expect(page.locator("[data-pile].destination > :first-child")).toHaveCSS("outline-style", "dashed");
});
