// Every screen, in every language and in both prints, over a grid of sizes. To be quick, it copies each screen's markup
// as the program draws it, and then lays all the copies out at each size. The cards' layout is tested natively.
import { expect, test } from "./support/fixtures.js";
import { link, patience, position, winning } from "./support/games.js";
import { exportOfReviewed, reviewed } from "./support/history.js";
import { LANGUAGES, message } from "./support/messages.js";
import { findOverflows } from "./support/overflow.js";
import { importFile } from "./support/storage.js";

/** The tightest corner of each of the style sheets' layouts, and the usual screens. */
const TABLE_SIZES = [[280, 340], [280, 653], [320, 480], [360, 640], [390, 844], [412, 380], [560, 340], [640, 360], [720, 340], [844, 390], [520, 500], [700, 500], [700, 1000], [1100, 620], [1440, 900]];
const SHEET_SIZES = [[280, 340], [360, 640], [560, 340], [720, 340], [1440, 900]];

/** Presses buttons by their messages, in any language. The tests of taps are elsewhere, and this is quicker. */
async function press(page, ...ids) {
  for (const id of ids) {
    const names = LANGUAGES.map((language) => message(language, id));
    await page.waitForFunction((names) => {
      const buttons = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")];
      const button = buttons.find((button) => names.includes(button.ariaLabel) || names.includes(button.querySelector("span > span")?.textContent));
      button?.click();
      return button;
    }, names);
  }
}

async function speak(page, language) {
  await press(page, "tool-menu", "title-settings");
  await page.locator("dialog select").selectOption(language);
  await page.waitForFunction((title) => document.querySelector("#sheet-title").textContent === title, message(language, "title-settings"));
  await press(page, "close");
}

/** Once it `shows` something, and is not busy. */
async function copy(page, name, shows) {
  const markup = await page.waitForFunction((shows) => {
    if (!document.querySelector(shows) || document.querySelector("[aria-busy]")) return null;
    const copy = document.querySelector("#app").cloneNode(true);
    copy.querySelectorAll(".table, .arrows, .wheel").forEach((cards) => cards.remove());
    return { lang: document.documentElement.lang, html: copy.innerHTML };
  }, shows);
  return { name, ...(await markup.jsonValue()) };
}

async function expectToFit(page, screens, sizes) {
  await page.evaluate(`window.findOverflows = ${findOverflows}; null`);
  await page.evaluate((screens) => (window.screens = screens).length, screens);
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    const faults = await page.evaluate(() =>
      window.screens.flatMap(({ name, lang, html }) => {
        document.documentElement.lang = lang;
        document.querySelector("#app").innerHTML = html;
        const dialog = document.querySelector("dialog:has(.sheet)");
        dialog?.close();
        dialog?.showModal();
        return ["usual-print", "large-print"].flatMap((print) => {
          (dialog ?? document.querySelector("main")).classList.add(print);
          return window.findOverflows().map((fault) => `${name}, ${lang}, ${print}: ${fault}`);
        });
      }),
    );
    expect.soft(faults, `${width}×${height}`).toEqual([]);
  }
}

const careless = position("careless");
const study = (line, kind) => link(line).replace("#", `&${kind}=1#`);
const past = Array.from({ length: 20 }, (_, nth) =>
  reviewed({ game: careless.game, seed: `${nth + 1}`, moves: Array(7).fill("d") }, { at: 1000 + nth, day: 20_900 + nth, accuracy: 40 + 2 * nth, won: false, mistakes: 1 }),
);

test("the table fits, with each kind of message, panel and dock", async ({ table, page }) => {
  const tables = [
    { name: "a review", address: study(careless, "review"), shows: "[data-arrow=mistake]" },
    { name: "a summary", then: ["review-summary"], shows: ".summary" },
    { name: "a hint", address: link(careless, 9), then: ["advice-play-from-here", "tool-hint"], shows: ".hinted" },
    { name: "the way back", address: link(careless, 10), shows: ".message small" },
    { name: "a lost game", address: link(position("lost")), shows: ".ending" },
    { name: "a win", address: link(winning("triangle-one-deck"), -2), then: ["offer-finish"], shows: ".ending" },
    { name: "a replay", address: study(winning("triangle"), "replay"), then: ["dock-pause"], shows: ".timeline" },
    { name: "a puzzle", address: `?game=${careless.game}&seed=${patience("puzzles", careless.game).split(" ")[0]}&puzzle=1`, shows: ".dock" },
    { name: "a lesson", then: ["tool-menu", "title-lessons", "lesson-play"], shows: "[data-arrow=hint]" },
    { name: "a drill", address: `?game=${careless.game}&seed=1&drill=0`, shows: ".dock" },
  ];
  await table.open();
  await importFile(table, exportOfReviewed(past));
  const screens = [];
  for (const { name, address, then = [], shows } of tables) {
    if (address) await table.open(address);
    await press(page, ...then);
    await page.locator(shows).first().waitFor({ state: "attached" });
    for (const language of LANGUAGES) {
      await speak(page, language);
      screens.push(await copy(page, name, shows));
    }
  }
  await expectToFit(page, screens, TABLE_SIZES);
});

test("the dialogs fit", async ({ table, page }) => {
  const inMenu = ["title-games", "title-progress", "title-puzzles", "title-lessons", "title-records", "title-recent", "title-backup", "stock-title", "title-settings"];
  const paths = [["tool-rules"], ["tool-today"], ["tool-menu"], ...inMenu.map((id) => ["tool-menu", id]), ["tool-menu", "title-settings", "title-keys"]];
  await table.open(link(careless, 0));
  await importFile(table, exportOfReviewed(past));
  const screens = [];
  for (const language of LANGUAGES) {
    await speak(page, language);
    for (const path of paths) {
      await press(page, ...path);
      screens.push(await copy(page, path.at(-1), ".sheet"));
      await press(page, "close");
    }
  }
  await expectToFit(page, screens, SHEET_SIZES);
});
