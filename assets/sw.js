// The service worker: it keeps one whole build, so that everything works offline.
// src/bin/package fills in the three constants.
const BUILD = "__BUILD__";
const FILES = "__FILES__";
// The catalogues, of which only those in use are stored.
const WORDS = "__WORDS__";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin. Only this prefix is ours.
const PREFIX = `noughts ${HOME} `;
const CACHE = PREFIX + BUILD;
const ADDRESSES = parse(`${FILES} ${WORDS}`).map(({ address }) => address);
const NETWORK_PATIENCE_MS = 2000;

/** @param {string} files `address#integrity`, between spaces */
function parse(files) {
  return files.split(" ").map((file) => {
    const [path, integrity] = file.split("#");
    return { address: HOME + path, integrity };
  });
}

/**
 * The page that the network has now, and the files that it lists. A status of 200 proves nothing:
 * a Wi-Fi sign-in page gives that too.
 * @param {AbortSignal} [signal]
 */
async function fetchPage(signal) {
  const response = await fetch(HOME, { cache: "no-cache", signal });
  const body = await response.blob();
  const text = await body.text();
  const [files, words] = [/ data-files="([^"]+)"/, / data-words="([^"]+)"/].map((list) => list.exec(text)?.[1]);
  if (!response.ok || !files) throw new Error("this is not the game's page");
  return { page: new Response(body), files, words };
}

/**
 * Fails unless every file matches its hash.
 * @param {string} files
 * @param {AbortSignal} [signal]
 */
function fetchFiles(files, signal) {
  const arrivals = parse(files).map(async ({ address, integrity }) => {
    // The browser's cache may hold an earlier release's icon, or a sign-in page.
    const response = await fetch(address, { integrity, signal }).catch(() =>
      fetch(address, { integrity, signal, cache: "reload" }),
    );
    return { address, response };
  });
  return Promise.all(arrivals);
}

/**
 * A build's files, with its catalogues of the languages that any build has stored.
 * @param {string} files
 */
async function withWordsInUse(files, words = "") {
  const stored = await Promise.all((await builds()).map(async (name) => (await caches.open(name)).keys()));
  const names = stored.flat().map(({ url }) => url.slice(url.lastIndexOf("/")));
  return [files, ...words.split(" ").filter((file) => names.some((name) => file.includes(`${name}#`)))].join(" ");
}

async function builds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Stores the build whole or not at all. */
async function store() {
  const { page, files } = await fetchPage();
  if (files !== FILES) throw new Error("another release is being served");
  const arrived = await fetchFiles(await withWordsInUse(files, WORDS));
  const cache = await caches.open(CACHE);
  await Promise.all(arrived.map(({ address, response }) => cache.put(address, response)));
  // Last, because a stored page is taken to mean a stored build.
  await cache.put(HOME, page);
}

async function dropOtherBuilds() {
  const others = (await builds()).filter((name) => name !== CACHE);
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
  const { page, files, words } = await fetchPage(signal);
  if (files !== FILES) await fetchFiles(await withWordsInUse(files, words), signal);
  return page;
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
