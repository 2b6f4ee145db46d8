// The service worker: it keeps one whole build, so that the game opens at once and works offline.
// A new release changes this file, and so the browser installs it, behind the open page.
// crates/site fills in the three constants.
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
// Only a second try at a failed start ever waits for the network.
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
  const files = / data-files="([^"]+)"/.exec(text)?.[1];
  if (!response.ok || !files) throw new Error("this is not the game's page");
  return { page: new Response(body), files };
}

/**
 * Fails unless every file matches its hash.
 * @param {string} files
 */
function fetchFiles(files) {
  const arrivals = parse(files).map(async ({ address, integrity }) => {
    // The browser's cache may hold an earlier release's icon, or a sign-in page.
    const response = await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
    return { address, response };
  });
  return Promise.all(arrivals);
}

/** This build's files, with its catalogues of the languages that any build has stored. */
async function filesInUse() {
  const stored = await Promise.all((await builds()).map(async (name) => (await caches.open(name)).keys()));
  const names = stored.flat().map(({ url }) => url.slice(url.lastIndexOf("/")));
  return [FILES, ...WORDS.split(" ").filter((file) => names.some((name) => file.includes(`${name}#`)))].join(" ");
}

async function builds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Stores the build whole or not at all. */
async function store() {
  const { page, files } = await fetchPage();
  if (files !== FILES) throw new Error("another release is being served");
  const arrived = await fetchFiles(await filesInUse());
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
 * The stored page, without asking the network. If that fails to start, boot.js asks again with
 * `retry`: a stored file may have been lost, so the published page is tried first.
 * @param {FetchEvent} event
 */
async function openPage(event) {
  const page = await stored(HOME);
  if (!page) {
    // Another app on this origin may have cleared every cache.
    event.waitUntil(store().catch(() => {}));
    return fetch(event.request);
  }
  if (!new URL(event.request.url).searchParams.has("retry")) return page;
  return fetchPage(AbortSignal.timeout(NETWORK_PATIENCE_MS)).then(
    (published) => published.page,
    () => page,
  );
}

/** @param {Request} request */
async function openFile(request) {
  // A page of an earlier release stores a catalogue under its own build's name.
  const isWords = request.url.includes("/words-");
  return (await (isWords ? caches.match(request.url) : stored(request.url))) ?? fetch(request);
}

// An open page holds its own code and worker in memory, so taking over never disturbs a game.
worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(address)) {
    event.respondWith(openPage(event));
  } else if (ADDRESSES.includes(request.url)) {
    event.respondWith(openFile(request));
  }
});
