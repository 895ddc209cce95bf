// The service worker. The build puts the constants of sw.d.ts before it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
// Other sites may share this origin.
const PREFIX = `patience ${PAGE} `;
const CACHE = PREFIX + RELEASE;
/** Few enough to leave room for what the game is waiting for. */
const DOWNLOADS_AT_ONCE = 4;
const PATIENCE_MS = 60_000;
const LOOKING_PATIENCE_MS = 5000;
/** A whole port of this computer, which some other server may have tomorrow. */
const IS_ON_BORROWED_PORT = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?\/$/.test(PAGE);

/** @param {string} url */
const isPage = (url) => [PAGE, `${PAGE}index.html`, `${PAGE}index`].includes(url.split(/[?#]/)[0]);

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** A retry has a query of its own. @param {RequestInfo | URL} file @param {string} [cacheName] Without one, any cache. */
const cached = (file, cacheName) => caches.match(file, { cacheName, ignoreVary: true, ignoreSearch: true });

/** @param {string} file @param {RequestInit} options */
async function download(file, options) {
  const response = await fetch(file, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A copy, since a response that was redirected may not answer a navigation.
  return new Response(await response.blob(), { headers: response.headers });
}

/** @param {string} file */
async function downloadFile(file) {
  const integrity = FILES[file];
  if (integrity) return download(file, { integrity }).catch(() => download(file, { integrity, cache: "reload" }));
  const response = await download(file, { cache: "no-cache" });
  if (response.headers.get("content-type")?.includes("html")) throw new Error(`${file} is missing`);
  return response;
}

/** @param {string} address */
async function downloadPage(address) {
  const page = await download(address, { cache: "no-cache" });
  // Not by its hash, because some hosts add to the pages they serve.
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error(`${address} is not this release's page`);
  return page;
}

/** Fetches what the cache lacks of this release. What has come stays if it fails. */
async function fill() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const isMissing = (/** @type {string} */ file) => !present.has(new URL(file, PAGE).href);
  // Some hosts have no folder index.
  const page = isMissing(PAGE) && (await downloadPage(PAGE).catch(() => downloadPage(`${PAGE}index.html`)));
  const files = Object.keys(FILES).filter(isMissing);
  async function takeTurns() {
    for (let file; (file = files.shift()); ) {
      // A file that is named after its contents may be here from an earlier release.
      const kept = /-[0-9a-f]{12,}/.test(file) ? await cached(file) : undefined;
      await cache.put(file, kept ?? (await downloadFile(file)));
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, takeTurns));
  // Last, so that it is not served without its files.
  if (page) await cache.put(PAGE, page);
}

/** Fetches a whole release, or fails and leaves the one before in charge. */
async function install() {
  await fill();
  // Open pages are not disturbed: their files have names of their own, and stay cached.
  await worker.skipWaiting();
}

/** @param {Order} order @returns {Promise<Findings>} */
async function carryOut({ release, leave }) {
  const address = leave ? "replaced" : await lookAtAddress();
  const findings = { release: RELEASE, whole: false, moved: address === "moved", replaced: address === "replaced" };
  if (findings.replaced) return letGo().then(() => findings);
  // A forced reload leaves a page without a worker.
  await worker.clients.claim();
  findings.whole = await fill().then(() => true, () => false);
  if (findings.whole && release === RELEASE) await tidy();
  return findings;
}

/** @param {Response} response */
const isGame = async (response) => (await response.clone().text()).includes("patience-page");

/** What a newcomer would get here. A browser keeps a worker whose script is redirected or missing, so it has to look. */
async function lookAtAddress() {
  let verdict = "unknown";
  // A host without a folder index may list the files instead.
  for (const address of [PAGE, `${PAGE}index.html`]) {
    const options = /** @type {const} */ ({ mode: "no-cors", cache: "no-cache", signal: AbortSignal.timeout(LOOKING_PATIENCE_MS) });
    const response = await fetch(address, options).catch(() => undefined);
    if (!response || response.status >= 500) return "unknown";
    if (response.type === "opaque") return "moved";
    if (!response.ok) continue;
    if (!isPage(response.url) && `${response.url}/` !== PAGE) return "replaced";
    if (await isGame(response).catch(() => true)) return "same";
    verdict = "replaced";
  }
  return verdict;
}

async function letGo() {
  await Promise.all([worker.registration.unregister(), ...(await releases()).map((name) => caches.delete(name))]);
}

/** Drops earlier releases, once the only open page is of this one. */
async function tidy() {
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(PAGE)).length > 1) return;
  // In order of creation, so a newer release that is still installing is spared.
  const all = await releases();
  const earlier = all.slice(0, Math.max(0, all.indexOf(CACHE)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  if (isPage(request.url)) {
    const newest = IS_ON_BORROWED_PORT ? await askServer(request) : undefined;
    return newest ?? (await cached(PAGE, CACHE)) ?? fetch(request);
  }
  return (await cached(request, CACHE)) ?? (await cached(request)) ?? fetch(request);
}

/** Whatever is served now, if anything is. The worker leaves if that is not the game. @param {Request} request */
async function askServer(request) {
  const response = await fetch(request).catch(() => undefined);
  if (response && !(await isGame(response))) await letGo();
  return response;
}

/** One at a time, so that no file is fetched twice. */
let orders = Promise.resolve();

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  if (port) event.waitUntil((orders = orders.catch(() => {}).then(async () => port.postMessage(await carryOut(event.data)))));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(PAGE)) event.respondWith(respond(event.request));
});
