// The page as a player handles it: by role, name and the documented hooks, with real taps or clicks.

/** @typedef {import("./model.js").Model} Model */

/** A little more than the page's own limits for a double tap. */
const DOUBLE_TAP = { ms: 380, px: 24 };

export class Table {
  /** @param {import("@playwright/test").Page} page @param {string} site */
  constructor(page, site, touch = true) {
    this.page = page;
    this.site = site;
    this.touch = touch;
    this.element = page.locator("[data-status]");
    const main = page.getByRole("main");
    this.deal = main.getByRole("button", { name: /^(Eternal Triangle|Darwin).* #/ });
    this.clock = page.getByRole("timer");
    this.light = main.getByRole("button", { name: /^(Won|Winnable|Cannot be won|Advice unavailable|Checking|Not sure|\w+ chance)$/ });
    this.message = page.getByRole("note").getByRole("paragraph");
    this.alerts = main.getByRole("alert", { includeHidden: true });
    this.ending = page.getByRole("region", { name: "End of the game" });
    this.dialog = page.getByRole("dialog");
    this.spoken = page.getByRole("status");
    /** @type {{time: number, x: number, y: number, on: string | RegExp} | undefined} */
    this.lastTap = undefined;
  }

  /** Waits until no game or dialog is being read, and no review is at work, which on a busy machine takes long. */
  async settle() {
    await this.page.locator("[aria-busy]").first().waitFor({ state: "detached", timeout: 120_000 });
  }

  async open(address = "") {
    await this.page.goto(this.site + address);
    await this.element.waitFor();
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.element.waitFor();
  }

  /** Presses buttons in turn; in a dialog if one is open. @param {(string | RegExp)[]} names */
  async press(...names) {
    for (const name of names) {
      const within = (await this.dialog.isVisible()) ? this.dialog : this.page;
      const button = within.getByRole("button", { name, exact: true }).first();
      await button.scrollIntoViewIfNeeded();
      const { x = 0, y = 0, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
      await this.deliberately({ x: x + width / 2, y: y + height / 2 }, name, () => (this.touch ? button.tap() : button.click()));
      await this.settle();
    }
  }

  /** @param {string[]} settings */
  async flip(...settings) {
    await this.press("Menu", "Settings", ...settings.map((name) => new RegExp(`^${name}`)), "Close");
  }

  /** @param {string} pile @param {number} index */
  card(pile, index) {
    return this.page.locator(`[data-in="${pile}"][data-index="${index}"]`);
  }

  /** A point on the strip of a card that always shows, or on a pile. @param {string} pile @param {number} [index] */
  point(pile, index) {
    const selector = index === undefined ? `[data-pile="${pile}"]` : `[data-in="${pile}"][data-index="${index}"]`;
    return this.page.evaluate((selector) => {
      const element = /** @type {HTMLElement} */ (document.querySelector(selector));
      const table = /** @type {Element} */ (document.querySelector("[data-status]"));
      if (table.scrollHeight > table.clientHeight && /^\d/.test(element.dataset.in ?? "")) {
        // Just under the top of the columns, or as near as they scroll.
        const column = /** @type {Element} */ (document.querySelector(`[data-pile="${element.dataset.in}"]`));
        table.scrollTop = element.getBoundingClientRect().y - column.getBoundingClientRect().y - 40;
      }
      const box = element.getBoundingClientRect();
      // A column's own top may be scrolled away.
      const scrolled = /^\d/.test(element.dataset.pile ?? "") ? table.scrollTop : 0;
      return { x: box.x + box.width / 2, y: box.y + scrolled + 8 };
    }, selector);
  }

  /** @param {{x: number, y: number}} point */
  tapAt({ x, y }) {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /**
   * Waits first if the tap could be the second half of a double tap. The stock and the toolbar take any pace.
   * @param {{x: number, y: number}} point @param {string | RegExp} on @param {() => Promise<void>} tap
   */
  async deliberately(point, on, tap) {
    const last = this.lastTap;
    const repeats = last?.on === on && ["stock", "Hint", "Undo", "Redo"].includes(`${on}`);
    if (last && !repeats && Math.hypot(point.x - last.x, point.y - last.y) < DOUBLE_TAP.px) {
      await new Promise((later) => setTimeout(later, last.time + DOUBLE_TAP.ms - Date.now()));
    }
    await tap();
    this.lastTap = { ...point, on, time: Date.now() };
  }

  /** One deliberate tap. @param {string} pile @param {number} [index] */
  async tap(pile, index) {
    const point = await this.point(pile, index);
    await this.deliberately(point, pile, () => this.tapAt(point));
  }

  /** Makes a move by taps, and in the model too. @param {Model} model @param {string} move */
  async play(model, move) {
    if (move === "d") {
      await this.tap("stock");
    } else {
      const { from, index, to } = model.ends(move);
      await this.tap(from, index);
      if (await this.page.evaluate(() => document.querySelector(".selected") !== null)) await this.tap(to);
    }
    model.play(move);
  }

  /** The face-up cards of each pile that has any. */
  piles() {
    return this.page.evaluate(() => {
      /** @type {Record<string, string[]>} */
      const piles = {};
      for (const card of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-card]"))) {
        (piles[card.dataset.in ?? ""] ??= [])[Number(card.dataset.index)] = card.dataset.card ?? "";
      }
      return piles;
    });
  }

  /** The parts of cards and icons that refer to a drawing that is not there. */
  undrawn() {
    return this.page.locator("main use").evaluateAll((parts) => parts.filter((part) => !(/** @type {SVGUseElement} */ (part).getBBox().width)).length);
  }

  async moveCount() {
    return parseInt((await this.page.getByRole("main").getByText(/^\d+ moves?$/).textContent()) ?? "");
  }

  async seed() {
    return (await this.element.getAttribute("data-seed")) ?? "";
  }

  /** Presses Hint, as fast as it answers, until the game is won. Gives the positions passed through. */
  async winByHints() {
    const box = await this.page.getByRole("button", { name: "Hint", exact: true }).boundingBox();
    const hint = { x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 };
    const positions = [];
    for (let won = false; !won; ) {
      await this.tapAt(hint);
      await this.page.waitForFunction(() => document.querySelector(".hinted"), null, { polling: 10 });
      await this.tapAt(hint);
      const piles = await this.piles();
      positions.push(JSON.stringify(Object.entries(piles).sort()));
      won = Object.keys(piles).every((pile) => pile.startsWith("f")) && (await this.element.getAttribute("data-status")) === "won";
    }
    return positions;
  }

  /** The figures of the current game's records: played, won, streak, best streak. */
  async records() {
    await this.press("Menu", "Records");
    const figures = (await this.dialog.getByRole("group", { name: "Totals" }).getByRole("paragraph").allTextContents()).map((text) => parseInt(text.replaceAll(",", "")));
    await this.press("Close");
    return figures;
  }

  /** Headless pages are never hidden, so this tells the page that it is. @param {boolean} hidden */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}
