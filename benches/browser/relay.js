// A live move, from the tap to the end of the other board's next frame, against the relay's own time:
// a bare post from the one page to a bare stream in the other. Both are on loopback, in one run.
import { launch } from "../../tests/browser/support/chromium.js";
import { startRelay } from "../../tests/browser/support/relay.js";
import { serve } from "../../tests/browser/support/site.js";
import { press } from "./library.js";
import { percentile } from "./rounds.js";

/** @typedef {import("../../tests/browser/support/chromium.js").Page} Page */

const ROUNDS = 25;
const GAMES = { Classic: "b2 a1 c1 a3 a2 c2 b1 b3 c3", Gomoku: "h8 h9 i9 g7 i8 g8 i7 g9 j8 i10 k8 j7 l8" };

function noteTap() {
  addEventListener("pointerup", (event) => Object.assign(window, { began: performance.timeOrigin + event.timeStamp }), { once: true });
}

/** @param {string} selector */
function noteMark(selector) {
  const ended = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`${selector}[data-mark]`)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.timeOrigin + performance.now())));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["data-mark"] });
  });
  Object.assign(window, { ended });
}

/** @param {string} address */
function listenBare(address) {
  const stream = new EventSource(address);
  const ended = new Promise((done) => (stream.onmessage = () => done(performance.timeOrigin + performance.now())));
  Object.assign(window, { ended: ended.finally(() => stream.close()) });
  return new Promise((open) => (stream.onopen = () => open(null)));
}

/** @param {string} address */
async function postBare(address) {
  Object.assign(window, { began: performance.timeOrigin + performance.now() });
  await fetch(address, { method: "POST", body: "x".repeat(64) });
}

/** @param {Page} from @param {Page} to */
async function elapsed(from, to) {
  return Number(await to.evaluate("window.ended")) - Number(await from.evaluate("window.began"));
}

const [site, relay, browser] = [await serve(), await startRelay(), await launch()];
site.relay = relay.url;
try {
  for (const [name, cells] of Object.entries(GAMES)) {
    const pages = [await browser.newPage(), await browser.newPage()];
    await pages[0].goto(`${site.url}#board=${name === "Gomoku" ? "15x15" : "3x3"}`);
    await press(pages[0], "Far away");
    await press(pages[0], "Play live");
    await pages[1].goto(String(await pages[0].locator("[data-invitation]").getAttribute("data-invitation")));
    await press(pages[1], "Join");
    await pages[0].getByRole("dialog").waitFor({ state: "hidden" });
    const [moves, bare] = /** @type {number[][]} */ ([[], []]);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, cell] of cells.split(" ").entries()) {
        const [from, to] = [pages[(round + index) % 2], pages[(round + index + 1) % 2]];
        await to.evaluate(listenBare, `${relay.url}/bare/sse`);
        await from.evaluate(postBare, `${relay.url}/bare`);
        bare.push(await elapsed(from, to));
        await Promise.all([from.evaluate(noteTap), to.evaluate(noteMark, `[data-cell=${cell}]`)]);
        await from.click(`[data-cell=${cell}]`);
        moves.push(await elapsed(from, to));
      }
      await press(pages[0], "Play again");
      await pages[1].locator("[data-mark]").first().waitFor({ state: "detached" });
    }
    for (const [what, share] of /** @type {const} */ ([["median", 0.5], ["95th percentile", 0.95]])) {
      const [move, own] = [percentile(moves, share), percentile(bare, share)];
      console.log(`${name}, ${moves.length} moves, ${what}: ${move.toFixed(0)} ms, the relay alone ${own.toFixed(0)} ms, so ${(move - own).toFixed(0)} ms over`);
    }
    await Promise.all(pages.map((page) => page.close()));
  }
} finally {
  await browser.close();
  await relay.stop();
  site.close();
}
