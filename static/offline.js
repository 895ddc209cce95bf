// Looks after the service worker, and says in `<html data-offline>` whether the game would play without a network.
(function () {
  /** After the table is playable, to leave the network to the solver. */
  const START_AFTER_MS = 1000;
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  const workers = navigator.serviceWorker;
  let checks = 0;
  /** Whether another worker has taken this page over since the player was last told. */
  let hasNewWorker = false;

  /** @param {"preparing" | "ready" | "after-reload" | "failed" | "unavailable"} state */
  function report(state) {
    document.documentElement.dataset.offline = state;
    dispatchEvent(new Event("offlineplay"));
  }

  /** The worker in charge, once no newer one is on its way. @param {ServiceWorkerRegistration} registration */
  async function settled(registration) {
    for (let next; (next = registration.installing ?? registration.waiting); ) {
      next.postMessage({ language: words.language() });
      await new Promise((changed) => next.addEventListener("statechange", changed, { once: true }));
    }
    return registration.active;
  }

  /** Has the worker fetch whatever its cache lacks. @param {ServiceWorker} worker @returns {Promise<Filled>} */
  function fill(worker) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ language: words.language(), release }, [port2]);
    return new Promise((answer) => (port1.onmessage = ({ data }) => answer(data)));
  }

  async function check() {
    const turn = ++checks;
    if (document.documentElement.dataset.offline !== "ready") report("preparing");
    const registration = await workers.register("sw.js").catch(() => workers.getRegistration());
    const worker = registration && (await settled(registration));
    const filled = worker && (await fill(worker));
    if (turn !== checks) return;
    if (!filled?.whole) return report("failed");
    // A page that came without its folder's slash is beyond the worker's reach.
    report(workers.controller ? "ready" : "after-reload");
    if (hasNewWorker && filled.release !== release) dispatchEvent(new Event("newrelease"));
    hasNewWorker = false;
  }

  function start() {
    const tryAgain = () => check().catch(() => report("unavailable"));
    tryAgain();
    workers.addEventListener("controllerchange", tryAgain);
    for (const event of ["online", "newlanguage", "retryofflineplay"]) addEventListener(event, tryAgain);
    // An installed app can stay open for weeks without a navigation, which is when browsers look for updates.
    document.addEventListener("visibilitychange", async () => {
      if (document.hidden) return;
      await workers.getRegistration().then((registration) => registration?.update()).catch(() => {});
      tryAgain();
    });
  }

  if (!release || !workers) return report("unavailable");
  report("preparing");
  workers.addEventListener("controllerchange", () => (hasNewWorker = true));
  addEventListener("playable", () => setTimeout(start, START_AFTER_MS));
})();
