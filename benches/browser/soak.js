// Two thousand games in one tab, with the memory and the DOM measured after a collection.
import { readyWorker, withGame } from "./session.js";

/** @param {number} games */
async function play(games) {
  const click = async (/** @type {string} */ selector) => {
    /** @type {HTMLElement} */ (document.querySelector(selector)).click();
    await new Promise((next) => setTimeout(next));
  };
  for (let game = 0; game < games; game++) {
    for (const cell of ["a1", "b1", "a2", "b2", "a3"]) await click(`[data-cell=${cell}]`);
    // Every tenth game is reviewed, which brings in the worker.
    if (game % 10 === 0) {
      await click(".next-steps button:nth-child(2)");
      while (!document.querySelector("[data-mistake]")) await new Promise((next) => setTimeout(next));
      await click(".next-steps button:last-child");
    }
    await click(".next-steps .primary");
    // It also rebuilds the board twice, and opens a dialog each time.
    for (const key of game % 10 ? [] : ["ultimate", "classic"]) {
      await click("[data-games]");
      await click(`[data-game=${key}]`);
    }
  }
}

async function wasmBytes() {
  const build = document.querySelector("script[data-build]")?.getAttribute("data-build");
  const bindings = await import(new URL(`${build}/noughts-web.js`, location.href).href);
  return (await bindings.default()).memory.buffer.byteLength;
}

await withGame(async (open) => {
  const page = await open("");
  const session = await page.context().newCDPSession(page);
  for (let games = 100; games <= 2000; games += 100) {
    await page.evaluate(play, 100);
    // Sounds still ringing hold on to their nodes.
    await page.waitForTimeout(1000);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const score = (await page.locator(".player .score").allTextContents()).join("-");
    const worker = await (await readyWorker(page)).evaluate("wasm_bindgen().then((engine) => engine.memory.buffer.byteLength)");
    const kB = (/** @type {number} */ bytes) => `${Math.round(bytes / 1000)} kB`;
    console.log(`${games} games (${score}): ${nodes} nodes, ${jsEventListeners} listeners, heap ${kB(usedSize)}, wasm ${kB(await page.evaluate(wasmBytes))}, worker ${kB(Number(worker))}`);
  }
});
