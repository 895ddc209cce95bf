// Where devices differ: the share sheet, the screen, sound, and Safari's storage. Each is a stand-in.
import { DESKTOP, expect, test } from "./support/fixtures.js";
import { link } from "./support/games.js";
import { exportOf, seedsAt, wonLine } from "./support/history.js";
import { Model } from "./support/model.js";
import { exported, importFile } from "./support/storage.js";

test.describe("on a desktop with a share sheet", () => {
  test.use({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });

  test("sharing copies the link", async ({ table, page }) => {
    await page.addInitScript("navigator.share = async () => void (window.usedSheet = true)");
    await table.open("?seed=1");
    await table.tap("stock");
    await table.press("Menu", "Share this position");
    await expect(table.message).toContainText("copied");
    expect(await page.evaluate("navigator.clipboard.readText()")).toBe(`${table.site}?game=triangle&seed=1#moves=d.2-f`);
    expect(await page.evaluate("window.usedSheet")).toBeUndefined();
  });
});

/** `refusals` are the errors of the first attempts to share. */
const asIPhone = (page, standalone, refusals = []) =>
  page.addInitScript(([standalone, refusals]) => {
    Object.assign(navigator, { standalone, canShare: ({ files }) => files.length > 0 });
    navigator.share = async ({ files: [file] }) => {
      if (refusals.length) throw new DOMException("", refusals.shift());
      window.shared = [file.name, await file.text()];
    };
  }, [standalone, refusals]);

test("in Safari on an iPhone, the export is a download, and the page says that an installed app starts empty", async ({ table, page }) => {
  await asIPhone(page, false);
  await table.open();
  expect(JSON.parse(await exported(table)).version).toBe(3);
  await table.press("Menu", "Export and import");
  await expect(table.dialog).toContainText("starts with none: export here, and import there");
});

test("an app on the Home Screen exports by the share sheet, with a second tap if the first has lapsed", async ({ table, page }) => {
  await asIPhone(page, true, ["AbortError", "NotAllowedError"]);
  await table.open("?seed=1");
  await table.tap("stock");
  await table.press("Menu", "Export and import", "Export");
  await expect(table.dialog.getByRole("alert")).toBeEmpty();
  await table.press("Export");
  await expect(table.dialog.getByRole("alert")).toContainText("Press Export again");
  await table.press("Export", "Close");
  const [name, contents] = await page.evaluate("shared");
  expect([name, JSON.parse(contents).games[0].lines[0].steps]).toEqual(["patience.json", "d+2-f"]);
  expect(await importFile(table, contents)).toContain("already here");
});

test.describe("in Safari on a Mac", () => {
  test.use(DESKTOP);

  test("even an app in the Dock saves its export to disk", async ({ table, page }) => {
    await asIPhone(page, true);
    await table.open();
    expect(JSON.parse(await exported(table)).version).toBe(3);
    await table.press("Menu", "Export and import");
    await expect(table.dialog).not.toContainText("Home Screen");
  });
});

test("Safari is offered a backup at the first win, once, and one tap makes it", async ({ table, page }) => {
  const line = wonLine("triangle-one-deck", seedsAt("triangle-one-deck", "easy"));
  await asIPhone(page, false);
  await table.open("?seed=1");
  await importFile(table, exportOf([], line));
  await table.open(link(line, 0));
  await expect(table.alerts).toBeEmpty();
  await table.play(Model.after(line, line.moves.length - 1), line.moves.at(-1));
  await expect(table.alerts).toContainText("after a week without a visit");
  const download = page.waitForEvent("download");
  await table.press("Back up");
  expect((await download).suggestedFilename()).toBe("patience.json");
  await expect(table.dialog.getByRole("alert")).toHaveText("Exported as patience.json.");
  await table.reload();
  await expect(table.ending).toBeVisible();
  await expect(table.alerts).toBeEmpty();
});

test("a wake lock that is refused for want of a gesture is asked for again at the next tap", async ({ table, page }) => {
  await page.addInitScript(() => {
    window.granted = 0;
    addEventListener("pointerdown", () => (window.tapped = true), true);
    const request = async () => (window.tapped ? { id: window.granted++, release() {} } : Promise.reject(new DOMException("", "NotAllowedError")));
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await table.open("?seed=1");
  await table.flip("Keep the screen");
  await table.reload();
  expect(await page.evaluate("granted")).toBe(0);
  for (let taps = 0; taps < 2; taps++) await table.tap("stock");
  expect(await page.evaluate("granted")).toBe(1);
});

test("sound is suspended when idle, and comes back", async ({ table, page }) => {
  await page.clock.install();
  await page.addInitScript("AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } }");
  await table.open("?seed=1");
  await table.flip("Sound");
  for (let moves = 0; moves < 2; moves++) {
    await table.tap("stock");
    await expect.poll(() => page.evaluate("audio.state")).toBe("running");
    await page.clock.fastForward(40_000);
    await expect.poll(() => page.evaluate("audio.state")).toBe("suspended");
  }
});

for (const [name, said] of [["QuotaExceededError", "Storage is full: free some space"], ["UnknownError", "lost its connection to the saved games. Reloading"]]) {
  test(`a ${name} that only the request reports gets its cause and its cure`, async ({ table, page }) => {
    await table.open("?seed=1");
    await page.evaluate((name) => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...values) {
        const request = put.apply(this, values);
        Object.defineProperty(request, "error", { value: new DOMException("", name) });
        queueMicrotask(() => { try { this.transaction.abort(); } catch { /* An earlier write has done it. */ } });
        return request;
      };
    }, name);
    await table.tap("stock");
    await expect(table.alerts).toContainText(said);
    await table.reload();
    expect(await table.moveCount()).toBe(2);
  });
}
