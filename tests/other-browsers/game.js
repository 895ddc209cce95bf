// A short game, with a drag, a reload and hints, in the engines that Playwright's tests do not cover.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { link, winning } from "../support/games.js";
import { serve } from "../support/server.js";
import { drive, eventually } from "./webdriver.js";

const BROWSERS = { firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }], webkit: ["WebKitWebDriver", {}] };
const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

for (const [name, driver] of Object.entries(BROWSERS)) {
  test(name, async (context) => {
    const host = await serve();
    context.after(() => host.close());
    const browser = await drive(...driver);
    context.after(() => browser.close());
    const find = (selector) => eventually(selector, () => browser.run(`document.querySelector('${selector}')?.getBoundingClientRect().toJSON()`));
    const over = async (selector) => find(selector).then(({ x, y }) => ({ type: "pointerMove", x: Math.round(x + 18), y: Math.round(y + 12), duration: 40 }));
    const click = async (selector) => browser.pointer([await over(selector), DOWN, UP]);
    const moves = () => browser.run("parseInt(document.querySelector('.moves').textContent)");
    async function screenshot(view) {
      await sleep(1200);
      mkdirSync("test-results", { recursive: true });
      writeFileSync(`test-results/${name}-${view}.png`, await browser.send("GET", "/screenshot"), "base64");
    }

    await browser.send("POST", "/window/rect", { width: 500, height: 950 });
    await browser.send("POST", "/url", { url: `${host.url}?seed=1` });
    await screenshot("phone");
    await browser.pointer([await over('[data-in="9"][data-index="8"]'), DOWN, await over('[data-in="4"][data-index="3"]'), UP]);
    await find('[data-card="3S"][data-in="4"]');
    await click('[data-pile="stock"]');
    await find('[data-card="9S"][data-in="waste"]');
    await browser.send("POST", "/refresh", {});
    await find('[data-card="9S"][data-in="waste"]');
    assert.equal(await moves(), 3);
    await click(".deal");
    await find("dialog[open]");
    await screenshot("picker");

    await browser.send("POST", "/window/rect", { width: 1440, height: 950 });
    await browser.send("POST", "/url", { url: host.url + link(winning("triangle-one-deck"), 40) });
    await screenshot("desktop");
    const hint = ".toolbar > :nth-child(5)";
    for (let hints = 0; await browser.run("document.querySelector('[data-status=playing]') !== null"); hints++) {
      assert.ok(hints < 200, "the hints do not end");
      await click(hint);
      await find(".armed");
      await click(hint);
    }
    await find(".ending.won");
    await screenshot("won");
  });
}
