import { expect, test } from "./support/fixtures.js";
import { link } from "./support/games.js";
import { exportOf, seedsAt, wonLine } from "./support/history.js";
import { Model } from "./support/model.js";
import { importFile } from "./support/storage.js";

const GAME = "triangle-one-deck";
const EASY = seedsAt(GAME, "easy");
const LINE = wonLine(GAME, EASY.slice(3));
const MOVES = LINE.moves.length;

async function beforeLastMove(table, past, address) {
  await table.open("?seed=1");
  await importFile(table, exportOf(past, LINE));
  await table.open(link(LINE, 0) + address);
}

const lastMove = (table) => table.play(Model.after(LINE, MOVES - 1), LINE.moves.at(-1));

test("a win is measured against a friend, earlier wins and par, and leads to the next level", async ({ table, page }) => {
  await beforeLastMove(table, EASY.slice(0, 3).map((seed) => ({ game: GAME, seed, seconds: 600, moves: 52 })), `&beat=${MOVES + 2}-30-h`);
  await table.reload();
  await expect(table.message).toHaveText(`The score to beat: ${MOVES + 2} moves in 0:30, with help.`);
  await lastMove(table);
  await expect(table.ending).toContainText("without help");
  await table.reload();
  const lines = table.ending.getByRole("listitem");
  await expect(lines).toHaveText([/^Accuracy \d+ of 100\.$/, /You took 2 moves fewer\. You were 0:\d\d slower\.$/, "Your best time! The old best was 10:00.", "4 wins in a row.", /par\. The shortest win/]);
  const [, by = 0, side, par] = (await lines.last().textContent()).match(/^(?:(\d+) moves? (under|over)|Exactly) par\. The shortest win that our programs found takes (\d+)/);
  expect(Number(par) + (side === "under" ? -by : +by)).toBe(MOVES);
  await expect(table.ending).toBeFocused();
  await table.press("Review");
  await expect(page).toHaveURL(/review=1/);
  await page.goBack();
  await table.press(/^Move up to Medium/);
  await expect(table.ending).toBeHidden();
  expect(seedsAt(GAME, "medium")).toContain(await table.seed());
});

test("a damaged score stays out of the way, and the win is shared", async ({ table, page }) => {
  await page.addInitScript("navigator.share = async (data) => void (window.shared = data)");
  await beforeLastMove(table, [], "&beat=<img src=x>");
  await expect(table.message).toHaveText("The link’s score cannot be read, but this is its deal.");
  await lastMove(table);
  await expect(table.ending.getByRole("heading")).toHaveText("You won!");
  await table.press("Share");
  await expect.poll(() => page.evaluate("window.shared?.url")).toMatch(new RegExp(`seed=${LINE.seed}&beat=${MOVES}-\\d+$`));
  await expect(table.alerts).toBeEmpty();
});

test("stuck in a deal that was never winnable, the panel says so, and offers a new deal and the review but no way back", async ({ table }) => {
  await table.open(`?game=${GAME}&seed=13#moves=6-8.d.d.d.d.d.d.d`);
  await expect(table.ending).toContainText("This deal cannot be won");
  await expect(table.ending.getByRole("button", { name: /^(?!Close)/ })).toHaveText(["New deal", "Review", "Undo", "Restart"]);
  await expect(table.ending).toContainText("counts as help");
});

test("a rematch has its own time and says what it is, beside the friend's score", async ({ table, page }) => {
  await page.addInitScript("navigator.share = async (data) => void (window.shared = data)");
  await beforeLastMove(table, [], "&beat=90-16");
  await lastMove(table);
  await table.press("Restart");
  await expect(table.clock).toHaveText(/^0:0\d$/);
  await page.keyboard.press("Escape");
  await table.winByHints();
  await expect(table.ending).toContainText(/in a rematch\. The records keep your first win.*The score to beat was 90 moves in 0:16/);
  await table.press("Share result");
  const own = (await page.evaluate("shared.url")).slice(table.site.length);
  expect(own).toMatch(/-h-r$/);
  await table.open(own);
  await expect(table.ending).toContainText("The score to beat was 90 moves in 0:16");
});
