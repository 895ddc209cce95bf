// Whether the page slows down as games add up.
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions, PHONE } from "../support/chromium.js";
import { patience } from "../support/games.js";
import { exportOfReviewed, reviewed } from "../support/history.js";
import { exportToFile, importFile } from "../support/storage.js";
import { phone, quantile } from "./tools.js";

const [FINISHED, UNFINISHED] = [20_000, 1000];
// The longest games, all in one rule set's records.
const GAME = "darwin-classic";
const LINES = "target/bench-lines.txt";
const LONG_WAIT = 600_000;
const DIALOGS = [["Today"], ["Menu"], ["Rules"], ...["Games and deals", "Progress", "Puzzles", "Recent games", "Records", "Settings", "Export and import"].map((name) => ["Menu", name])];

/** Solving them takes some minutes, so they are kept. */
function winningLines() {
  const lines = existsSync(LINES) ? readFileSync(LINES, "utf8").split("\n") : [];
  for (let first = Number(lines.at(-1)?.split(" ")[1] ?? 0) + 1; lines.length < FINISHED + UNFINISHED; first += 1000) {
    lines.push(...patience("solve", GAME, first, 1000, "--nodes", 5000).split("\n").filter((line) => line.includes(" won ")));
  }
  writeFileSync(LINES, lines.join("\n"));
  return lines.slice(0, FINISHED + UNFINISHED).map((line) => line.split(" "));
}

/** Each finished game has had its review, which left two drills, and one in twenty was a daily deal. */
function fullExport() {
  const today = Math.floor(Date.now() / 86_400_000);
  const games = winningLines().map(([game, seed, , ...line], place) => {
    const [won, day] = [place < FINISHED, today - Math.ceil((FINISHED - place) / 20)];
    const moves = won ? line : line.slice(0, line.length >> 1);
    const stored = reviewed({ game, seed, moves }, { at: 1_700_000_000_000 + place * 1001, day, accuracy: place % 101, won, mistakes: 2 });
    return won ? { ...stored, days: place % 20 ? [] : [day] } : { ...stored, given_up: { value: null, at: 0 }, coaching: undefined };
  });
  return exportOfReviewed(games);
}

/** @template T @param {string} work @param {import("@playwright/test").Page} page @param {() => Promise<T>} run */
async function timed(work, page, run) {
  await page.evaluate(`window.pauses = [0]; new PerformanceObserver((list) => pauses.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" })`);
  const [start, result] = [performance.now(), await run()];
  console.log(`${work}: ${((performance.now() - start) / 1000).toFixed(1)} s, and the page's longest pause ${await page.evaluate("Math.max(...pauses)")} ms`);
  return result;
}

/** Resolves with the milliseconds from the next tap until a dialog with all its contents is painted. */
const DIALOG_TIMER = `window.dialogTime = () => new Promise((done) => addEventListener("pointerup", ({ timeStamp }) => {
  const before = document.querySelector("dialog h2")?.textContent;
  const check = () => {
    const title = document.querySelector("dialog[open] h2")?.textContent;
    if (title && title !== before && !document.querySelector("[aria-busy]")) afterPaint(() => done(performance.now() - timeStamp));
  };
  new MutationObserver(check).observe(document.body, { attributes: true, childList: true, subtree: true });
}, { once: true, capture: true }))`;

/** With 20,000 finished and 1,000 unfinished games, against none. @param {import("./tools.js").Bench} bench */
export async function storage(bench) {
  const folder = mkdtempSync(join(tmpdir(), "patience-bench-"));
  // A browser with a profile, since one without keeps its database in memory.
  const launch = async (/** @type {string} */ name) => {
    const browser = await chromium.launchPersistentContext(join(folder, name), { ...launchOptions, ...PHONE });
    const side = await phone({ ...bench, browser: { newPage: () => browser.newPage() } }, 1);
    side.page.setDefaultTimeout(LONG_WAIT);
    await side.page.addInitScript(DIALOG_TIMER);
    await side.table.open(`?game=${GAME}&seed=999999999`);
    await side.table.flip("Show if it is winnable");
    return { ...side, browser, times: /** @type {Record<string, number[]>} */ ({}) };
  };
  const [none, first, full] = [await launch("none"), await launch("first"), await launch("full")];
  writeFileSync(join(folder, "games.json"), fullExport());
  await importFile(first.table, { path: join(folder, "games.json") }, LONG_WAIT);
  const path = await timed("export", first.page, () => exportToFile(first.table, LONG_WAIT));
  const said = await timed(`import of that ${(statSync(path).size / 1e6).toFixed(0)} MB into a new browser`, full.page, () => importFile(full.table, { path }, LONG_WAIT));
  await first.browser.close();
  const [played, won] = await full.table.records();
  if (played !== FINISHED + UNFINISHED || won !== FINISHED) throw new Error(`${said} The records have ${played} played and ${won} won`);

  for (const { devtools } of [none, full]) await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let round = 0; round < 9; round++) {
    for (const { page, table, number, numbers, times } of [none, full]) {
      const note = (/** @type {string} */ what, /** @type {number[]} */ ...values) => (times[what] ??= []).push(...values);
      await page.reload({ waitUntil: "commit" });
      note("a start", await number("playable"));
      await page.waitForTimeout(2000);
      for (let draws = 0; draws < 5; draws++) await table.tap("stock").then(() => page.waitForTimeout(300));
      note("a move", ...(await numbers("taps")));
      for (const buttons of DIALOGS) {
        await table.press(...buttons.slice(0, -1));
        // As long as a player takes to find the next button.
        await page.waitForTimeout(400);
        await page.evaluate("void (window.timed = dialogTime())");
        await table.press(...buttons.slice(-1));
        note(buttons.slice(-1)[0], await number("timed"));
        await table.press("Close");
      }
    }
  }
  for (const what of Object.keys(none.times)) {
    const [without, within] = [none, full].map(({ times }) => quantile(times[what], 0.5));
    console.log(`${what}: ${(within / without).toFixed(2)} times as long (${within.toFixed(0)} ms against ${without.toFixed(0)} ms)`);
  }
  await Promise.all([none, full].map(({ browser }) => browser.close()));
  rmSync(folder, { recursive: true });
}
