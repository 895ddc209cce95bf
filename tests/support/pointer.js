// Real sequences of touch, mouse and pen events.

/** @typedef {{x: number, y: number}} Point */

/** @param {import("@playwright/test").Page} page @param {"touch" | "mouse" | "pen"} kind */
export async function pointer(page, kind) {
  const browser = await page.context().newCDPSession(page);
  // The page goes by the events' own times, so a busy machine does not stretch a gesture.
  let timestamp = Date.now() / 1000;
  /** @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type @param {Point[]} touchPoints */
  const touch = (type, touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  /** @param {"mousePressed" | "mouseMoved" | "mouseReleased"} type @param {Point} point */
  const mouse = (type, point, buttons = 1, button = /** @type {"left" | "right"} */ ("left")) =>
    browser.send("Input.dispatchMouseEvent", { type, ...point, button, buttons, clickCount: 1, pointerType: kind === "pen" ? kind : "mouse", timestamp });
  const hand = {
    browser,
    /** @param {number} ms */
    pause: (ms) => void (timestamp += ms / 1000),
    /** @param {Point} at */
    down: (at) => (kind === "touch" ? touch("touchStart", [at]) : mouse("mousePressed", at)),
    /** @param {Point} at */
    move: (at) => (kind === "touch" ? touch("touchMove", [at]) : mouse("mouseMoved", at)),
    /** @param {Point} at */
    up: (at) => (kind === "touch" ? touch("touchEnd", []) : mouse("mouseReleased", at, 0)),
    cancel: () => touch("touchCancel", []),
    /** While the left button is down. @param {Point} at */
    async rightClick(at) {
      await mouse("mousePressed", at, 3, "right");
      await mouse("mouseReleased", at, 1, "right");
    },
    /** Without letting go. @param {Point} from @param {Point} to */
    async carry(from, to) {
      await hand.down(from);
      for (const part of [0.1, 0.25, 0.5, 0.75, 1]) {
        hand.pause(16);
        await hand.move({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
      }
    },
    /** @param {Point} from @param {Point} to */
    async drag(from, to) {
      await hand.carry(from, to);
      await hand.up(to);
      hand.pause(500);
    },
    /** As fast as a double tap. @param {Point} at @param {number} times */
    async taps(at, times) {
      for (let tap = 0; tap < times; tap++) {
        await hand.down(at);
        hand.pause(40);
        await hand.up(at);
        hand.pause(90);
      }
      hand.pause(500);
    },
  };
  return hand;
}
