// The service worker. The build puts the constants of sw.d.ts before it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
// Other sites may share this origin.
const PREFIX = `patience ${PAGE} `;

/** The language and the part, if this is one of a language's files. @param {string} file */
const asLanguage = (file) => file.match(/languages-[0-9a-f]+\/(?<language>[^/.]+)\.(?<part>\w+)\.json$/)?.groups;

/** @param {(file: string) => boolean} isWanted */
async function keep(isWanted) {
  const cache = await caches.open(PREFIX + RELEASE);
  const wanted = Object.entries(FILES).filter(([file]) => isWanted(file));
  await Promise.all(
    wanted.map(async ([file, integrity]) => {
      const kept = /-[0-9a-f]{12,}/.test(file) ? await caches.match(file) : undefined;
      const fetched = () => fetch(file, { integrity }).catch(() => fetch(file, { integrity, cache: "reload" }));
      await cache.put(file, kept ?? (await fetched()));
    }),
  );
}

/** @param {string} language */
const keepLanguage = (language) => keep((file) => asLanguage(file)?.language === language);

/** Those that some release has cached, the latest last. @param {string[]} releases */
async function keptLanguages(releases) {
  const requests = await Promise.all(releases.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().flatMap(({ url }) => asLanguage(url)?.language ?? []);
}

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The one that a page has asked for. @type {string | undefined} */
let spoken;

/** Fetches a whole release in one language, or fails and leaves the one before in charge. */
async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  // Not by its hash, because some hosts add to the pages they serve.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error("The page is from another release");
  await keep((file) => !asLanguage(file));
  // An update may come with no page to ask.
  await keepLanguage(spoken ?? (await keptLanguages(await releases())).at(-1) ?? "en");
  await (await caches.open(PREFIX + RELEASE)).put(PAGE, page);
  // Open pages are not disturbed: their files have names of their own, and stay cached.
  await worker.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.split(/[?#]/)[0];
  const wanted = path === PAGE || path === `${PAGE}index.html` ? PAGE : request;
  const own = await caches.match(wanted, { cacheName: PREFIX + RELEASE, ignoreVary: true });
  return own ?? (await caches.match(wanted, { ignoreVary: true })) ?? fetch(request).catch(() => inKeptLanguage(path));
}

/** Offline, the game starts in the language that it has, even if the browser now prefers another. @param {string} path */
async function inKeptLanguage(path) {
  const [wanted, kept] = [asLanguage(path), (await keptLanguages([PREFIX + RELEASE])).at(-1)];
  return (wanted && (await caches.match(new URL(`${kept}.${wanted.part}.json`, path)))) ?? Response.error();
}

/** Drops earlier releases, once the only open page is of this one. */
async function tidy() {
  if ((await worker.clients.matchAll()).length > 1) return;
  // In order of creation, so a newer release that is still installing is spared.
  const all = await releases();
  const earlier = all.slice(0, Math.max(0, all.indexOf(PREFIX + RELEASE)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === RELEASE) event.waitUntil(tidy());
  if (event.data?.language) event.waitUntil(keepLanguage((spoken = event.data.language)).catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(PAGE)) event.respondWith(respond(event.request));
});
