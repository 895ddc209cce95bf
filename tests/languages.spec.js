import { readdirSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

const LANGUAGES = readdirSync(new URL("../locales", import.meta.url));
const fetched = (host) => [...new Set(host.sent.flatMap(({ path }) => path.match(/languages-\w+\/([^.]+)/)?.[1] ?? []))];
const prefer = (page, ...tags) => page.addInitScript((tags) => Object.defineProperty(navigator, "languages", { value: tags, configurable: true }), tags);
const spoken = (page, language) => expect(page.locator("html")).toHaveAttribute("lang", language);
/** By its picture, which is the same in every language. */
const press = (page, icon) => page.locator(`button:has([href="#icon-${icon}"]):visible`).last().tap();

async function choose(page, name) {
  if (!(await page.getByRole("dialog").isVisible())) for (const icon of ["menu", "settings"]) await press(page, icon);
  await page.locator("#language").selectOption(name);
}

test("the first of the browser's languages that is offered is the only one fetched, with its plurals and its week", async ({ table, page, host }) => {
  await prefer(page, "tlh", "ru-RU", "de");
  await table.open("?game=triangle-classic&seed=1");
  await spoken(page, "ru");
  const counts = await page.evaluate("[1, 2, 5, 21, 12345].map((count) => words.text('count-moves', { count }))");
  expect(counts).toEqual(["1 ход", "2 хода", "5 ходов", "21 ход", "12\u00a0345 ходов"]);
  await table.tap("9", 8);
  await expect(table.spoken).toHaveText(/^[^A-Za-z]*пик[^A-Za-z]*$/);
  await press(page, "calendar");
  await expect(page.locator(".calendar > span").first()).toHaveText("пн");
  expect(fetched(host)).toEqual(["ru"]);
});

test("Settings changes the language at once and for good, and the game stays", async ({ table, page }) => {
  await table.open("?seed=1");
  await table.tap("9", 8);
  const piles = await table.piles();
  await choose(page, "Deutsch");
  await spoken(page, "de");
  await expect(page.locator("#language")).toBeFocused();
  await expect(page.locator("body")).toContainText("2 Züge");
  await expect(page.locator("body")).not.toContainText(/Undo|Settings|moves/);
  await table.reload();
  await spoken(page, "de");
  await choose(page, { index: 0 });
  await expect(table.dialog).toContainText("Settings");
  await table.press("Close");
  expect([await table.piles(), await table.moveCount()]).toEqual([piles, 2]);
});

test.describe("without the network", () => {
  test.use({ serviceWorkers: "allow", mayLogErrors: true });

  test("the player's language works, and another says that it needs a connection", async ({ table, page, host }) => {
    await prefer(page, "de-AT");
    await table.open("?seed=1");
    await expect.poll(() => page.evaluate("navigator.serviceWorker.controller?.state")).toBe("activated");
    expect(fetched(host)).toEqual(["de"]);
    host.down = true;
    await prefer(page, "ru");
    await table.reload();
    await spoken(page, "de");
    await choose(page, "Русский");
    await expect(table.dialog.getByRole("alert")).toHaveText(await page.evaluate("words.text('language-not-loaded')"));
    await expect(page.locator("#language")).toHaveValue("");
    await spoken(page, "de");
    host.down = false;
    await choose(page, "Русский");
    await spoken(page, "ru");
  });
});

test.describe("if the language's file does not come", () => {
  test.use({ mayLogErrors: true });

  test("the page says so in that language", async ({ table, page }) => {
    await prefer(page, "ru");
    await page.route("**/ru.json", (route) => route.abort());
    await page.goto(table.site);
    await expect(page.getByRole("alert")).toHaveText(/^[^A-Za-z]{20,}$/);
  });
});

test("every language can be chosen, and none is English in disguise", async ({ table, page }) => {
  await table.open("?seed=1");
  const sentences = new Set();
  for (const language of LANGUAGES) {
    await choose(page, { value: language });
    await spoken(page, language);
    sentences.add(await page.evaluate("words.text('boot-not-loaded')"));
  }
  expect(sentences.size).toBe(LANGUAGES.length);
});
