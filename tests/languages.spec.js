import { expect, test } from "./support/fixtures.js";
import { LANGUAGES, message } from "./support/messages.js";
import { nextRelease, offlinePlay } from "./support/releases.js";
import { FAULTS } from "./support/server.js";

const fetched = (host) => [...new Set(host.sent.flatMap(({ path }) => path.match(/languages-\w+\/([^.]+)/)?.[1] ?? []))];
const prefer = (page, ...tags) => page.addInitScript((tags) => Object.defineProperty(navigator, "languages", { value: tags, configurable: true }), tags);
const spoken = (page, language) => expect(page.locator("html")).toHaveAttribute("lang", language);
/** By its picture, which is the same in every language. */
const press = (page, icon) => page.locator(`button:has([href="#icon-${icon}"]):visible`).last().tap();

async function choose(page, name) {
  if (!(await page.getByRole("dialog").isVisible())) for (const icon of ["menu", "settings"]) await press(page, icon);
  await page.locator("#language").selectOption(name);
}

test("the first of the browser's languages that is offered is the only one fetched, with its week", async ({ table, page, host }) => {
  await prefer(page, "tlh", "ru-RU", "de");
  await table.open("?game=triangle-classic&seed=1");
  await spoken(page, "ru");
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

for (const [tags, language, weekday, date, figure] of [
  [["en-US@posix"], "en", "Sun", "Friday, December 25", "1,200 moves"],
  [["en-GB"], "en", "Mon", /^Friday,? 25 December$/, "1,200 moves"],
  [["de-CH"], "de", "Mo", "Freitag, 25. Dezember", /^1['’]200 Züge$/],
  // Brazil has "dom." and "1.200".
  [["pt-PT"], "pt-BR", "domingo", "sexta-feira, 25 de dezembro", "1200 jogadas"],
]) {
  test(`${tags} gets ${language}, with the dates and figures of its own region`, async ({ table, page }) => {
    await prefer(page, ...tags);
    await page.clock.install({ time: new Date(2026, 11, 25, 12) });
    await table.open(`?game=triangle&seed=8#moves=${Array(600).fill("10-2.2-10").join(".")}`);
    await spoken(page, language);
    await expect(page.locator(".figures > span").first()).toHaveText(figure);
    await press(page, "calendar");
    await expect(page.locator(".calendar > span").first()).toHaveText(weekday);
    await expect(page.locator("h3.date")).toHaveText(date);
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow", mayLogErrors: true });

  test("every language works offline, also in a tab of the release before", async ({ table, page, host }, info) => {
    await table.open("?seed=1");
    await offlinePlay(page);
    host.root = nextRelease(info.outputPath("next"));
    await table.setHidden(false);
    await expect(table.alerts).toContainText("A new version is ready");
    host.down = true;
    await choose(page, "Русский");
    await spoken(page, "ru");
    await table.reload();
    await expect(page.getByRole("button", { name: message("ru", "tool-menu") })).toBeVisible();
  });
});

test.describe("without the service worker", () => {
  test.use({ mayLogErrors: true });

  test("offline, another language says that it needs a connection", async ({ table, page, host }) => {
    await table.open("?seed=1");
    host.down = true;
    await choose(page, "Русский");
    await expect(table.dialog.getByRole("alert")).toContainText("Check your connection");
    await expect(page.locator("#language")).toHaveValue("");
    await spoken(page, "en");
    host.down = false;
    await choose(page, "Русский");
    await spoken(page, "ru");
  });

  test("a tab of the release before offers the reload that brings another language", async ({ table, page, host }, info) => {
    await table.open("?seed=1");
    host.root = nextRelease(info.outputPath("next"));
    await choose(page, "Русский");
    await expect(table.dialog.getByRole("alert")).toContainText("may have been updated");
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).tap()]);
    await table.element.waitFor();
    await choose(page, "Русский");
    await spoken(page, "ru");
  });
});

test("while the program loads, the frame has the rules in the player's language", async ({ table, page, host }) => {
  await prefer(page, "ja");
  host.fault = { files: /patience-page.*wasm$/, is: FAULTS.stalled };
  await page.goto(table.site, { waitUntil: "commit" });
  await expect(page.getByRole("listitem")).toHaveText(["goal", "build", "play"].map((rule) => message("ja", `boot-rule-${rule}`)));
  await expect(page.getByRole("progressbar", { name: message("ja", "boot-dealing") })).toBeVisible();
});

test.describe("if the language's file does not come", () => {
  test.use({ mayLogErrors: true });

  test("the page says so in that language", async ({ table, page }) => {
    await prefer(page, "ru");
    await page.route("**/ru.txt", (route) => route.abort());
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
    sentences.add(await table.dialog.locator("[aria-pressed]").last().textContent());
  }
  expect(sentences.size).toBe(LANGUAGES.length);
});
