// The site on hosts with all sorts of habits: a first visit, a return, an update, and offline play.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { serveByNginx } from "./support/nginx.js";
import { firstRelease, NEXT, nextRelease, offlinePlay, release } from "./support/releases.js";
import { DIST, serve } from "./support/server.js";
import { Table } from "./support/table.js";

test.use({ serviceWorkers: "allow" });

const appended = (kind, text) => (contents, type) => (type.includes(kind) ? Buffer.concat([contents, Buffer.from(text)]) : contents);
const TO_INDEX = { redirects: { "": "/", "/": "/index.html" } };

/** Each has the address that a visitor is given, after the folder's name. */
const HOSTS = {
  "adds the slash, and lets browsers keep files": ["", { headers: { "cache-control": "max-age=600" } }],
  "serves the folder without its slash": ["", { redirects: {}, pages: ["", "/"] }],
  "removes the slash": ["/", { redirects: { "/": "", "/index.html": "" }, pages: [""] }],
  "redirects the folder to index.html": ["/", TO_INDEX],
  "hides index.html, adds to the page, and serves it for missing files": [
    "/index.html",
    { redirects: { "/index.html": "/" }, fallsBack: true, rewrite: appended("html", "<!-- served by a host -->") },
  ],
  "has no folder index, recompresses pictures, and does not know WebAssembly": [
    "/index.html",
    { pages: [], rewrite: appended("image", "\n"), unknownTypes: [".wasm", ".webmanifest"] },
  ],
};

async function visitReturnUpdateAndGoOffline(page, entrance, { publish, goDown }, info) {
  const table = new Table(page, entrance);
  await table.open("?game=triangle&seed=1#moves=d");
  await table.tap("stock");
  expect([await table.seed(), await table.moveCount()]).toEqual(["1", 3]);
  await expect(page.locator("html")).toHaveAttribute("data-offline", /^(ready|after-reload)$/);
  const [bookmark, piles] = [page.url().split("?")[0], await table.piles()];

  await table.open();
  expect(await table.piles()).toEqual(piles);
  await table.reload();
  await offlinePlay(page);

  publish(nextRelease(info.outputPath("next")));
  await table.setHidden(false);
  await expect(table.alerts).toContainText("A new version is ready");

  await goDown();
  await new Table(page, bookmark).open();
  expect([await release(page), await table.piles()]).toEqual([expect.stringMatching(NEXT), piles]);
  await table.press("New deal", "Hint");
  await expect(page.locator(".hinted").first()).toBeVisible();
  await table.press("Menu");
  await expect(table.dialog).toContainText("Ready to play offline.");
}

for (const [habit, [entrance, habits]] of Object.entries(HOSTS)) {
  test(`on a host that ${habit}`, async ({ page, host }, info) => {
    host.habits = habits;
    const controls = { publish: (root) => (host.root = root), goDown: () => (host.down = true) };
    await visitReturnUpdateAndGoOffline(page, host.url.slice(0, -1) + entrance, controls, info);
  });
}

test("on nginx, from the archive", async ({ page }, info) => {
  const nginx = await serveByNginx();
  try {
    mkdirSync(info.outputDir, { recursive: true });
    execFileSync("scripts/archive", ["--built", info.outputPath("site.tar.gz")]);
    execFileSync("tar", ["-xzf", "site.tar.gz"], { cwd: info.outputDir });
    nginx.publish(info.outputPath("patience"));
    await visitReturnUpdateAndGoOffline(page, nginx.url.slice(0, -1), { publish: nginx.publish, goDown: nginx.close }, info);
  } finally {
    await nginx.close();
  }
});

test.describe("from release 87bcf79, with a game in progress", () => {
  async function playFirstRelease(page, host, info) {
    host.root = firstRelease(info.outputPath("first"));
    const table = new Table(page, host.url);
    await table.open("?seed=1");
    await table.tap("9", 8);
    await expect.poll(() => page.evaluate("navigator.serviceWorker.controller?.state")).toBe("activated");
    return table;
  }

  test("the open page plays on, and the new one has its game, offline too", async ({ page, host }, info) => {
    const table = await playFirstRelease(page, host, info);
    const first = await release(page);
    host.root = DIST;
    await table.setHidden(false);
    await page.getByRole("button", { name: "Reload" }).waitFor();
    host.down = true;
    await table.tap("stock");
    const piles = await table.piles();
    await table.press("Reload");
    await offlinePlay(page);
    expect([await table.piles(), await table.moveCount(), await table.records()]).toEqual([piles, 3, [1, 0, 0, 0]]);
    expect(await page.evaluate("caches.keys()")).toEqual([expect.not.stringContaining(first)]);
  });

  test("a player whom its worker locked out of a redirecting host gets back in", async ({ page, host }, info) => {
    host.habits = TO_INDEX;
    const table = await playFirstRelease(page, host, info);
    const piles = await table.piles();
    await expect(page.goto(host.url)).rejects.toThrow("ERR_FAILED");
    host.root = DIST;
    // The browser looks for a new worker a while after each attempt.
    await expect(async () => {
      await page.waitForTimeout(2000);
      await table.open();
    }).toPass();
    await offlinePlay(page);
    expect(await table.piles()).toEqual(piles);
  });
});

test("the game gives up a port of this computer to whatever is served there next", async ({ page }, info) => {
  const host = await serve("");
  try {
    const table = new Table(page, host.url);
    await table.open();
    await offlinePlay(page);
    host.down = true;
    await table.reload();

    Object.assign(host, { down: false, root: info.outputPath("other") });
    mkdirSync(`${host.root}/app`, { recursive: true });
    writeFileSync(`${host.root}/index.html`, "<h1>Another project</h1>");
    writeFileSync(`${host.root}/app/icon.svg`, "its own");
    await page.goto(host.url);
    await expect(page.getByRole("heading")).toHaveText("Another project");
    expect(await page.evaluate("fetch('app/icon.svg').then((file) => file.text())")).toBe("its own");
    expect(await page.evaluate("navigator.serviceWorker.getRegistrations()")).toEqual([]);
  } finally {
    host.close();
  }
});
