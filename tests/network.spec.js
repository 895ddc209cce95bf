// Each file that the page fetches, spoiled in each way: the player is told, has a table or gets one, and can try again.
import { expect, test } from "./support/fixtures.js";
import { FAULTS } from "./support/server.js";

test.use({ mayLogErrors: true });

/** Lets the page's time pass quickly, until it says this. */
const untilSaid = (page, locator, text) =>
  expect(async () => {
    await page.clock.fastForward(4000);
    await expect(locator.filter({ hasText: text })).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });

async function beforeTheTable({ table, page, mend }) {
  await page.goto(`${table.site}?seed=1`, { waitUntil: "commit" });
  await untilSaid(page, page.getByRole("alert"), "The game could not be loaded");
  mend();
  await page.getByRole("button", { name: "Reload" }).tap();
  await table.element.waitFor();
  await table.tap("stock");
  expect(await table.moveCount()).toBe(2);
}

async function ofTheWorker({ table, page, mend }) {
  await page.goto(`${table.site}?game=triangle-one-deck&seed=3`, { waitUntil: "commit" });
  await untilSaid(page, table.light, "Advice unavailable");
  await table.tap("stock");
  mend();
  await table.press("Undo", "Hint");
  await expect(table.light).toHaveText("Winnable");
}

async function ofTheWorkersData({ table, page, host, mend }) {
  await table.open("?game=triangle-one-deck&seed=3");
  await table.press("Hint");
  await expect(page.locator("[data-arrow=hint]")).toHaveCount(1);
  await table.press("Hint");
  await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();
  mend();
  const kinds = () => new Set(host.sent.flatMap(({ path }) => path.match(/models|catalogue/) ?? []));
  await expect.poll(kinds).toEqual(new Set(["models", "catalogue"]));
}

async function ofAnArrangedDeal({ table, page, mend }) {
  await page.goto(`${table.site}?game=darwin&seed=a1`);
  await expect(table.alerts).toContainText("The cards of Darwin #a1 could not be fetched");
  mend();
  await page.getByRole("button", { name: "Try again" }).tap();
  await expect(table.element).toHaveAttribute("data-seed", "a1");
}

const FILES = {
  "the page's script": [/patience-page.*js$/, beforeTheTable],
  "the page's program": [/patience-page.*wasm$/, beforeTheTable],
  "the language": [/languages-/, beforeTheTable],
  "the worker's script": [/worker\.js$/, ofTheWorker],
  "the worker's program": [/worker\.wasm$/, ofTheWorker],
  "the model and the stored line": [/\.bin$/, ofTheWorkersData],
  "an arranged deal's file": [/arranged/, ofAnArrangedDeal],
};

for (const [file, [files, journey]] of Object.entries(FILES)) {
  for (const [fault, is] of Object.entries(FAULTS)) {
    test(`${file}: ${fault}`, async ({ table, page, host }) => {
      await page.clock.install();
      host.fault = { files, is };
      await journey({ table, page, host, mend: () => (host.fault = null) });
      expect(host.spoiled).not.toEqual([]);
    });
  }
}

for (const fault of ["cut", "stalled"]) {
  test(`the page itself: ${fault}`, async ({ table, page, host }) => {
    await page.clock.install();
    host.fault = { files: /index\.html$/, is: FAULTS[fault] };
    await beforeTheTable({ table, page, mend: () => (host.fault = null) });
  });
}

test("a slow program shows its progress, and starts if it comes after all", async ({ table, page, host }) => {
  await page.clock.install();
  const finish = new Promise((resolve) => {
    const is = (response, head, body) => {
      response.writeHead(200, head).write(body.subarray(0, body.length / 2));
      resolve(() => response.end(body.subarray(body.length / 2)));
    };
    host.fault = { files: /patience-page.*wasm$/, is };
  });
  await page.goto(table.site, { waitUntil: "commit" });
  const progress = page.getByRole("progressbar", { name: "Dealing the cards" });
  await expect.poll(() => progress.evaluate((bar) => bar.position > 0.1 && bar.position < 0.9)).toBe(true);
  await untilSaid(page, page.getByRole("alert"), "The game could not be loaded");
  (await finish)();
  await table.element.waitFor();
  await expect(page.getByText("could not be loaded")).toHaveCount(0);
});

test.describe("in a browser that is too old", () => {
  for (const [browser, lacks] of [
    ["Firefox 120", "CSS.supports = (test) => !test.includes(':has')"],
    ["Chrome 107", "CSS.supports = (_, value) => !value?.includes('dvh')"],
    ["Safari 16.3", "matchMedia = (query) => ({ matches: !query.includes('>=') })"],
    ["one from 2016", "delete window.CSS; delete window.WebAssembly; delete window.fetch"],
  ]) {
    test(`${browser} is told so, and nothing else`, async ({ table, page }) => {
      await page.addInitScript(lacks);
      await page.clock.install();
      await page.goto(table.site);
      await page.clock.fastForward(60_000);
      expect((await page.locator("body").innerText()).trim()).toMatch(/^This browser is too old.*Safari 16\.4, Chrome 108 or Firefox 121, or newer\.$/);
    });
  }
});
