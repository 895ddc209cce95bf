// Other releases of the site to publish, and what the page says of its own.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { DIST } from "./server.js";

export const release = (page) => page.locator("meta[name=release]").getAttribute("content");
export const offlinePlay = (page, state = "ready") => expect(page.locator("html")).toHaveAttribute("data-offline", state);
export const NEXT = /^beef/;

/** The built site as a later release: every fingerprint is new, and no old file is left. */
export function nextRelease(folder) {
  const renamed = (text) => text.replace(/(page-|solver-|languages-|RELEASE = "|name="release" content=")[0-9a-f]{4}/g, "$1beef");
  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(folder)) renameSync(`${folder}/${name}`, `${folder}/${renamed(name)}`);
  for (const name of ["index.html", "sw.js"]) writeFileSync(`${folder}/${name}`, renamed(readFileSync(`${folder}/${name}`, "utf8")));
  return folder;
}

/** The archive is `dist/` as `scripts/build` wrote it at commit 65484c1. Building it again would take minutes. */
export function earlierRelease(folder) {
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xz", "-C", folder], { input: readFileSync(new URL("../fixtures/release-65484c1.tar.gz", import.meta.url)) });
  return folder;
}
