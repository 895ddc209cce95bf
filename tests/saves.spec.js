import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { read } from "./support/games.js";
import { Table } from "./support/table.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function importFile(table, contents) {
  await table.press("Menu", "Export and import");
  await table.page.getByLabel("Import", { exact: true }).setInputFiles({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(contents) });
  await expect(table.dialog.getByRole("alert")).not.toBeEmpty();
  return table.dialog.getByRole("alert").textContent().finally(() => table.press("Close"));
}

test("each rule set reopens exactly where it was, with undo, redo and settings", async ({ table, page }) => {
  const left = {};
  for (const game of ["triangle", "darwin"]) {
    await table.open(`?game=${game}`);
    for (const key of "dddu") await page.keyboard.press(key);
    left[game] = await table.piles();
  }
  await table.flip("Show the clock");
  await table.open("?resume");
  expect(await table.piles()).toEqual(left.darwin);
  await table.open();
  await table.reload();
  expect(await table.piles()).toEqual(left.triangle);
  await expect(page.locator(".clock")).toHaveCount(0);
  await table.press("Redo", "Undo", "Undo", "Undo");
  expect(await table.moveCount()).toBe(0);
});

test("a friend's link leaves the game in progress among the recent ones", async ({ table }) => {
  await table.open("?seed=1");
  await table.tap("9", 8);
  const mine = await table.piles();
  await table.open("?seed=2");
  await table.tap("stock");
  await table.press("Menu", "Recent games", /^Eternal Triangle #1 /);
  expect(await table.piles()).toEqual(mine);
  await table.press("Menu", "Recent games", "Remove Eternal Triangle #2");
  await expect(table.dialog.locator(".saved")).toHaveCount(1);
});

for (const [kind, spoil] of [["corrupt", (text) => text.slice(0, -9)], ["newer", (text) => text.replace('"version":1', '"version":7')]]) {
  test(`${kind} data is set aside with a notice, and play goes on`, async ({ table, page, host }) => {
    await table.open("?seed=1");
    await table.tap("9", 8);
    await page.goto(host.blank);
    const spoilt = Object.entries(await stored(page)).map(([key, text]) => [key, spoil(text)]);
    await page.evaluate((entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)), spoilt);
    await table.open("?seed=1");
    await expect(table.alerts).toContainText("set aside");
    await table.tap("stock");
    await table.reload();
    expect(await table.moveCount()).toBe(2);
    expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(spoilt.map(([, text]) => text)));
  });
}

test("with storage denied, games last as long as the page", async ({ table, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } }));
  await table.open("?seed=1");
  await expect(table.alerts).toContainText("does not allow saving");
  await table.tap("9", 8);
  await table.press("New deal", "Menu", "Recent games", /^Eternal Triangle #1 /);
  expect(await table.moveCount()).toBe(2);
});

test("with storage full, play goes on, and is saved once there is room", async ({ table, page }) => {
  await table.open("?seed=1");
  await page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.filler = filler + "x".repeat(size);
        filler = localStorage.filler;
      } catch {
        // Too much: try half.
      }
    }
  });
  await table.tap("9", 8);
  await expect(table.alerts).toContainText("Storage is full");
  await page.evaluate("delete localStorage.filler");
  await table.tap("stock");
  await table.reload();
  expect(await table.moveCount()).toBe(3);
});

test("two tabs lose neither a game nor a record", async ({ table, context }) => {
  const other = new Table(await context.newPage(), table.site);
  await table.open("?seed=1");
  await table.tap("stock");
  await other.open("?seed=1");
  await table.tap("9", 8);
  await other.tap("1", 0);
  const left = [await table.piles(), await other.piles()];
  expect(left[0]).not.toEqual(left[1]);
  await Promise.all([table.reload(), other.reload()]);
  expect([await table.piles(), await other.piles()]).toEqual(left);
  await Promise.all([table, other].map((tab, index) => tab.open(`?seed=${index + 5}`)));
  await Promise.all([table, other].map((tab) => tab.tap("stock")));
  await expect.poll(async () => (await table.records())[0]).toBe(3);
  await table.press("Menu", "Recent games");
  await expect(table.dialog.locator(".saved")).toHaveCount(4);
});

test("an export brings everything to another browser, once", async ({ table, page, browser }) => {
  await table.open("?game=darwin&seed=5");
  await table.tap("stock");
  await table.flip("Large print");
  const download = page.waitForEvent("download");
  await table.press("Menu", "Export and import", "Export");
  const file = readFileSync(await (await download).path(), "utf8");

  const elsewhere = new Table(await browser.newPage(), table.site, false);
  await elsewhere.open();
  expect(await importFile(elsewhere, `\ufeff${JSON.stringify(JSON.parse(file), null, 4).replaceAll("\n", "\r\n")}`)).toBe("Imported 1 game and 1 result.");
  await expect(elsewhere.page.locator("main")).toHaveClass(/large-print/);
  const once = await stored(elsewhere.page);
  expect(await importFile(elsewhere, file)).toContain("already here");
  expect(await stored(elsewhere.page)).toEqual(once);
  await elsewhere.open("?game=darwin");
  expect(await elsewhere.piles()).toEqual(await table.piles());
  await elsewhere.page.close();
});

test("a wrong, cut-off or huge file is named and changes nothing", async ({ table, page }) => {
  await table.open();
  const before = await stored(page);
  for (const [contents, cause] of [
    [read("static/app/icon.svg"), "not an export"],
    ["[".repeat(1_000_000), "not an export"],
    [read("tests/fixtures/export-v1.json").slice(0, 700), "cut off"],
    [" ".repeat(10_000_001), "over 10 MB"],
  ]) {
    expect(await importFile(table, contents)).toMatch(new RegExp(`${cause}.* Nothing was changed`));
  }
  expect(await stored(page)).toEqual(before);
});

test("storage written in format 1 opens whole", async ({ table, page, host }) => {
  await page.goto(host.blank);
  await page.evaluate((items) => Object.assign(localStorage, items), JSON.parse(read("tests/fixtures/storage-v1.json")));
  await table.open();
  expect([await table.seed(), await table.moveCount()]).toEqual(["1", 3]);
  await expect(page.locator("main")).toHaveClass(/left-handed/);
  await table.press("Redo");
  expect((await table.piles()).waste).toEqual(["9S", "2S"]);
  await table.open("?game=triangle-one-deck");
  expect(await table.records()).toEqual([1, 1, 1, 1]);
  await expect(table.alerts).toBeEmpty();
});
