// What has to work even when the program does not: saying so. It also looks after the service worker.
(function () {
  let playable = false;

  /** @param {string} cause A message's id. */
  function fail(cause) {
    if (!document.body) return addEventListener("DOMContentLoaded", () => fail(cause));
    if (document.querySelector("div.failure")) return;
    const notice = document.createElement("div");
    const reload = document.createElement("button");
    notice.className = "failure";
    notice.setAttribute("role", "alert");
    reload.className = "button primary";
    reload.textContent = words.text("boot-reload");
    reload.onclick = () => location.reload();
    notice.append(words.text(cause), reload);
    if (playable) document.getElementById("app")?.replaceChildren();
    document.body.append(notice);
  }

  /** @param {unknown} error */
  function onError(error) {
    if (typeof WebAssembly !== "object") return;
    if (error instanceof WebAssembly.RuntimeError) fail("boot-crashed");
    else if (!playable) fail("boot-not-loaded");
  }

  /** @param {ServiceWorkerContainer} workers @param {string} release */
  async function workOffline(workers, release) {
    let controlled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (controlled) dispatchEvent(new Event("newrelease"));
      controlled = true;
    });
    workers.controller?.postMessage(release);
    const registration = await workers.register("sw.js");
    const keepLanguage = () => (registration?.installing ?? registration?.active)?.postMessage({ language: words.language() });
    keepLanguage();
    addEventListener("newlanguage", keepLanguage);
    // An installed app can stay open for weeks without a navigation, which is when browsers look for updates.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration?.update().catch(() => {});
    });
  }

  /** A stranger's table need not wait for the program that reads the database. In doubt, nobody is a stranger. */
  async function checkStorage() {
    const names = [...Object.keys(localStorage), ...(await indexedDB.databases()).map(({ name }) => name)];
    if (!names.some((name) => name?.startsWith("patience"))) return document.documentElement.setAttribute("data-stranger", "");
    // Otherwise it would be fetched only once the page's own program has started.
    const script = document.querySelector("meta[name=services]")?.getAttribute("content") ?? "";
    for (const file of [{ href: script, as: "script" }, { href: script.replace(/js$/, "wasm"), as: "fetch", crossOrigin: "" }]) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "preload" }, file));
    }
  }

  // The program starts after this, which is long over when it has downloaded.
  const inTime = new Promise((giveUp) => setTimeout(giveUp, 1000));
  Object.assign(window, { prepared: Promise.all([words.ready, Promise.race([checkStorage().catch(() => {}), inTime])]) });

  function greet() {
    if (document.readyState === "loading") return addEventListener("DOMContentLoaded", greet);
    document.title = words.text("boot-title");
    document.querySelector("#dealing")?.replaceChildren(words.text("boot-dealing"));
    if (typeof WebAssembly !== "object") fail("boot-no-webassembly");
  }

  words.ready.then(greet, () => fail("boot-not-loaded"));
  // Captured, since the error of a script that does not load does not bubble.
  addEventListener("error", (event) => event.target instanceof HTMLLinkElement || onError(event.error), true);
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  addEventListener("playable", () => {
    playable = true;
    // An error from an extension may have come first.
    document.querySelector("div.failure")?.remove();
    const release = document.querySelector("meta[name=release]")?.getAttribute("content");
    // Later, to leave the network to the solver. Without a service worker the game still plays, online.
    if (release) setTimeout(() => workOffline(navigator.serviceWorker, release).catch(() => {}), 1000);
  });
})();
