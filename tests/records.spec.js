import { expect, test } from "./support/fixtures.js";
import { link, winning } from "./support/games.js";
import { exportOf, seedsAt } from "./support/history.js";
import { Model } from "./support/model.js";
import { importFile } from "./support/storage.js";

const LINE = winning("triangle-one-deck");

async function playFrom(table, played, upTo = LINE.moves.length) {
  const model = Model.after(LINE, played);
  for (const move of LINE.moves.slice(played, upTo)) await table.play(model, move);
}

/** With a card still to draw, the game is not decided. One that is gives no record when it comes by link. */
const UNDECIDED = LINE.moves.lastIndexOf("d");

async function openByHand(table, played) {
  await table.open(link(LINE, played));
  await table.flip("Play safe cards", "Always select first");
}

test("an attempt counts once through win, undo, win, restart and reload", async ({ table, page }) => {
  await openByHand(table, 0);
  expect(await table.records()).toEqual([0, 0, 0, 0]);
  await playFrom(table, 0, 1);
  expect(await table.records()).toEqual([1, 0, 0, 0]);
  await playFrom(table, 1);
  await table.press("Undo");
  await playFrom(table, LINE.moves.length - 1);
  await table.press("Restart");
  await table.reload();
  await playFrom(table, 0);
  await table.reload();
  await expect(table.element).toHaveAttribute("data-status", "won");
  expect(await table.records()).toEqual([1, 1, 1, 1]);
  await table.press("Menu", "Records");
  await expect(page.getByRole("row", { name: /Without help/ }).getByRole("cell")).toHaveText(["1", /\d:\d\d/, `${LINE.moves.length}`]);
  await expect(page.getByRole("list", { name: "Latest games" }).getByRole("listitem")).toHaveCount(1);
});

test("a won game comes back by Back and from the recent games, and records can be reset", async ({ table, page }) => {
  await table.open("?game=triangle-one-deck");
  await table.winByHints();
  const score = table.ending.getByRole("paragraph");
  const result = await score.textContent();
  expect(result).toMatch(/with help \(\d+ hints\)/);
  await table.press("New deal");
  await page.goBack();
  await expect(score).toHaveText(result);
  await table.press("New deal", "Menu", "Recent games", "Won", /^Eternal Triangle, one deck #/);
  await expect(score).toHaveText(result);
  expect(await table.records()).toEqual([1, 1, 1, 1]);

  await table.press("Menu", "Records", "Reset these records", "Undo reset");
  await expect(table.dialog).toContainText("1 played");
  await table.press("Reset these records", "Close");
  await table.reload();
  expect(await table.records()).toEqual([0, 0, 0, 0]);
  await table.press("Menu", "Records", "Count every game");
  await expect(table.dialog).toContainText("1 played");
});

test("rotating and reloading around the last move records exactly one win", async ({ table, page }) => {
  await openByHand(table, UNDECIDED);
  await playFrom(table, UNDECIDED, -1);
  await page.setViewportSize({ width: 844, height: 390 });
  await table.reload();
  await playFrom(table, LINE.moves.length - 1);
  await Promise.all([page.setViewportSize({ width: 390, height: 844 }), table.reload()]);
  expect(await table.records()).toEqual([1, 1, 1, 1]);
});

test("the clock pauses while the page is hidden, survives a reload and stops at the win", async ({ table, page }) => {
  await page.clock.install();
  await openByHand(table, UNDECIDED);
  await page.clock.pauseAt(Date.now() + 60_000);
  const clockAfter = async (ms) => (await page.clock.runFor(ms), table.clock.textContent());
  await table.press("Menu", "Play from here");
  expect(await clockAfter(5000)).toBe("0:00");
  await playFrom(table, UNDECIDED, -1);
  expect(await clockAfter(7000)).toBe("0:07");
  await table.setHidden(true);
  await page.clock.fastForward("10:00");
  await table.setHidden(false);
  await page.clock.setSystemTime(Date.now() - 3_600_000);
  expect(await clockAfter(2000)).toBe("0:09");
  await table.press("Menu", "Recent games", "Won", /on the table/);
  expect(await clockAfter(0)).toBe("0:09");
  await table.reload();
  await playFrom(table, LINE.moves.length - 1);
  expect(await clockAfter(5000)).toBe("0:09");
});

test("a win is shared as a result and as a replay, which records nothing", async ({ table, page }) => {
  await page.addInitScript("navigator.share = async (data) => void (window.shared = data)");
  await openByHand(table, UNDECIDED);
  await playFrom(table, UNDECIDED);
  await table.press("Share result");
  expect(await page.evaluate("shared")).toMatchObject({ text: expect.stringContaining(`${LINE.moves.length} moves`), url: expect.stringContaining(`${table.site}${link(LINE, 0)}&beat=${LINE.moves.length}-h`) });
  await table.press("Share replay");
  const replay = await page.evaluate("shared.url");
  await table.open(replay.slice(table.site.length));
  await table.reload();
  await expect(table.deal).toContainText("looking at a replay");
  await expect(table.element).toHaveAttribute("data-status", "playing");
  await table.press("Speed 1×", "Speed 2×", "Speed 4×");
  await expect(table.element).toHaveAttribute("data-status", "won", { timeout: 60_000 });
  await table.open(link(LINE));
  expect(await table.records()).toEqual([1, 1, 1, 1]);
});

test("the records give each level's win rate and typical time, and keep games with an open stock apart", async ({ table, page }) => {
  const [game, [a, b, c, d, e]] = [LINE.game, seedsAt(LINE.game, "medium")];
  await table.open(`?game=${game}`);
  const past = [{ seed: a, seconds: 100 }, { seed: b }, { seed: c, seconds: 900 }, { seed: d, seconds: 125, hints: 1 }, { seed: e, seconds: 7, openStock: true }];
  await importFile(table, exportOf(past.map((played) => ({ game, ...played }))));
  await table.press("Menu", "Records");
  const cells = (level) => page.getByRole("row", { name: level }).getByRole("cell");
  await expect(cells("Medium")).toHaveText(["75% 3 of 4", "2:05"]);
  await expect(cells("Hard")).toHaveText(["–", "–"]);
  await table.press("Stock open");
  await expect(cells("Medium")).toHaveText(["100% 1 of 1", "0:07"]);
});

test("Recent games reviews the game of that row, not the one on the table", async ({ table, page }) => {
  await table.open("?seed=1");
  await table.tap("9", 8);
  await table.open("?seed=2");
  await table.tap("stock");
  await table.press("Menu", "Recent games", "Review Eternal Triangle #1");
  await expect(page).toHaveURL(/seed=1&review=1#moves=9-4/);
});
