import { execFileSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, PHONE } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";
import { read } from "./support/games.js";
import { exportOf } from "./support/history.js";
import { exported, importFile, saved, stored } from "./support/storage.js";
import { Table } from "./support/table.js";

const OLD_STORAGE = JSON.parse(read("tests/fixtures/storage-v1.json"));
const listed = (table) => table.dialog.getByRole("listitem");
const newBrowser = async (browser, table) => new Table(await browser.newPage(), table.site, false);

/** Sets the room that the site has, in bytes; without a number, as much as usual. */
async function limitStorage(table) {
  const devtools = await table.page.context().newCDPSession(table.page);
  return (quotaSize) => devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(table.site).origin, quotaSize });
}

test("each rule set reopens exactly where it was, with undo, redo and settings", async ({ table, page }) => {
  const left = {};
  for (const game of ["triangle", "darwin"]) {
    await table.open(`?game=${game}`);
    for (const key of "dddu") await page.keyboard.press(key);
    left[game] = await table.piles();
  }
  await table.flip("Show the clock");
  for (const address of ["?resume", ""]) {
    await table.open(address);
    expect(await table.piles()).toEqual(left.darwin);
  }
  await table.open("?game=triangle");
  await table.reload();
  expect(await table.piles()).toEqual(left.triangle);
  await expect(table.clock).toHaveCount(0);
  await table.press("Redo", "Undo", "Undo", "Undo");
  expect(await table.moveCount()).toBe(0);
});

test("a bookmark made on arrival offers the game under way", async ({ table, page }) => {
  await table.open();
  const bookmark = page.url().slice(table.site.length);
  await table.open("?game=darwin&seed=5");
  await table.tap("stock");
  await table.open(bookmark);
  await expect(table.message).toHaveText("You have Darwin #5 under way.");
  await table.press("Continue");
  expect([await table.seed(), (await table.moveCount()) > 0]).toEqual(["5", true]);
});

test("a double tap on a bin removes one game, which can be put back", async ({ table, page }) => {
  for (const seed of [1, 2, 3]) await table.open(`?seed=${seed}`).then(() => table.tap("stock"));
  await table.press("Menu", "Recent games");
  const { x, y } = await table.dialog.getByRole("button", { name: "Remove Eternal Triangle #2" }).boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 20, y + 20);
  await table.press(/^Removed. Put it back/, "Close", "Menu", "Recent games");
  await expect(listed(table)).toHaveText([/#3/, /#2/, /#1/]);
  await table.press("Remove Eternal Triangle #2", "Won", "Unfinished", /^Removed. Put it back/);
  await table.press("Remove Eternal Triangle #2", "Close", "Menu", "Recent games");
  await expect(listed(table)).toHaveText([/#3/, /#1/]);
  await table.press(/^Eternal Triangle #1 /);
  expect([await table.seed(), (await table.moveCount()) > 0]).toEqual(["1", true]);
});

test("recent games come ten at a time", async ({ table }) => {
  await table.open("?game=triangle");
  await table.press("Menu", "Games and deals", "Any deal", "Close");
  for (let games = 0; games < 12; games++) await table.tap("stock").then(() => table.press("New deal"));
  await table.press("Menu", "Recent games");
  await expect(listed(table)).toHaveCount(10);
  await table.press("Show more");
  await expect(listed(table)).toHaveCount(12);
});

test("a damaged game is set aside with a notice, and play goes on", async ({ table, page, host }) => {
  await table.open("?seed=1");
  await table.tap("9", 8);
  await saved(page);
  await page.goto(host.blank);
  await page.evaluate("localStorage.clear()");
  await stored(page, "games", [["triangle/1", { version: 2, value: "oops" }]]);
  await table.open("?seed=1");
  await expect(table.alerts).toContainText("set aside");
  await table.tap("stock");
  await table.reload();
  expect([await table.moveCount(), await stored(page, "aside")]).toEqual([2, ['{"version":2,"value":"oops"}']]);
});

test("a later release can upgrade the database under an open page, which then says so", async ({ table, page }) => {
  await table.open("?seed=1");
  await saved(page);
  await page.evaluate(() => new Promise((upgraded) => (indexedDB.open("patience", 4).onsuccess = () => upgraded(null))));
  await table.tap("9", 8);
  await expect(table.alerts).toContainText("A newer version");
  expect(await table.moveCount()).toBe(2);
});

test("with storage denied, games last as long as the page, which keeps saying so", async ({ table, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
  });
  await table.open("?seed=1");
  await expect(table.alerts).toContainText("does not allow saving");
  await table.press("Dismiss");
  await table.tap("9", 8);
  await table.press("New deal", "Menu", "Recent games", /^Eternal Triangle #1 /);
  expect([await table.moveCount(), await table.records()]).toEqual([2, [1, 0, 0, 0]]);
  await expect(page.getByText("Not saved")).toBeVisible();
});

test("with storage full, play goes on, nothing claims to be saved, and an export restores it", async ({ table, page, browser }) => {
  const setRoom = await limitStorage(table);
  await setRoom(1);
  await table.open("?seed=1");
  await table.tap("9", 8);
  await expect(table.alerts).toContainText("Storage is full");
  await table.press("Dismiss");
  await table.tap("stock");
  await expect(page.getByText("Not saved")).toBeVisible();

  const elsewhere = await newBrowser(browser, table);
  await elsewhere.open();
  await importFile(elsewhere, await exported(table));
  await elsewhere.open();
  expect(await elsewhere.piles()).toEqual(await table.piles());
  await elsewhere.page.close();

  await setRoom();
  await table.tap("stock");
  await expect(page.getByText("Not saved")).toHaveCount(0);
  expect(JSON.parse((await stored(page))[0].json).lines[0].steps).toBe("9-4+2-f d d");
});

test("killing the browser loses no move", async ({ host }, info) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), { ...launchOptions, ...PHONE, serviceWorkers: "block" });
    const table = new Table(context.pages()[0], host.url);
    await table.open("?game=darwin&seed=5");
    return { context, table };
  };
  const first = await launch();
  for (let draws = 0; draws < 23; draws++) await first.table.tap("stock");
  const before = await first.table.piles();
  await saved(first.table.page);
  const { processInfo } = await (await first.context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const closed = first.context.waitForEvent("close");
  execFileSync("kill", ["-KILL", ...processInfo.map(({ id }) => `${id}`)]);
  await closed;
  const second = await launch();
  expect(await second.table.piles()).toEqual(before);
  await second.context.close();
});

test("two tabs lose neither a move nor a record", async ({ table, context }) => {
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
  await table.press("Menu", "Recent games", /^Another try/);
  expect(await table.piles()).toEqual(left[1]);
  await Promise.all([table, other].map((tab, index) => tab.open(`?seed=${index + 5}`)));
  await Promise.all([table, other].map((tab) => tab.tap("stock")));
  await expect.poll(async () => (await table.records())[0]).toBe(3);
  await table.press("Menu", "Recent games");
  await expect(listed(table)).toHaveCount(3);
});

test("an export brings everything to another browser, once, and the game comes back continued", async ({ table, browser }) => {
  await table.open("?game=darwin&seed=5");
  await table.tap("stock");
  await table.flip("Large print");
  const file = await exported(table);

  const elsewhere = await newBrowser(browser, table);
  await elsewhere.open();
  const edited = `\ufeff${JSON.stringify(JSON.parse(file), null, 4).replaceAll("\n", "\r\n")}`;
  expect(await importFile(elsewhere, Buffer.from(edited, "utf16le"))).toBe("Imported 1 game. Its settings have been applied too.");
  await elsewhere.press("Menu", "Settings");
  await expect(elsewhere.dialog.getByRole("button", { name: /^Large print/ })).toHaveAttribute("aria-pressed", "true");
  await elsewhere.press("Close");
  const once = await stored(elsewhere.page);
  for (const same of [file, edited]) expect(await importFile(elsewhere, same)).toContain("already here");
  expect(await stored(elsewhere.page)).toEqual(once);
  await elsewhere.open("?game=darwin");
  expect(await elsewhere.piles()).toEqual(await table.piles());

  await elsewhere.tap("stock");
  await importFile(table, await exported(elsewhere));
  await expect.poll(() => table.piles()).toEqual(await elsewhere.piles());
  await table.press("Menu", "Recent games");
  await expect(table.dialog.getByRole("button", { name: /^(Darwin|Another try)/ })).toHaveCount(1);
  await elsewhere.page.close();
});

test("a wrong, damaged, cut-off or huge file is named and changes nothing", async ({ table, page }, info) => {
  await table.open();
  await saved(page);
  const [before, huge] = [await stored(page), info.outputPath("huge.json")];
  writeFileSync(huge, "");
  truncateSync(huge, 200_000_001);
  for (const [contents, cause] of [
    [read("static/app/icon.svg"), "not an export"],
    ["[".repeat(1_000_000), "not an export"],
    [read("tests/fixtures/export-v1.json").slice(0, 700), "cut off"],
    [read("tests/fixtures/export-v2.json").replace('"games"', '"gamez"'), "damaged"],
    [{ path: huge }, "over 200 MB"],
  ]) {
    expect(await importFile(table, contents)).toMatch(new RegExp(`${cause}.* Nothing was changed`));
  }
  expect(await stored(page)).toEqual(before);
});

async function expectTheSample(table) {
  await table.open();
  expect([await table.seed(), await table.moveCount()]).toEqual(["1", 3]);
  expect((await table.point("stock")).x, "left-handed").toBeGreaterThan(340);
  await table.press("Redo");
  expect((await table.piles()).waste).toEqual(["9S", "2S"]);
  await table.open("?game=triangle-one-deck");
  await expect(table.ending).toContainText("with help");
  expect(await table.records()).toEqual([1, 1, 1, 1]);
}

/** Leaves a database as an earlier release did. */
const leaveDatabase = (page, version, stores) =>
  page.evaluate(
    ([version, stores]) =>
      new Promise((done) => {
        const opening = indexedDB.open("patience", version);
        opening.onupgradeneeded = () => {
          for (const name of ["games", "singles", "aside"]) {
            const store = opening.result.createObjectStore(name);
            if (name === "games") for (const index of ["serial", "listed"]) store.createIndex(index, index);
            for (const [key, row] of Object.entries(stores[name] ?? {})) store.put(row, key);
          }
        };
        opening.onsuccess = () => done(opening.result.close());
      }),
    [version, stores],
  );

test("a database in format 2 opens whole", async ({ table, page, host }) => {
  await page.goto(host.blank);
  const { games, profile } = JSON.parse(read("tests/fixtures/storage-v2.json"));
  const keyed = games.map((row) => [`${row.value.deal.game}/${row.value.deal.seed}`, row]);
  await leaveDatabase(page, 2, { games: Object.fromEntries(keyed), singles: { profile } });
  await expectTheSample(table);
  await expect(table.alerts).toBeEmpty();
});

test.describe("in another zone", () => {
  test.use({ timezoneId: "Europe/Paris" });

  test("a database and a journal left by 65484c1 give the records and the streak that it showed", async ({ table, page, host }) => {
    const { journals, ...stores } = JSON.parse(read("tests/fixtures/storage-v2-varied.json"));
    await page.clock.setFixedTime("2027-01-12T20:00Z");
    await page.goto(host.blank);
    await leaveDatabase(page, 2, stores);
    await page.evaluate((items) => void Object.assign(localStorage, items), journals);
    await table.open();
    expect([await table.seed(), await table.moveCount(), await table.records()]).toEqual(["1", 3, [1, 0, 0, 0]]);
    await table.press("Today");
    await expect(table.dialog).toContainText("3 days in a row");
    await table.open("?game=triangle-one-deck&seed=11");
    expect(await table.records()).toEqual([2, 2, 2, 2]);
    await table.press("Menu", "Recent games", "Won");
    await expect(listed(table).first()).toContainText("#1193 moves · 0:06");
  });
});

test("another site's key on the same origin is left alone", async ({ table, page, host }) => {
  await page.goto(host.blank);
  await page.evaluate("localStorage['patience.highscores'] = '[1]'");
  await table.open("?seed=1");
  await table.tap("stock");
  await expect.poll(() => page.evaluate(() => ({ ...localStorage }))).toEqual({ "patience.highscores": "[1]" });
  await expect(table.alerts).toBeEmpty();
});

test("one game in two windows has one clock", async ({ table, context }) => {
  await context.clock.install();
  const other = new Table(await context.newPage(), table.site);
  await table.open("?seed=1");
  await context.clock.pauseAt(Date.now() + 60_000);
  await table.tap("stock");
  await other.open("?seed=1");
  await expect(other.page.locator(".pile").first()).toBeVisible();
  await context.clock.runFor(20_000);
  for (const window of [table, other]) await expect(window.clock).toHaveText("0:20");
  await table.reload();
  await expect(table.clock).toHaveText("0:20");
});

test("a large import and export show how far they are", async ({ table, page }) => {
  await table.open();
  await page.evaluate(() => {
    window.shown = new Set();
    new MutationObserver(() => window.shown.add(document.querySelector("dialog progress")?.position)).observe(document.body, { subtree: true, attributes: true });
  });
  const stages = () => page.evaluate(() => [[...window.shown].filter((share) => share > 0 && share < 1).length, window.shown.clear()][0]);
  const games = Array.from({ length: 400 }, (_, index) => ({ game: "darwin", seed: `${index + 1}`, seconds: 60 }));
  expect(await importFile(table, exportOf(games))).toBe("Imported 400 games.");
  expect(await stages()).toBeGreaterThan(8);
  expect(JSON.parse(await exported(table)).games).toHaveLength(401);
  expect(await stages()).toBeGreaterThan(4);
});

test("storage in format 1 opens whole, and so does what an old tab writes later", async ({ table, page, context, host }) => {
  const oldTab = await context.newPage();
  const write = (items) => oldTab.evaluate((items) => void Object.assign(localStorage, items), items);
  await oldTab.goto(host.blank);
  await write(OLD_STORAGE);
  await expectTheSample(table);
  await saved(page);
  await table.open("?game=darwin");
  const [key, save] = Object.entries(OLD_STORAGE).find(([, value]) => value.includes("d+4-f+9-f"));
  await write({ [key]: save.replace('9-f","played":3', '9-f d","played":4').replace("1798186002728", "1798186009999") });
  await expect.poll(() => table.moveCount()).toBe(4);
  await saved(page);
  await expect(table.alerts).toBeEmpty();
});

test("storage in format 1 stays, and plays, while the database has no room for it", async ({ table, page, host }) => {
  await page.goto(host.blank);
  await page.evaluate((items) => void Object.assign(localStorage, items), OLD_STORAGE);
  await (await limitStorage(table))(1);
  await expectTheSample(table);
  await expect(table.alerts).toContainText("Storage is full");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(OLD_STORAGE);
});
