// The main journeys, in the engines that Playwright's tests do not cover.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { link, read, winning } from "../support/games.js";
import { Model } from "../support/model.js";
import { serve } from "../support/server.js";
import { Player } from "./player.js";
import { drive, eventually } from "./webdriver.js";

const BROWSERS = { firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }], webkit: ["WebKitWebDriver", {}] };
const [NARROW, WIDE] = [{ width: 500, height: 950 }, { width: 1440, height: 950 }];
const LINE = winning("triangle-one-deck");

/** Each has a host, and so storage, of its own. */
const JOURNEYS = {
  async "a win by taps and drags, with a reload; then its review"({ player, host }) {
    await player.open(host.url + link(LINE, 0));
    await player.screenshot("phone");
    await player.press("Menu", "Settings", "Play safe cards");
    await player.screenshot("settings");
    await player.press("Close");
    const model = Model.after(LINE, 0);
    for (const [place, move] of LINE.moves.entries()) {
      await player.play(model, move, place % 3 === 1);
      if (place === 20) await player.open(host.url);
      assert.deepEqual(await player.piles(), model.faceUp(), `after move ${place + 1}, ${move}`);
    }
    await player.find("[data-status=won]");
    await player.reads('[aria-label="End of the game"]', new RegExp(`${LINE.moves.length}\\s+moves`));
    await player.screenshot("won");

    await player.press("Menu", "Review this game");
    await player.find('[aria-label="Review"]:not([aria-busy]) input[type=range]');
    await player.screenshot("review");
  },

  async "a page that is left just after a move holds up neither the next one nor Back"({ player, browser, host }) {
    await player.open(`${host.url}?seed=1`);
    await player.press("Menu", "Close");
    await player.tap("stock");
    await player.open(host.url);
    assert.deepEqual((await player.piles()).waste, ["9S"]);
    await browser.send("POST", "/back", {});
    await player.find('[data-in="waste"]');
    await player.tap("stock");
    await player.press("Menu", "Close");
    assert.doesNotMatch(await browser.run(() => document.body.innerText), /Not saved/);
    await player.open(host.url);
    assert.deepEqual((await player.piles()).waste, ["9S", "2S"]);
  },

  async "a hint is shown, and then played"({ player, browser, host }) {
    await browser.send("POST", "/window/rect", WIDE);
    await player.open(`${host.url}?game=darwin&seed=a1`);
    const before = await player.piles();
    await player.press("Hint");
    await player.find(".hinted");
    await player.screenshot("hint");
    assert.deepEqual(await player.piles(), before);
    await player.press("Hint");
    assert.notDeepEqual(await player.piles(), before);
  },

  async "old saves are migrated, exported, and imported elsewhere"({ player, browser, host, context }) {
    async function expectTheSample({ url }) {
      await player.open(`${url}?seed=1`);
      await player.press("Redo");
      assert.deepEqual((await player.piles()).waste, ["9S", "2S"]);
      await player.open(`${url}?game=triangle-one-deck&seed=43`);
      await player.reads('[aria-label="End of the game"]', /with help/);
    }
    await browser.send("POST", "/url", { url: host.blank });
    await browser.run((items) => void Object.assign(localStorage, items), JSON.parse(read("tests/fixtures/storage-v1.json")));
    await expectTheSample(host);
    assert.deepEqual(await browser.run(() => Object.keys(localStorage).filter((key) => key.startsWith("patience."))), []);

    // WebDriver has no command for downloads, so this reads the file that the page offers.
    await browser.run(() => {
      const address = URL.createObjectURL;
      URL.createObjectURL = (file) => (file.text().then((text) => (window.offered = text)), address(file));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await player.press("Menu", "Export and import", "Export");
    const folder = mkdtempSync(`${tmpdir()}/patience-`);
    context.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(`${folder}/patience.json`, await eventually("the export", () => browser.run(() => window.offered)));

    const elsewhere = await serve();
    context.after(() => elsewhere.close());
    await player.open(elsewhere.url);
    await player.press("Menu", "Export and import");
    await browser.send("POST", `/element/${Object.values(await player.find("input[type=file]"))[0]}/value`, { text: `${folder}/patience.json` });
    await player.reads("dialog [role=alert]", /Imported 3 games/);
    await player.screenshot("imported");
    await expectTheSample(elsewhere);
  },

  async "it plays offline, from a host that removes the slash"({ player, host }) {
    host.habits = { redirects: { "/": "" }, pages: [""] };
    await player.open(`${host.url}?seed=1`);
    await player.press("Menu");
    await player.reads("dialog", /Ready to play offline/);
    await player.screenshot("menu");
    host.down = true;
    await player.open(`${host.url}?game=darwin&seed=a30`);
    await player.press("Hint");
    await player.find(".hinted");
  },
};

for (const [name, driver] of Object.entries(BROWSERS)) {
  for (const [journey, run] of Object.entries(JOURNEYS)) {
    test(`${name}: ${journey}`, async (context) => {
      const host = await serve();
      context.after(() => host.close());
      const browser = await drive(...driver);
      context.after(() => browser.close());
      await browser.send("POST", "/window/rect", NARROW);
      const player = new Player(browser, name);
      await run({ player, browser, host, context }).catch(async (error) => {
        await player.screenshot(`failed-${journey.replace(/\W+/g, "-")}`);
        throw error;
      });
    });
  }
}
