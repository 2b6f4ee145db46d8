// The worker beside the native build. Both run on a clock that ticks once a reading, so that they
// search the same nodes; the answers and the ticks are compared to show it.
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { ROUNDS } from "./rounds.js";
import { readyWorker, withGame } from "./session.js";

const GAMES = [
  "board=15x15&win=5&moves=h8h9",
  "board=15x15&win=5&moves=h8i9j7i7i8j8",
  "board=15x15&win=5&rule=exact&moves=c3d5e4",
  "board=20x20&win=5&moves=j10k11k9l10",
  "board=12x12&win=6&moves=f6g7",
  "board=9x9&win=5&moves=e5d4",
  "board=7x7&win=5&moves=d4c3",
  "board=8x4&win=4",
];
const questions = GAMES.map((game) => JSON.stringify({ move: [game, 100, 1] }));

/** @typedef {{ answer: string, ticks: number, ms: number }} Result */

/** @returns {Result[]} */
function runNative() {
  const output = execFileSync("cargo", ["bench", "--quiet", "--locked", "--bench", "engine", "--", "speed"], { input: questions.join("\n") });
  return String(output).trim().split("\n").map((line) => JSON.parse(line));
}

/** @param {import("../../tests/browser/support/chromium.js").Page} page */
async function runWasm(page) {
  const worker = await readyWorker(page);
  const results = await worker.evaluate((questions) => {
    const now = performance.now.bind(performance);
    const results = [];
    for (const data of questions) {
      const result = { answer: "", ticks: 0, ms: -now() };
      performance.now = () => result.ticks++;
      self.postMessage = (answer) => (result.answer = answer);
      self.dispatchEvent(new MessageEvent("message", { data }));
      result.ms += now();
      results.push(result);
    }
    return results;
  }, questions);
  await page.close();
  return results;
}

/** Each position's quickest round, added up: other work on the machine can only slow a round. */
const total = (/** @type {Result[][]} */ rounds) =>
  questions.reduce((sum, _, index) => sum + Math.min(...rounds.map((round) => round[index].ms)), 0);
const work = (/** @type {Result[]} */ round) => round.map(({ answer, ticks }) => [answer, ticks]);

await withGame(async (open) => {
  const [native, wasm] = /** @type {Result[][][]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    native.push(runNative());
    wasm.push(await runWasm(await open("")));
    deepStrictEqual(work(wasm[round]), work(native[round]));
  }
  const share = (100 * total(native)) / total(wasm);
  console.log(`native ${total(native).toFixed(0)} ms, wasm ${total(wasm).toFixed(0)} ms: ${share.toFixed(0)}% of native speed`);
});
