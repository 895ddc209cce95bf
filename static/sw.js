// The service worker. The build puts the constants of sw.d.ts before it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
// Other sites may share this origin.
const PREFIX = `patience ${PAGE} `;
const CACHE = PREFIX + RELEASE;
/** Few enough to leave room for what the game is waiting for. */
const DOWNLOADS_AT_ONCE = 4;
const PATIENCE_MS = 60_000;
/** A whole port of this computer, which some other server may have tomorrow. */
const IS_ON_BORROWED_PORT = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?\/$/.test(PAGE);

/** The language and the part, if this is one of a language's files. @param {string} file */
const asLanguage = (file) => file.match(/languages-[0-9a-f]+\/(?<language>[^/.]+)\.json$/)?.groups;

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

/** Fetches what the cache lacks of this release, in one language. What has come stays if it fails. @param {string} language */
async function fill(language) {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const isMissing = (/** @type {string} */ file) => !present.has(new URL(file, PAGE).href);
  // Some hosts have no folder index.
  const page = isMissing(PAGE) && (await downloadPage(PAGE).catch(() => downloadPage(`${PAGE}index.html`)));
  const files = Object.keys(FILES).filter((file) => isMissing(file) && (asLanguage(file)?.language ?? language) === language);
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

/** Those that some release has cached, the latest last. @param {string[]} releases */
async function keptLanguages(releases) {
  const requests = await Promise.all(releases.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().flatMap(({ url }) => asLanguage(url)?.language ?? []);
}

/** The one that a page has asked for. @type {string | undefined} */
let spoken;

/** Fetches a whole release, or fails and leaves the one before in charge. */
async function install() {
  await fill("");
  // An update may come with no page to ask.
  await fill(spoken ?? (await keptLanguages(await releases())).at(-1) ?? "en");
  // Open pages are not disturbed: their files have names of their own, and stay cached.
  await worker.skipWaiting();
}

/** @param {FillRequest} request @returns {Promise<Filled>} */
async function repair({ language, release }) {
  // A forced reload leaves a page without a worker.
  await worker.clients.claim();
  const whole = await fill(language).then(() => true, () => false);
  if (whole && release === RELEASE) await tidy();
  return { release: RELEASE, whole };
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
  const path = request.url.split(/[?#]/)[0];
  if ([PAGE, `${PAGE}index.html`, `${PAGE}index`].includes(path)) {
    const newest = IS_ON_BORROWED_PORT ? await askServer(request) : undefined;
    return newest ?? (await cached(PAGE, CACHE)) ?? fetch(request);
  }
  return (await cached(request, CACHE)) ?? (await cached(request)) ?? fetch(request).catch(() => inKeptLanguage(path));
}

/** Whatever is served now, if anything is. The worker leaves if that is not the game. @param {Request} request */
async function askServer(request) {
  const response = await fetch(request).catch(() => undefined);
  if (response && !(await response.clone().text()).includes("patience-page")) {
    await Promise.all([worker.registration.unregister(), ...(await releases()).map((name) => caches.delete(name))]);
  }
  return response;
}

/** Offline, the game starts in the language that it has, even if the browser now prefers another. @param {string} path */
async function inKeptLanguage(path) {
  const [wanted, kept] = [asLanguage(path), (await keptLanguages([CACHE])).at(-1)];
  return (wanted && (await cached(new URL(`${kept}.json`, path)))) ?? Response.error();
}

/** One at a time, so that no file is fetched twice. */
let repairs = Promise.resolve();

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  spoken = event.data.language ?? spoken;
  if (port) event.waitUntil((repairs = repairs.catch(() => {}).then(async () => port.postMessage(await repair(event.data)))));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(PAGE)) event.respondWith(respond(event.request));
});
