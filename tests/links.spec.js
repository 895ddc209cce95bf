import { expect, test } from "./support/fixtures.js";
import { link, winning } from "./support/games.js";
import { Model } from "./support/model.js";
import { Table } from "./support/table.js";

test("the address names the deal, and deals the same cards elsewhere", async ({ table, page, browser }) => {
  await table.open("?game=darwin");
  await table.press(/^Darwin/, "Any deal");
  await expect(table.dialog).toContainText("A true shuffle. It is hardly ever won");
  await table.press("New deal");
  expect(page.url()).toBe(`${table.site}?game=darwin&seed=${await table.seed()}`);
  const friend = new Table(await browser.newPage(), "");
  await friend.open(page.url());
  expect(await friend.piles()).toEqual(await table.piles());
  await friend.page.close();
});

test("a position opens with undo, also when only the fragment changes", async ({ table }) => {
  const line = winning("darwin-classic");
  for (const count of [60, 20]) {
    await table.open(link(line, count));
    await expect.poll(() => table.piles()).toEqual(Model.after(line, count).faceUp());
    await table.press("Undo");
    expect(await table.piles()).toEqual(Model.after(line, count - 1).faceUp());
  }
});

test("Back and Forward move between games, each as it was left", async ({ table, page }) => {
  await table.open("?seed=1");
  await table.tap("9", 8);
  const first = await table.piles();
  await table.press(/^Eternal Triangle/, /^Darwin, classic/, "Close");
  await table.tap("stock");
  const second = await table.piles();
  await page.goBack();
  await expect.poll(() => table.piles()).toEqual(first);
  await page.goForward();
  await expect.poll(() => table.piles()).toEqual(second);
});

test("Back closes a dialog, and does not stop at one that was closed", async ({ table, page, host }) => {
  await page.goto(host.blank);
  await table.open("?seed=1");
  await table.press("Rules");
  await page.goBack();
  await expect(table.dialog).toBeHidden();
  expect(await table.seed()).toBe("1");
  await table.press("Menu", "Settings", "Close");
  await page.evaluate("history.back()");
  await page.waitForURL(host.blank);
});

test("a friend's position is only looked at, until the player chooses to play from it", async ({ table }) => {
  await table.open("?game=triangle");
  await table.press("Menu", "Games and deals", "Daily deal");
  await table.tap("stock");
  const [mine, friends] = [await table.piles(), `?game=triangle&seed=${await table.seed()}#moves=d.d.d.d`];
  for (const wayBack of [["Menu", "Games and deals", "Daily deal"], ["Back to my game"]]) {
    await table.open(friends);
    await expect(table.deal).toContainText("looking at a position");
    await table.tap("stock");
    await table.press(...wayBack);
    expect(await table.piles()).toEqual(mine);
  }
  await table.open(friends);
  await table.press("Play from here", "Menu", "Games and deals", "Daily deal");
  expect(await table.moveCount()).toBe(4);
  await expect(table.deal).toContainText("daily");
});

test("links and seeds work as people pass them on", async ({ table, page }) => {
  for (const address of ["?GAME=Darwin&seed=1,234).", "?utm_source=x&seed=#1234&game=darwin%20"]) {
    await table.open(address);
    expect(page.url()).toBe(`${table.site}?game=darwin&seed=1234`);
  }
  for (const [typed, address] of [[" #0077 ", "darwin&seed=77"], ["Try /?game=darwin&seed=12 5 good luck", "darwin&seed=12"], ["Try https://example.org/?game=triangle-classic&seed=9!", "triangle-classic&seed=9"]]) {
    await table.press(/^Darwin/);
    await page.getByLabel("Seed or link").fill(typed);
    await table.press("Open");
    expect(page.url()).toBe(`${table.site}?game=${address}`);
  }
});

test("a bad seed in the box is explained, and the game stays", async ({ table, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await table.open("?seed=1");
  await table.press(/^Eternal Triangle/);
  await page.getByLabel("Seed or link").fill("1.5");
  await page.keyboard.press("Enter");
  await expect(table.dialog.getByRole("alert")).toContainText("“1.5” is not a seed");
  await expect(table.dialog.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Seed or link")).toHaveValue("1.5");
  expect(await table.seed()).toBe("1");
});

for (const [name, address, message] of [
  ["an unknown game", "?game=<img src=x>y&seed=1", /no game called “img src=x>y”\. This is Eternal Triangle #\d+ instead/],
  ["a seed out of range", "?game=darwin&seed=1000000000000000000000", /out of range.* This is Darwin #a\d+ instead/],
  ["an illegal move", "?seed=1#moves=d.d.1-2.d", /Move 3 \(1-2\) is illegal/],
  ["markup for a move", "?seed=1#moves=d.a<b>x</b>c", /Move 2 \(“a<b>x<\/b>c”\) cannot be read/],
  ["too many moves", `?seed=1#moves=${"d.".repeat(20_001)}`, /more than 20,000 moves/],
]) {
  test(`a link with ${name} says so on a playable table`, async ({ table }) => {
    await table.open(address);
    await expect(table.alerts).toContainText(message);
    const before = await table.moveCount();
    await table.tap("stock");
    expect(await table.moveCount()).toBeGreaterThan(before);
    await table.press("Dismiss");
    await expect(table.alerts).toBeEmpty();
  });
}

test("Share uses the share sheet, else the clipboard, else a selectable link", async ({ table, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open("?seed=1");
  const url = `${table.site}?game=triangle&seed=1`;
  await page.evaluate(async () => {
    // The tests in one browser share its clipboard.
    await navigator.clipboard.writeText("untouched");
    navigator.share = async (data) => {
      window.shared = data.url;
      throw new DOMException("cancelled", "AbortError");
    };
  });
  await table.press("Share");
  await expect.poll(() => page.evaluate("window.shared")).toBe(url);
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe("untouched");

  await page.evaluate("navigator.share = undefined");
  await table.press("Share");
  await expect(table.message).toContainText("copied");
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe(url);

  await page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined }), 0");
  await table.tap("9", 8);
  await table.press("Menu", "Share this position");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(`${url}#moves=9-4.2-f`);
  expect(await page.evaluate("getSelection().toString()")).toBe(`${url}#moves=9-4.2-f`);
});
