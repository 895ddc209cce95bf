import { expect, test } from "./support/fixtures.js";
import { exportOf, wonLine } from "./support/history.js";
import { Model } from "./support/model.js";
import { importFile } from "./support/storage.js";

const GAME = "triangle-one-deck";
const ONE_DECK = /^Eternal Triangle, one deck/;

test("Today ticks a daily win, keeps the streak, and turns over at midnight", async ({ table, page }) => {
  await page.addInitScript("navigator.share = async (data) => void (window.shared = data)");
  await page.clock.setFixedTime("2027-03-02T23:59");
  await table.open("?seed=1");
  await table.press("Today", ONE_DECK);
  const line = wonLine(GAME, [await table.seed()]);
  await table.open("?seed=1");
  await importFile(table, exportOf([{ game: "darwin", seed: "7", seconds: 9, day: "2027-03-01" }, { game: "darwin", seed: "8", day: "2027-02-28" }], line));
  await table.press("Today");
  await expect(table.dialog).toContainText("1 day in a row");
  await expect(page.getByRole("button", { name: "March 3, 2027", exact: true })).toBeDisabled();
  await table.press(/one deck Easy · played/);
  await table.play(Model.after(line, line.moves.length - 1), line.moves.at(-1));
  await expect(table.ending).toContainText("Daily streak: 2 days.");
  await table.press("Share result");
  await expect.poll(() => page.evaluate("window.shared?.text")).toContain(`I won the daily deal of March 2, Eternal Triangle, one deck #${line.seed}`);

  await table.press("Today");
  const deal = table.dialog.getByRole("button", { name: ONE_DECK });
  await expect(deal).toHaveAccessibleName(/Easy · won, no help$/);
  await page.clock.setFixedTime("2027-03-03T00:00");
  await expect(deal).toHaveAccessibleName(/Medium · par \d+$/);
  await expect(table.dialog).toContainText("2 days in a row Win one of today’s");
  await table.press("Earlier month", "February 28, 2027, played");
  await expect(table.dialog.getByRole("heading", { name: "Sunday, February 28" })).toBeFocused();
  await expect(deal).toHaveAccessibleName(/Hard · par \d+$/);
  await table.press("Later month", "March 2, 2027, won", ONE_DECK);
  await expect(table.ending).toContainText("You won!");
});

test("a solved daily puzzle is ticked, starts a streak, and is passed over by Next unsolved", async ({ table, page }) => {
  await page.clock.setFixedTime("2027-03-18T12:00");
  await table.open("?seed=1");
  await table.press("Today", /^Daily puzzle/);
  await expect(page).toHaveURL(/puzzle=1/);
  const daily = await table.seed();
  await table.press("All puzzles", "Next unsolved");
  const first = await table.seed();
  const solved = [daily, first].map((seed) => ({ game: "triangle", seed, puzzleSolved: "2027-03-18T11:00" }));
  await importFile(table, exportOf(solved));
  await table.press("Back to my game", "Today");
  await expect(table.dialog.getByRole("button", { name: /^Daily puzzle/ })).toHaveAccessibleName(/solved$/);
  await expect(table.dialog).toContainText("1 day in a row");
  await table.press("All puzzles");
  await expect(table.dialog.getByRole("button", { name: /^Puzzle \d+, solved/ })).toHaveCount(2);
  await expect(table.dialog.getByRole("button", { name: /^Easy 2 of/ })).toBeVisible();
  await table.press("Next unsolved");
  expect([daily, first]).not.toContain(await table.seed());
});
