import { readdirSync, rmSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { catalogue } from "./support/games.js";
import { NEXT, nextRelease, offlinePlay, release } from "./support/releases.js";
import { FAULTS } from "./support/server.js";
import { Table } from "./support/table.js";

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, a link never seen before plays offline, with hints", async ({ table, page, host }) => {
    await table.open();
    await offlinePlay(page);
    host.down = true;
    await table.open(`?game=darwin&seed=${catalogue("darwin").at(-1)}&utm_source=friend`);
    await table.press("Hint");
    await expect(table.message).toHaveText(/^(This takes hindsight. )?(Move|Draw)/);
    await table.press("New deal");
    expect(await table.seed()).toMatch(/^a/);
    await expect(table.light).toHaveText("Winnable");
    await page.setViewportSize({ width: 1440, height: 900 });
    // Only an uncovered card has a picture, and this deal has some.
    await table.open("?game=triangle&seed=1");
    await page.locator('use[href*="#court"]').first().waitFor();
    await expect.poll(() => table.undrawn()).toBe(0);
  });

  test("release A, then B, then offline: it starts, and the save is there", async ({ table, page, host, context }, info) => {
    await table.open("?seed=1");
    await offlinePlay(page);
    await table.tap("9", 8);
    host.root = nextRelease(info.outputPath("next"));
    await table.setHidden(false);
    await expect(table.alerts).toContainText("A new version is ready");
    // The open page is still release A, and keeps all of its own files.
    host.down = true;
    expect(await release(page)).not.toMatch(NEXT);
    expect(await page.evaluate(async () => (await fetch(document.querySelector("meta[name=solver]").content)).status)).toBe(200);
    await table.tap("stock");
    const before = await table.piles();
    await page.close();

    const reopened = new Table(await context.newPage(), table.site);
    await reopened.open();
    expect([await release(reopened.page), await reopened.piles()]).toEqual([expect.stringMatching(NEXT), before]);
    await expect(reopened.light).toHaveText(/Winnable|Cannot be won|Not sure|chance/);
    await expect.poll(() => reopened.page.evaluate("caches.keys()")).toEqual([expect.stringContaining("beef")]);
  });

  test("a new release offers no reload while moves are not saved", async ({ table, page, host }, info) => {
    await table.open("?seed=1");
    await offlinePlay(page);
    await page.evaluate(() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await table.tap("9", 8);
    host.root = nextRelease(info.outputPath("next"));
    await table.setHidden(false);
    await expect(table.alerts).toContainText("A new version is ready. Export first");
    await expect(page.getByRole("button", { name: "Reload" })).toHaveCount(0);
    await page.evaluate("void (IDBObjectStore.prototype.put = put)");
    await table.tap("stock");
    await expect(table.alerts).toContainText("your game is saved");
    await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
  });

  test("a half-published release is not taken, and is once it is whole", async ({ table, page, host }, info) => {
    await table.open("?seed=1");
    await offlinePlay(page);
    host.root = nextRelease(info.outputPath("half"));
    rmSync(`${host.root}/${readdirSync(host.root).find((name) => name.endsWith(".wasm"))}`);
    const update = () =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const next = registration.installing;
        while (["installing", "installed", "activating"].includes(next.state)) await new Promise((changed) => (next.onstatechange = changed));
        return next.state;
      });
    expect(await update()).toBe("redundant");
    await table.reload();
    expect(await release(page)).not.toMatch(NEXT);
    host.root = nextRelease(info.outputPath("whole"));
    await expect.poll(async () => (await table.reload(), await page.waitForTimeout(1500), release(page))).toMatch(NEXT);
  });

  test("its downloads wait until the table is playable", async ({ table, page }) => {
    await page.addInitScript(() => {
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = (script) => {
        window.hadTable ??= document.querySelector("[data-status]") !== null;
        return register(script);
      };
    });
    await table.open();
    await offlinePlay(page);
    expect(await page.evaluate("hadTable")).toBe(true);
  });

  for (const [loss, lose] of [
    ["deleted", async (cache, name) => caches.delete(name)],
    ["half emptied", async (cache) => Promise.all((await cache.keys()).filter((_, place) => place % 2).map((file) => cache.delete(file)))],
  ]) {
    test(`a cache that another app has ${loss} is filled again at the next visit`, async ({ table, page, host }) => {
      const inCache = (action) => page.evaluate(`caches.keys().then(async ([name]) => (${action})(await caches.open(name), name))`);
      const files = () => inCache(async (cache) => (await cache.keys()).map(({ url }) => url).sort());
      await table.open("?seed=1");
      await offlinePlay(page);
      const whole = await files();
      await inCache(lose);
      await table.reload();
      await offlinePlay(page);
      expect(await files()).toEqual(whole);
      host.down = true;
      await table.reload();
      await expect(table.alerts).toBeEmpty();
    });
  }

  test.describe(() => {
    test.use({ mayLogErrors: true });

    for (const [files, fault] of [
      [/sw\.js$/, "answered with an error"],
      [/darwin-04/, "cut"],
      [/darwin-04/, "answered with a login page"],
      [/icon-512/, "answered with a login page"],
    ]) {
      test(`if ${files.source} is ${fault}, the menu says that offline play is not ready, and tries again`, async ({ table, host }) => {
        host.fault = { files, is: FAULTS[fault] };
        await table.open();
        await table.press("Menu");
        await expect(table.dialog).toContainText("Not ready to play offline");
        host.fault = null;
        await table.press("Try again");
        await expect(table.dialog).toContainText("Ready to play offline.");
        host.down = true;
        await table.reload();
      });
    }
  });

  test("it is installable, and links unfurl", async ({ table, page, context }) => {
    await table.open();
    const browser = await context.newCDPSession(page);
    const { errors, manifest, data } = await browser.send("Page.getAppManifest");
    expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], `${table.site}?resume`, table.site]);
    // What Chrome asks of a manifest before it offers to install.
    const { name, display, icons } = JSON.parse(data);
    expect([name, display]).toEqual([expect.stringMatching(/\w/), "standalone"]);
    const widths = await page.evaluate((files) => Promise.all(files.map(async (file) => (await createImageBitmap(await (await fetch(`app/${file}`)).blob())).width)),
      icons.filter(({ type }) => type === "image/png").map(({ src }) => src));
    expect(widths).toEqual(expect.arrayContaining([192, 512]));
    for (const name of ["title", "description"]) await expect(page.locator(`meta[property="og:${name}"]`)).toHaveAttribute("content", /\w/);
  });
});

test("without service workers, as over plain HTTP, the menu says that there is no offline play", async ({ table, page }) => {
  await page.addInitScript("delete Navigator.prototype.serviceWorker");
  await table.open();
  await table.press("Menu");
  await expect(table.dialog).toContainText("Offline play is not available");
});

test("the menu leads to the notices of the libraries that ship, and of no others", async ({ table, page }) => {
  await table.open();
  await table.press("Menu");
  const [notices] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name: "Licences of the libraries used" }).tap()]);
  const body = notices.locator("body");
  for (const words of [/^yew [\d.]+: MIT/m, /^fluent-bundle /m, "Permission is hereby granted", "Apache License"]) await expect(body).toContainText(words);
  await expect(body).not.toContainText(/^(clap|rayon|patience-\w+|syn) \d/m);
});

test.describe("when things go wrong", () => {
  test.use({ mayLogErrors: true });

  test("the policy stops a request to another origin", async ({ table, page, context, host }) => {
    const origins = new Set();
    context.on("request", (request) => origins.add(new URL(request.url()).origin));
    await table.open();
    await expect(table.light).toHaveText("Winnable");
    expect([...origins]).toEqual([new URL(host.url).origin]);
    // This test's own server, under its other name.
    const elsewhere = `${host.url.replace("127.0.0.1", "localhost")}app/icon-192.png`;
    const violated = await page.evaluate((url) => new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
      fetch(url, { mode: "no-cors" }).then(() => resolve("fetched"), () => {});
    }), elsewhere);
    expect(violated).toBe("connect-src");
  });

  const block = (files) => (page) => page.route(files, (route) => route.abort());
  for (const [fault, cause, message] of [
    ["without WebAssembly", (page) => page.addInitScript("delete window.WebAssembly"), "needs WebAssembly"],
    ["if the program does not load", block("**/*_bg.wasm"), "could not be loaded"],
    ["if its script does not load", block("**/patience-page-*.js"), "could not be loaded"],
  ]) {
    test(`${fault}, the page says so and the save survives`, async ({ table, page, context }) => {
      await table.open("?seed=1");
      await table.tap("9", 8);
      await cause(page);
      await page.reload();
      await expect(page.getByRole("alert")).toContainText(message);
      const again = new Table(await context.newPage(), table.site);
      await again.open();
      expect(await again.moveCount()).toBe(2);
    });
  }

  test("after a panic, the page says so and the save survives", async ({ table, page }) => {
    await table.open("?seed=1");
    await table.tap("9", 8);
    // Yew panics when the DOM refuses it.
    await page.evaluate("Element.prototype.setAttribute = new Proxy(Element.prototype.setAttribute, { apply(set, element, [name, value]) { if (name === 'data-in') throw new Error('refused'); set.call(element, name, value); } }), 0");
    await table.tap("stock");
    await expect(page.getByRole("alert")).toContainText("stopped because of a fault");
    await table.press("Reload");
    await table.element.waitFor();
    expect(await table.moveCount()).toBe(3);
  });

  test("without JavaScript, the page says so", async ({ browser, host }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(host.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await page.close();
  });
});
