// What every browser test gets: a host, a table, and a check that the page logged no error.
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";
import { Table } from "./table.js";

export { expect };

export const test = base.extend({
  // Playwright reads a fixture's dependencies from this pattern.
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },
  errors: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(errors);
  },
  mayLogErrors: [false, { option: true }],
  table: async ({ page, host, errors, mayLogErrors, hasTouch }, use) => {
    await use(new Table(page, host.url, hasTouch));
    if (!mayLogErrors) expect(errors).toEqual([]);
  },
});

export const DESKTOP = { viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false };
export const ANIMATED = { contextOptions: { reducedMotion: "no-preference" } };
