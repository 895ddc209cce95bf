// The page as a player handles it through WebDriver: by role, name and the documented hooks, with a real pointer.
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./webdriver.js";

const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
const over = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 30 });

export class Player {
  constructor(browser, name) {
    Object.assign(this, { browser, name });
  }

  find(selector) {
    return eventually(selector, () => this.browser.run((selector) => document.querySelector(selector), selector));
  }

  has(selector) {
    return this.browser.run((selector) => document.querySelector(selector) !== null, selector);
  }

  /** Waits until the element says this. */
  reads(selector, words) {
    return eventually(`${words} in ${selector}`, async () => words.test(await this.browser.run((it) => document.querySelector(it).innerText, selector)));
  }

  async open(url) {
    await this.browser.send("POST", "/url", { url });
    await this.find("[data-status]");
    await this.settle();
  }

  /** Waits until nothing is being read, and no card is on its way. */
  async settle() {
    // A glide starts a frame or two after its move.
    await this.browser.send("POST", "/execute/async", { script: "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))", args: [] });
    const isMoving = (animation) => animation.playState === "running" && animation.effect.target.closest("[data-card], dialog") && animation.effect.getTiming().iterations < Infinity;
    return eventually("the page to settle", () => this.browser.run(`() => !document.querySelector("[aria-busy]") && !document.getAnimations().some(${isMoving})`));
  }

  /** Presses buttons in turn, by the start of their names; in a dialog if one is open. */
  async press(...names) {
    const named = (name) =>
      [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")].find(
        (button) => button.offsetWidth && (button.getAttribute("aria-label") ?? button.textContent).startsWith(name),
      );
    for (const name of names) {
      const button = await eventually(`the button ${name}`, () => this.browser.run(named, name));
      await this.browser.send("POST", `/element/${Object.values(button)[0]}/click`, {});
      await this.settle();
    }
  }

  /** On the strip of a card that always shows, or on a pile. */
  point(pile, index) {
    return this.browser.run(
      (selector) => {
        const { x, y, width } = document.querySelector(selector).getBoundingClientRect();
        return { x: x + width / 2, y: y + 8 };
      },
      index === undefined ? `[data-pile="${pile}"]` : `[data-in="${pile}"][data-index="${index}"]`,
    );
  }

  async tap(pile, index) {
    // Any sooner, and it could be the second half of a double tap.
    await this.browser.pointer([over(await this.point(pile, index)), { type: "pause", duration: 300 }, DOWN, UP]);
  }

  /** Makes a move, and in the model too. */
  async play(model, move, byDragging) {
    const { from, index, to } = move === "d" ? { from: "stock" } : model.ends(move);
    if (to && byDragging) {
      const [start, end] = [await this.point(from, index), await this.point(to, model.piles[to].length ? model.piles[to].length - 1 : undefined)];
      await this.browser.pointer([over(start), { type: "pause", duration: 300 }, DOWN, over({ x: start.x, y: start.y + 30 }), over(end), UP]);
    } else {
      await this.tap(from, index);
      if (await this.has(".selected")) await this.tap(to);
    }
    model.play(move);
    await this.settle();
  }

  /** The face-up cards of each pile that has any. */
  piles() {
    return this.browser.run(() => {
      const piles = {};
      for (const { dataset } of document.querySelectorAll("[data-status] [data-card]")) (piles[dataset.in] ??= [])[dataset.index] = dataset.card;
      return piles;
    });
  }

  async screenshot(view) {
    await sleep(1000);
    mkdirSync("test-results", { recursive: true });
    writeFileSync(`test-results/${this.name}-${view}.png`, await this.browser.send("GET", "/screenshot"), "base64");
  }
}
