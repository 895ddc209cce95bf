// What the benchmarks share.
import { PHONE } from "../support/chromium.js";
import { Table } from "../support/table.js";

/**
 * @typedef {object} Bench
 * @property {import("@playwright/test").Browser} browser
 * @property {string} site
 * @property {string} baseline The address of an earlier release.
 */

const FINGER_DOWN_MS = 50;

/** @param {number[]} values @param {number} share */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** @param {number[]} times */
export const spread = (times) =>
  `median ${quantile(times, 0.5).toFixed(0)} ms, 95th percentile ${quantile(times, 0.95).toFixed(0)} ms (${times.length} samples)`;

/**
 * A phone, its CPU slowed by `slowdown`. The page notes when it is playable, its layout shifts, and how long each
 * tap takes from the finger's lifting to the end of the next frame's painting.
 * @param {{browser: Pick<Bench["browser"], "newPage">, site: string}} bench @param {number} slowdown
 */
export async function phone({ browser, site }, slowdown) {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(`
    window.afterPaint = (then) => requestAnimationFrame(() => scheduler.postTask(then, { priority: "user-blocking" }));
    window.playable = new Promise((done) => addEventListener("playable", () => afterPaint(() => done(performance.now()))));
    window.taps = [];
    addEventListener("pointerup", ({ timeStamp }) => afterPaint(() => taps.push(performance.now() - timeStamp)), true);
    addEventListener("pointerup", ({ timeStamp }) => (window.lifted = timeStamp), true);
    window.awaitDialog = () => void (window.opened = new Promise((done) => {
      const observer = new MutationObserver(() => (observer.disconnect(), afterPaint(() => done(performance.now() - lifted))));
      observer.observe(document.body, { subtree: true, attributeFilter: ["open"] });
    }));
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({ type: "layout-shift" });
  `);
  /** @type {(expression: string) => Promise<number>} */
  const number = (expression) => page.evaluate(expression);
  /** @type {(expression: string) => Promise<number[]>} */
  const numbers = (expression) => page.evaluate(expression);
  const table = new Table(page, site);
  // Playwright lifts at the moment of touching, which would count the work of the touch against the lift.
  table.tapAt = async (point) => {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await page.waitForTimeout(FINGER_DOWN_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  return { page, devtools, table, number, numbers };
}
