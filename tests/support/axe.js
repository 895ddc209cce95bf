import { expect } from "@playwright/test";
import axe from "axe-core";

/** @param {import("@playwright/test").Page} page @param {string} screen */
export async function expectNoViolations(page, screen) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate(`axe.run({ rules: { "target-size": { enabled: true } } })`);
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), screen).toEqual([]);
}
