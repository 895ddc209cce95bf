import { expectNoViolations } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { exportOfReviewed, reviewed } from "./support/history.js";
import { Model } from "./support/model.js";
import { importFile, stored } from "./support/storage.js";

const GAME = "triangle-one-deck";
/** A draw throws its win away. */
const SPOILT = { game: GAME, seed: "112385", moves: "3-8 8-1x2 8-4 8-f 5-8 7-2 7-10 7-f d d w-4 d d w-f 6-f d w-4 d w-10 d".split(" ") };

test("a lost game is reviewed unasked, and its mistake is shown, drilled and brought back", async ({ table, page }) => {
  await page.clock.setFixedTime("2027-03-02T12:00");
  await table.open(`?game=${GAME}&seed=${SPOILT.seed}`);
  await table.flip("Play safe cards");
  const model = new Model(GAME, SPOILT.seed);
  for (const move of SPOILT.moves) await table.play(model, move);
  await table.press("New deal", "Menu", "Progress");
  const next = await table.seed();
  await expect(table.dialog).toContainText(/Accuracy\d+ in your last game/);
  await expect(table.dialog).toContainText("Too early to tell a trend: that takes 19 more games.");
  await expect.poll(() => page.workers().length).toBe(1);
  await expectNoViolations(page, "Progress");

  await table.dialog.getByRole("group", { name: "Before you draw" }).getByRole("button", { name: "My example" }).tap();
  await expect(table.message).toHaveText(/^You drew a card\..* the chance fell from \d+% to \d+%\.$/);
  await expect(page.locator("[data-arrow=mistake], .mistaken").first()).toBeAttached();
  await table.press("Try it");
  await table.reload();
  await expect(table.message).toHaveText(/Find a good move\.$/);
  await expectNoViolations(page, "a drill");
  await table.tap("stock");
  await expect(table.message).toHaveText(/^That is the mistake from your game\./);

  const after = Number(new URL(page.url()).searchParams.get("drill"));
  const { coaching } = (await stored(page)).map(({ json }) => JSON.parse(json)).find(({ deal }) => deal.endsWith(SPOILT.seed));
  const solve = () => table.play(Model.after(SPOILT, after), coaching.mistakes[after].better.split(/[ +]/)[0]);
  await solve();
  await expect(table.message).toHaveText(/^Yes!.* This comes back tomorrow\.$/);
  await table.press("Done");
  expect(await table.seed()).toBe(next);

  await page.clock.setFixedTime("2027-03-03T12:00");
  await table.press("Today", "Progress", /^Put \d mistakes? right/);
  await expect(page).toHaveURL(new RegExp(`drill=${after}$`));
  await solve();
  await expect(table.message).toHaveText(/This comes back in 3 days\.$/);
});

test("a trend is told from enough games of that rule set, and an import counts none twice", async ({ table }) => {
  const game = (_, nth) =>
    reviewed({ game: GAME, seed: `${nth + 1}`, moves: Array(7).fill("d") }, { at: 1000 + nth, day: 20_900 + nth, accuracy: 40 + 2 * nth, won: false, mistakes: 1 });
  const games = Array.from({ length: 20 }, game);
  games.forEach(({ coaching }) => (coaching.assessments[0].chosen = 30));
  await table.open(`?game=${GAME}&seed=99`);
  for (let times = 0; times < 2; times++) await importFile(table, exportOfReviewed(games));
  await table.press("Menu", "Progress");
  await expect(table.dialog).toContainText("69 over your last 10 games");
  await expect(table.dialog).toContainText("You are getting better. Your last 10 games average 69, and the 10 before them 49.");
  await expect(table.dialog.getByRole("img")).toHaveAccessibleName(/60, 62, .* 78\.$/);
  await expect(table.dialog.getByRole("group", { name: "Drills" })).toContainText("20 due");
  await table.press("Darwin");
  await expect(table.dialog).toContainText("No mistake has been found in this game yet.");
});
