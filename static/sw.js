// The service worker. The build puts the constants of sw.d.ts before it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
// Other sites may share this origin.
const PREFIX = `patience ${PAGE} `;

/** Fetches a whole release, or fails and leaves the one before in charge. */
async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  // Not by its hash, because some hosts add to the pages they serve.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error("The page is from another release");
  const cache = await caches.open(PREFIX + RELEASE);
  await Promise.all(
    Object.entries(FILES).map(async ([file, integrity]) => {
      const kept = /-[0-9a-f]{12,}/.test(file) ? await caches.match(file) : undefined;
      const fetched = () => fetch(file, { integrity }).catch(() => fetch(file, { integrity, cache: "reload" }));
      await cache.put(file, kept ?? (await fetched()));
    }),
  );
  await cache.put(PAGE, page);
  // Open pages are not disturbed: their files have names of their own, and stay cached.
  await worker.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.split(/[?#]/)[0];
  const wanted = path === PAGE || path === `${PAGE}index.html` ? PAGE : request;
  const own = await caches.match(wanted, { cacheName: PREFIX + RELEASE, ignoreVary: true });
  return own ?? (await caches.match(wanted, { ignoreVary: true })) ?? fetch(request);
}

/** Drops earlier releases, once the only open page is of this one. */
async function tidy() {
  if ((await worker.clients.matchAll()).length > 1) return;
  // In order of creation, so a newer release that is still installing is spared.
  const releases = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const earlier = releases.slice(0, Math.max(0, releases.indexOf(PREFIX + RELEASE)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === RELEASE) event.waitUntil(tidy());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(PAGE)) event.respondWith(respond(event.request));
});
