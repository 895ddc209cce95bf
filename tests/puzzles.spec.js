import { expectNoViolations } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { overflows } from "./support/overflow.js";
import { offlinePlay } from "./support/releases.js";

async function expectAccessible(page, screen) {
  await expectNoViolations(page, screen);
  expect(await overflows(page)).toEqual([]);
}

/** Plays the hints up to the draw. */
async function finishTurn(table, verdict) {
  while (!verdict.test(await table.message.innerText())) await table.press("Hint", "Hint");
}

test("a theme is practised from the menu: a wrong draw is shown failing, and costs rating once", async ({ table, page }) => {
  await table.open("?game=triangle-one-deck&seed=1");
  await table.press("Menu", "Puzzles");
  await expect(table.dialog).toContainText("No rating yet");
  await table.press("Later puzzles");
  await expect(table.dialog.getByRole("button", { name: /^Puzzle \d+$/ }).first()).toHaveText("31");
  await expectAccessible(page, "dialog");
  await table.press(/^Before you draw/);
  const first = await table.seed();
  await table.tap("stock");
  await expect(table.message).toContainText(/a program then wins about \d+% instead of \d+%\. That buried/);
  await table.press("Show why");
  await expect(table.message).toContainText("The plan stops here");
  await expect(page.locator(".named").first()).toBeAttached();
  await table.press("Try again");
  await finishTurn(table, /^Solved!/);
  await expectAccessible(page, ".dock");

  await table.reload();
  const next = page.getByRole("button", { name: /^Next puzzle Rating \d+ \(−\d+\)$/ });
  const [rating] = (await next.innerText()).match(/\d+/);
  await next.focus();
  await page.keyboard.press("Enter");
  await expect(table.message).toContainText("Theme: Before you draw. Make the moves");
  expect(await table.seed()).not.toBe(first);
  await table.press("All puzzles");
  await expect(table.dialog).toContainText(`Rating ${rating} Provisional, after 1 first try.`);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", mayLogErrors: true });

  test("a lesson is played offline, is ticked, and leaves the rating alone", async ({ table, page, host }) => {
    await table.open("?game=darwin&seed=1");
    await offlinePlay(page);
    host.down = true;
    await table.reload();
    await table.press("Menu", "Lessons");
    await expectAccessible(page, "dialog");
    await table.press(/^Play what you draw/);
    await expect(table.element).toHaveAttribute("data-game", "darwin");
    await expect(page.locator("[data-arrow=hint]")).toHaveCount(1);
    for (const onward of ["Next step", "Next step", "All lessons"]) {
      await finishTurn(table, /^(Well played|Lesson done)/);
      await table.press(onward);
    }
    await expect(table.dialog.getByRole("button", { name: /Done\.$/ })).toHaveCount(1);
    await table.press("Close", "Menu", "Puzzles");
    await expect(table.dialog).toContainText("No rating yet");
  });
});
