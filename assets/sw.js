// The service worker: it keeps one whole build, so that everything works offline.
// src/bin/package fills in the two constants.
const BUILD = "__BUILD__";
const FILES = "__FILES__".split(" ").map((file) => file.split("#")[0]);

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
 * The page that the network has now, once every file of its build has been seen to arrive.
 * @param {AbortSignal} signal
 */
async function wholeRelease(signal) {
  /** @param {string} address @param {RequestCache} cache */
  const load = async (address, cache) => {
    const response = await fetch(address, { cache, signal });
    if (!response.ok) throw new Error(`${address} is missing`);
    return response.blob();
  };
  const page = await load(HOME, "no-cache");
  const build = /app-\d+/.exec(await page.text())?.[0] ?? BUILD;
  if (build !== BUILD) await Promise.all(ADDRESSES.map((address) => load(address.replace(BUILD, build), "default")));
  return new Response(page);
}

/**
 * The newest release if the network gives all of it promptly, else the stored one. After a failed
 * start, boot.js asks again with `retry`, and gets the stored one.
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
  return wholeRelease(AbortSignal.timeout(NETWORK_PATIENCE_MS)).catch(() => fallback);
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
