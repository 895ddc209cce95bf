import { ANIMATED, expect, test } from "./support/fixtures.js";
import { GAMES, link, position, read, winning } from "./support/games.js";
import { Model } from "./support/model.js";

// The tops of its columns are TH AH JC 4H 7H QS QC 7C 3S QH.
const FIRST_DEAL = "?seed=1";

for (const game of GAMES) {
  test(`${game} is won by taps`, async ({ table }) => {
    const line = winning(game);
    const model = new Model(game, line.seed);
    await table.open(link(line, 0));
    // Selecting first lets the line choose among empty columns.
    await table.flip("Play safe cards", "Always select first");
    for (const move of line.moves) await table.play(model, move);
    expect(await table.piles()).toEqual(model.faceUp());
    await expect(table.element).toHaveAttribute("data-status", "won");
    await expect(table.ending).toContainText(new RegExp(`You won!.*${line.moves.length} moves in .*without help`));
  });
}

test("a game is lost by taps, and the screen offers a way on", async ({ table }) => {
  const line = position("lost");
  const model = new Model(line.game, line.seed);
  await table.open(link(line, 0));
  await table.flip("Play safe cards", "Always select first");
  for (const move of line.moves) {
    await expect(table.element).toHaveAttribute("data-status", "playing");
    await table.play(model, move);
  }
  await expect(table.element).toHaveAttribute("data-status", "lost");
  await expect(table.ending).toContainText("No moves left");
  await table.press("Undo");
  await expect(table.element).toHaveAttribute("data-status", "playing");
});

test("pinned deals are the same in the browser", async ({ table }) => {
  const pinned = read("crates/core/tests/data/pinned.txt").trim().split("\n\n").slice(1).map((block) => block.split("\n"));
  const deals = pinned.filter(([title]) => title.split(" ").length === 2);
  expect(deals).toHaveLength(15);
  for (const [title, , ...rows] of deals) {
    await table.open(`?game=${title.replace(" ", "&seed=")}`);
    const columns = rows.slice(0, 10).map((row) => row.split(/:? /)).filter((row) => row.length > 1);
    expect(await table.piles()).toEqual(Object.fromEntries(columns.map(([name, ...cards]) => [name, cards])));
  }
});

test("the first view is a dealt game, whose stock gives nothing away", async ({ table, page }) => {
  await table.open("?game=triangle");
  await expect(page.locator("[data-card]")).toHaveCount(55);
  await expect(page.locator("[data-pile]")).toHaveCount(20);
  const stock = () => page.locator("[data-face-down]").evaluateAll((cards) => cards.map((card) => card.outerHTML));
  const before = await stock();
  await table.press("New deal");
  expect([before.length, await stock()]).toEqual([49, before]);
});

test("a move and its safe follow-up are one step, and undo plays nothing", async ({ table, page }) => {
  await table.open(FIRST_DEAL);
  const start = await table.piles();
  await table.tap("9", 8);
  expect(await table.piles()).toMatchObject({ 4: ["JC", "AS", "JS", "4H", "3S"], f5: ["AH"] });
  expect((await page.locator("[data-card].moved").evaluateAll((cards) => cards.map((card) => card.dataset.card))).sort()).toEqual(["3S", "AH"]);
  await expect(table.card("4", 4)).not.toHaveCSS("background-color", "rgb(255, 253, 247)");
  await table.press("Undo");
  expect(await table.piles()).toEqual(start);
  await table.press("Redo");
  expect(await table.moveCount()).toBe(2);
});

test("with a real choice the player chooses, and tapping another card reselects", async ({ table, page }) => {
  const line = winning("triangle-classic");
  const choices = (model, from) => model.legal().filter((move) => move.startsWith(`${from}-`) && !move.includes("x"));
  // The first position in which a top card could go home or onto a column, and another could move too.
  // A foundation of its suit lags behind, or it would go home safely, at one tap.
  const isUnsafe = (model, card) => model.foundations(card[1]).some((pile) => model.piles[pile].length < model.piles[model.home(card)].length);
  const isChoice = (model, from) => choices(model, from).length > 1 && isUnsafe(model, model.piles[from].at(-1));
  const played = line.moves.findIndex((move, count) => /^\d+-f/.test(move) && isChoice(Model.after(line, count), parseInt(move)));
  const model = Model.after(line, played);
  const { from, index, to } = model.ends(line.moves[played]);
  const lit = choices(model, from).map((move) => model.ends(move).to);
  const other = model.legal().filter((move) => move !== "d").map((move) => model.ends(move)).find((ends) => ![from, ...lit].includes(ends.from));
  await table.open(link(line, played));
  await table.tap(from, index);
  expect(await table.piles()).toEqual(model.faceUp());
  const shown = await page.locator("[data-pile].destination").evaluateAll((piles) => piles.map((pile) => pile.dataset.pile));
  expect(shown.sort()).toEqual(lit.sort());
  await table.tap(other.from, other.index);
  await expect(table.card(other.from, other.index)).toHaveClass(/selected/);
  await table.tapAt(await table.point(other.from, other.index));
  await table.tap(from, index);
  await table.tap(to);
  expect((await table.piles())[to]).toContain(model.piles[from][index]);
});

test("a refused move says why", async ({ table }) => {
  await table.open(`${FIRST_DEAL}#moves=1-3`);
  await table.tap("5", 4);
  await expect(table.message).toHaveText("The 7 of hearts has nowhere to go: it needs a black 8.");
  await table.tap("10", 2);
  await expect(table.message).toContainText("only as a run");
  expect(await table.moveCount()).toBe(1);
});

test("the waste can be looked through, and the stock shows its count", async ({ table, page }) => {
  await table.open(`${FIRST_DEAL}#moves=d.d.d.d`);
  await expect(page.getByRole("main").getByText("45", { exact: true })).toBeVisible();
  await table.press("Waste: 4");
  await expect(table.dialog.getByRole("listitem")).toHaveText(["3 of clubs", "Queen of hearts", "2 of spades", "9 of spades"]);
});

for (const button of ["Restart", "New deal"]) {
  test(`${button} can be taken back`, async ({ table }) => {
    await table.open(FIRST_DEAL);
    await table.tap("9", 8);
    const before = await table.piles();
    await table.press(button);
    expect(await table.moveCount()).toBe(0);
    await table.press("Take back");
    expect([await table.seed(), await table.piles()]).toEqual(["1", before]);
  });
}

test("Undo after Restart brings the game back, even after a reload", async ({ table }) => {
  await table.open(FIRST_DEAL);
  await table.tap("9", 8);
  const before = await table.piles();
  await table.press("Restart");
  await table.reload();
  await table.press("Undo");
  expect(await table.piles()).toEqual(before);
});

test("one action finishes a game", async ({ table }) => {
  const line = winning("darwin");
  await table.open(link(line, line.moves.findLastIndex((move) => !move.endsWith("-f")) + 1));
  await table.element.evaluate((element) => (window.before = element));
  await table.press("Finish");
  await expect(table.element).toHaveAttribute("data-status", "won");
  // Cards glide only if their elements last.
  expect(await table.element.evaluate((element) => element === window.before)).toBe(true);
});

test("the guide goes along with play, and stays away once it is done", async ({ table, page }) => {
  await table.open(FIRST_DEAL);
  await expect(table.message).toContainText("Tap a card to move it. The 10♥ goes on the J♣");
  await expect(page.locator('[data-arrow="example"]')).toBeVisible();
  await table.tap("stock");
  await expect(table.message).toContainText("Tap a card");
  await table.tap("9", 8);
  await expect(table.message).toContainText("Ace to King");
  await table.press("Skip the guide");
  await expect(table.message).toHaveCount(0);
  for (let draws = 0; draws < 2; draws++) await table.tap("stock");
  await expect(table.message).toContainText("order of the stock");
  await table.press("OK");
  await table.reload();
  await expect(table.message).toHaveCount(0);
});

test("the first game of another rule set gets one tip", async ({ table }) => {
  await table.open(FIRST_DEAL);
  await table.press("Skip the guide");
  await table.open("?game=darwin&seed=5");
  await expect(table.message).toContainText("In Darwin");
  await table.press("OK", "New deal");
  await table.reload();
  await expect(table.message).toHaveCount(0);
});

test("the clock stops in a pause, which hides the cards, and in any other dialog", async ({ table, page }) => {
  await page.clock.install();
  await table.open(FIRST_DEAL);
  await table.tap("stock");
  for (const [open, close] of [["Pause", "Resume"], ["Rules", "Close"]]) {
    await table.press(open);
    const backdrop = await table.dialog.evaluate((dialog) => getComputedStyle(dialog, "::backdrop").backgroundColor);
    expect(backdrop.startsWith("rgb("), "opaque").toBe(open === "Pause");
    await page.clock.fastForward("10:00");
    await table.press(close);
    await expect(table.clock).toHaveText(/^\d:\d\d$/);
  }
  await page.clock.fastForward("10:00");
  await expect(table.clock).toHaveText(/^1\d:\d\d$/);
});

test("the screen is kept on only by choice, in view and not in a pause", async ({ table, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await table.open(FIRST_DEAL);
  for (const [action, locks] of [
    [() => table.press("Menu", "Close"), 0],
    [() => table.flip("Keep the screen on"), 1],
    [() => table.press("Pause"), 0],
    [() => table.press("Resume"), 1],
    [() => table.setHidden(true), 0],
    [() => table.setHidden(false), 1],
  ]) {
    await action();
    await expect.poll(() => page.evaluate("locks")).toBe(locks);
  }
});

test("sound and vibration are off until chosen", async ({ table, page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => window.felt.push("vibration") > 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.felt.push("sound");
      start.call(this, when);
    };
  });
  await table.open("?game=darwin&seed=5");
  await table.tap("stock");
  expect(await page.evaluate("felt")).toEqual([]);
  await table.flip("Sound", "Vibration");
  await table.press("Undo");
  expect(await page.evaluate("felt")).toEqual(["sound", "vibration"]);
});

test.describe("with animation", () => {
  test.use(ANIMATED);

  test("after a burst of input the page equals the model", async ({ table, page }) => {
    await table.open("?game=darwin&seed=5");
    await table.flip("Play safe cards");
    const stock = await table.point("stock");
    for (let draws = 0; draws < 30; draws++) await table.tapAt(stock);
    for (const key of "uuuuuuuuuuyyyddd") await page.keyboard.press(key);
    expect(await table.piles()).toEqual(Model.after({ game: "darwin", seed: "5", moves: Array(26).fill("d") }).faceUp());
    expect(await page.evaluate("visualViewport.scale")).toBe(1);
  });

  test("in Darwin a run goes through empty columns as single moves, undone as one step", async ({ table, page }) => {
    const run = position("run");
    await table.open(link(run));
    await table.flip("Play safe cards");
    const before = await table.piles();
    const first = before[run.from].length - 3;
    await table.card(run.from, first + 2).evaluate((card) => {
      window.places = new Set([card.style.translate]);
      new MutationObserver(() => window.places.add(card.style.translate)).observe(card, { attributes: true });
    });
    await table.tap(run.from, first);
    expect((await table.piles())[run.to]).toEqual([...before[run.to], ...before[run.from].slice(first)]);
    expect(await table.moveCount()).toBe(run.moves.length + 5);
    // At the start, parked, and at the end.
    await expect.poll(() => page.evaluate("places.size")).toBeGreaterThanOrEqual(3);
    await table.press("Undo");
    expect(await table.piles()).toEqual(before);
  });

  test("a refused card is not dealt again, and animations follow the chosen speed", async ({ table, page }) => {
    await table.open(FIRST_DEAL);
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await page.evaluate(() => {
      window.started = [];
      addEventListener("animationstart", ({ target, animationName }) => target.dataset.card && window.started.push(animationName));
    });
    for (const [pile, index] of [["5", 4], ["7", 6]]) {
      await table.tap(pile, index);
      await page.waitForFunction((count) => window.started.length >= count, pile === "5" ? 1 : 2);
    }
    expect(await page.evaluate("started")).toEqual(["shake", "shake"]);
    await table.press("Menu", "Settings");
    for (const [speed, duration] of [["Slow", "0.4s"], ["Fast", "0.1s"], ["Off", "0s"]]) {
      await table.press(speed);
      await expect(table.card("1", 0)).toHaveCSS("transition-duration", duration);
    }
  });

  test("the deal and the win are animated, unless motion is reduced", async ({ table, page }) => {
    for (const [reducedMotion, animated] of [["no-preference", true], ["reduce", false]]) {
      await page.emulateMedia({ reducedMotion });
      await table.open(link(winning("darwin"), animated ? -2 : -3));
      await table.press("Finish");
      const cards = page.locator(".wheel .sample");
      await expect(cards).toHaveCount(156);
      await expect(cards.first()).toHaveCSS("animation-name", animated ? "whirl" : "none");
      await expect(table.ending).toHaveCSS("opacity", animated ? "0" : "1");
      if (animated) await table.tapAt({ x: 200, y: 600 });
      // At once, and without pressing the button that appears there.
      expect(await page.locator(".celebrating").count()).toBe(0);
      await expect(table.ending).toHaveCSS("opacity", "1");
      await table.press("New deal");
      await expect(table.card("1", 0)).toHaveCSS("animation-name", animated ? "deal" : "none");
    }
  });
});
