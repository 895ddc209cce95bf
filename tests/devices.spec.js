// Sharing and exporting where the system's share sheet differs. The sheet is a stand-in.
import { DESKTOP, expect, test } from "./support/fixtures.js";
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
  expect(JSON.parse(await exported(table)).version).toBe(2);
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
