// What the browser has stored, and the files that carry it.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./table.js").Table} Table */

/** Every value of an object store, after putting in `rows`. @param {Page} page @param {string} store @param {[string, unknown][]} rows */
export const stored = (page, store = "games", rows = []) =>
  page.evaluate(
    ({ store, rows }) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("patience");
        opening.onsuccess = () => {
          const values = opening.result.transaction(store, "readwrite").objectStore(store);
          for (const [key, row] of rows) values.put(row, key);
          const all = values.getAll();
          values.transaction.oncomplete = () => resolve(all.result);
          opening.result.close();
        };
      }),
    { store, rows },
  );

/** Waits until the database has confirmed everything, and nothing is left to migrate. @param {Page} page */
export const saved = (page) => expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual([]);

/** Gives the file's path. @param {Table} table */
export async function exportToFile(table, timeout = 20_000) {
  await table.press("Menu", "Export and import");
  const download = table.page.waitForEvent("download", { timeout });
  await table.dialog.getByRole("button", { name: "Export" }).click();
  return (await download).path().finally(() => table.press("Close"));
}

/** @param {Table} table */
export const exported = async (table) => readFileSync(await exportToFile(table), "utf8");

/** Gives what the page says of it. @param {Table} table @param {string | Buffer | {path: string}} contents */
export async function importFile(table, contents, timeout = 20_000) {
  await table.press("Menu", "Export and import");
  const file = typeof contents === "object" && "path" in contents ? contents.path : { name: "file.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await table.page.getByLabel("Import", { exact: true }).setInputFiles(file);
  await expect(table.dialog.getByRole("alert")).not.toBeEmpty({ timeout });
  return table.dialog.getByRole("alert").textContent().finally(() => table.press("Close"));
}
