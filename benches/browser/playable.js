// Time until playable on Lighthouse's slow 4G, for a first visit and for repeat visits.
// The server is what is slowed: the browser's throttling of a page would spare its service worker.
import { setTimeout as delay } from "node:timers/promises";
import { launch } from "../../tests/browser/support/chromium.js";
import { compressed, serve } from "../../tests/browser/support/site.js";
import { median, ROUNDS, summary } from "./rounds.js";

// What Lighthouse applies to each request, to stand for 150 ms round trips at 1.6 Mbit/s.
const LATENCY_MS = 150 * 3.75;
const BYTES_PER_MS = (1.6 * 1024 * 1024 * 0.9) / 8 / 1000;
const PHONE_SLOWDOWN = 4;
const CHUNK_BYTES = 4096;

/** When the line, which all responses share, is next free. */
let freeAt = 0;

/** @type {import("../../tests/browser/support/site.js").Deliver} */
async function deliverSlowly(response, body) {
  await delay(LATENCY_MS);
  freeAt = Math.max(freeAt, performance.now());
  for (let start = 0; start < body.length && !response.destroyed; start += CHUNK_BYTES) {
    const chunk = body.subarray(start, start + CHUNK_BYTES);
    freeAt += chunk.length / BYTES_PER_MS;
    await delay(Math.max(0, freeAt - performance.now()));
    response.write(chunk);
  }
  response.end();
}

function markPlayable() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-state]")) return;
    performance.mark("playable");
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/**
 * Milliseconds from asking for the page until it is playable. Leaves the game stored for offline use.
 * @param {import("../../tests/browser/support/chromium.js").Page} page
 * @param {string} url
 * @param {number} slowdown of the processor
 */
async function visit(page, url, slowdown = 1) {
  const devtools = await page.context().newCDPSession(page);
  // As on another day: GitHub Pages lets the browser keep a file for ten minutes.
  await devtools.send("Network.clearBrowserCache");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(markPlayable);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForSelector("[data-state]");
  const ms = await page.evaluate(() => performance.getEntriesByName("playable")[0].startTime);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.close();
  return ms;
}

const [site, browser] = [await serve(), await launch()];
site.files.forEach(compressed);

// No page can start sooner than this: one round trip for the HTML, one for what it names, and their bytes.
const needed = [...site.files].filter(([path]) => /^(index\.html|boot\.js)$|\/(style\.css|noughts-web)/.test(path));
const bytes = needed.reduce((sum, [, body]) => sum + compressed(body).length, 0);
const floor = 2 * LATENCY_MS + bytes / BYTES_PER_MS;

const PHONE = { viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true };
const SLOW = { down: false, deliver: deliverSlowly };
/** The networks of a repeat visit. The one that hangs is last, since its requests never end. */
const NETWORKS = { offline: { down: true }, "on slow 4G": SLOW, "behind a network that hangs": { down: false, deliver() {} } };

try {
  const first = [];
  const firstOnSlowPhone = [];
  const repeats = Object.entries(NETWORKS).map(([name, network]) => ({ name, network, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < ROUNDS; round++) {
    const [phone, slowPhone] = [await browser.newContext(PHONE), await browser.newContext(PHONE)];
    Object.assign(site, SLOW);
    firstOnSlowPhone.push(await visit(await slowPhone.newPage(), site.url, PHONE_SLOWDOWN));
    await slowPhone.close();
    first.push(await visit(await phone.newPage(), site.url));
    for (const { network, times } of repeats) {
      Object.assign(site, network);
      times.push(await visit(await phone.newPage(), site.url));
    }
    await phone.close();
  }
  console.log(`two round trips and ${(bytes / 1000).toFixed(0)} kB: ${(floor / 1000).toFixed(2)} s`);
  for (const [name, times] of Object.entries({ "first visit": first, "first visit, with the CPU slowed": firstOnSlowPhone })) {
    console.log(`${name}: ${summary(times)}, ${(median(times) / floor).toFixed(2)} times that`);
  }
  const [offline, ...online] = repeats;
  console.log(`repeat visit ${offline.name}: ${summary(offline.times)}`);
  for (const { name, times } of online) {
    console.log(`repeat visit ${name}: ${summary(times)}, ${(median(times) / median(offline.times)).toFixed(2)} times offline`);
  }
} finally {
  await browser.close();
  site.close();
}
