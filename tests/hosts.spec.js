// The site on hosts with all sorts of habits: a first visit, a return, an update, and offline play.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { serveByNginx } from "./support/nginx.js";
import { earlierRelease, NEXT, nextRelease, offlinePlay, release } from "./support/releases.js";
import { DIST, FAULTS, serve } from "./support/server.js";
import { exported, importFile } from "./support/storage.js";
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
  "trims the page's white space, and ends its lines with CRLF": [
    "/",
    { rewrite: (contents, type) => (type.includes("html") ? Buffer.from(`${contents}`.replace(/\s*\n\s*/g, "\r\n")) : contents) },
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

test("an installed 65484c1 with a game in progress plays on, and the new release has its game, offline too", async ({ page, host }, info) => {
  host.root = earlierRelease(info.outputPath("earlier"));
  const table = new Table(page, host.url);
  await table.open("?seed=1");
  await table.tap("9", 8);
  await offlinePlay(page);
  const earlier = await release(page);
  host.root = DIST;
  await table.setHidden(false);
  await page.getByRole("button", { name: "Reload" }).waitFor();
  host.down = true;
  await table.tap("stock");
  const piles = await table.piles();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).tap()]);
  await offlinePlay(page);
  expect(await release(page)).not.toBe(earlier);
  expect([await table.piles(), await table.moveCount(), await table.records()]).toEqual([piles, 3, [1, 0, 0, 0]]);
  expect(await page.evaluate("caches.keys()")).toEqual([expect.not.stringContaining(earlier)]);
});

test.describe("once the game is installed", () => {
  test.use({ mayLogErrors: true });

  test.beforeEach(async ({ table, page }) => {
    await table.open("?seed=1");
    await table.tap("9", 8);
    await offlinePlay(page);
  });

  const isLetGo = (page) => expect.poll(() => page.evaluate("Promise.all([navigator.serviceWorker.getRegistrations(), caches.keys()])")).toEqual([[], []]);

  test("a move to another origin is told, and the games can be exported before following it", async ({ table, page, host }) => {
    const newHome = await serve();
    try {
      host.habits = { movedTo: newHome.url };
      // Twice, since the way to export has to outlast the first telling.
      for (let visit = 0; visit < 2; visit++) {
        await table.reload();
        await expect(table.alerts).toContainText("The game has moved to another address");
      }
      const file = await exported(table);
      await page.getByRole("button", { name: "Go to the new address" }).tap();
      await page.waitForURL(`${newHome.url}?*seed=1*`);
      await table.element.waitFor();
      await importFile(table, file);
      await expect.poll(() => table.moveCount()).toBe(2);
      await page.goto(host.blank);
      await isLetGo(page);
    } finally {
      newHome.close();
    }
  });

  test("a redirect within the origin is followed from the next visit", async ({ table, page, host }) => {
    host.habits = { movedTo: `${host.blank}?` };
    await table.reload();
    await expect(table.alerts).toContainText("This address no longer has the game");
    await page.goto(host.url);
    expect(page.url()).toContain(host.blank);
    await isLetGo(page);
  });

  test("another site in the folder gets it from the next visit, and the open page can still export", async ({ table, page, host }, info) => {
    host.root = info.outputPath("other");
    mkdirSync(host.root, { recursive: true });
    writeFileSync(`${host.root}/index.html`, "<h1>Another project</h1>");
    await table.reload();
    await expect(table.alerts).toContainText("This address no longer has the game");
    expect(JSON.parse(await exported(table)).games).toHaveLength(1);
    await page.goto(host.url);
    await expect(page.getByRole("heading")).toHaveText("Another project");
    await isLetGo(page);
  });

  test("a host that is out of order takes nothing away", async ({ table, page, host }) => {
    host.fault = { files: /./, is: FAULTS["answered with an error"] };
    await table.reload();
    await offlinePlay(page);
    await expect(table.alerts).toBeEmpty();
    await table.reload();
    expect(await table.moveCount()).toBe(2);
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
