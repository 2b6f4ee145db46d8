// The service worker: it keeps one whole build, so that everything works offline.
// scripts/lib/package-site fills in the two constants.
const BUILD = "__BUILD__";
const FILES = "__FILES__".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin. Only this prefix is ours.
const PREFIX = `noughts ${HOME} `;
const CACHE = PREFIX + BUILD;
const ADDRESSES = FILES.map((file) => HOME + file);
const NETWORK_PATIENCE_MS = 2000;

/** Stores the build whole or not at all. */
async function store() {
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(BUILD)) throw new Error("another release is being served");
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES);
  await cache.put(HOME, page);
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} address */
function stored(address) {
  return caches.match(address, { cacheName: CACHE });
}

/**
 * The newest page if the network gives it promptly, else the stored one. After a failed start,
 * boot.js asks again with `retry`, and gets the build that is known to be whole.
 * @param {FetchEvent} event
 */
async function openPage(event) {
  const fallback = await stored(HOME);
  if (!fallback) {
    // Another app on this origin may have cleared every cache.
    event.waitUntil(store().catch(() => {}));
    return fetch(event.request);
  }
  if (new URL(event.request.url).searchParams.has("retry")) return fallback;
  const fresh = fetch(HOME, { cache: "no-cache", signal: AbortSignal.timeout(NETWORK_PATIENCE_MS) });
  // The body is read here, so that the time limit cannot cut a page off half way.
  const whole = fresh.then(async (page) => (page.ok && !page.redirected ? new Response(await page.blob()) : fallback));
  return whole.catch(() => fallback);
}

// An open page already holds all of its own build, so taking over never disturbs a game.
worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(address)) {
    event.respondWith(openPage(event));
  } else if (ADDRESSES.includes(request.url)) {
    event.respondWith(stored(request.url).then((response) => response ?? fetch(request)));
  }
});
