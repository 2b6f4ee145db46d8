// Tap to paint, with the CPU slowed four times: from the input event to the end of the next frame's
// rendering on the main thread.
import { percentile } from "./rounds.js";
import { withGame } from "./session.js";

const TAPS = 100;

/** 300 marks with no five in a row: pairs of X and of O, shifted on each row. */
function crowdedBoard() {
  /** @type {string[][]} */
  const cells = [[], []];
  for (let row = 0; row < 19; row++) {
    for (let column = 0; column < 19; column++) {
      if (row < 8 || row > 10) cells[((column >> 1) + row) % 2].push(String.fromCharCode(97 + column) + (row + 1));
    }
  }
  return `board=19x19&moves=${cells[0].slice(0, 150).map((cell, index) => cell + cells[1][index]).join("")}`;
}

/** No mark can be placed on the computer's own turn, so a second engine is kept searching instead. */
function keepThinking() {
  const build = document.querySelector("script[data-build]")?.getAttribute("data-build");
  const worker = new Worker(`${build}/noughts-worker-start.js`);
  return new Promise((thinking, failed) => {
    worker.onerror = failed;
    worker.onmessage = ({ data }) => {
      const reply = JSON.parse(data);
      if (reply === "working") return;
      if (reply.answer) thinking(null);
      else if (reply !== "ready") failed(new Error(data));
      worker.postMessage(JSON.stringify({ move: ["board=19x19&win=5&moves=j10j11", 100, 1] }));
    };
  });
}

/** @param {string} selector */
function nextPaint(selector) {
  Object.assign(window, {
    painted: new Promise((done) => {
      const measure = (/** @type {Event} */ event) =>
        requestAnimationFrame(() => {
          const channel = new MessageChannel();
          const drawn = document.querySelector(`${selector} svg`);
          channel.port1.onmessage = () => done(drawn ? performance.now() - event.timeStamp : NaN);
          channel.port2.postMessage(0);
        });
      addEventListener("pointerup", measure, { once: true });
    }),
  });
}

await withGame(async (open) => {
  /** @param {string} link @param {string} cell @param {boolean} thinking */
  async function percentile95(link, cell, thinking) {
    const page = await open(link);
    if (thinking) await page.evaluate(keepThinking);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const [selector, times] = [`[data-cell=${cell}]`, /** @type {number[]} */ ([])];
    while (times.length < TAPS) {
      await page.evaluate(nextPaint, selector);
      await page.click(selector);
      times.push(await page.evaluate("window.painted"));
      await page.click(".controls button:has-text('Undo')");
    }
    await page.close();
    if (times.some(Number.isNaN)) throw new Error("a frame was painted without the new mark");
    return percentile(times, 0.95);
  }
  for (const thinking of [false, true]) {
    const small = await percentile95("moves=a1c1", "b2", thinking);
    const large = await percentile95(crowdedBoard(), "j10", thinking);
    console.log(`${thinking ? "thinking" : "idle"}: 3×3 ${small.toFixed(1)} ms, 19×19 ${large.toFixed(1)} ms, ratio ${(large / small).toFixed(2)}`);
  }
});
