// What a full history costs: a move, a reload and opening Past games, beside the same with no history.
import { withGame } from "./session.js";

const [GAMES, MOVES, TAPS] = [1000, 100, 200];

/** A long game of gomoku that X wins: pairs of X and of O with no five, then a row. */
function longGame() {
  /** @type {string[][]} */
  const cells = [[], []];
  for (let row = 0; row < 8; row++) {
    for (let column = 0; column < 12; column++) cells[((column >> 1) + row) % 2].push(String.fromCharCode(97 + column) + (row + 1));
  }
  return `${cells[0].slice(0, MOVES / 2 - 4).map((cell, index) => cell + cells[1][index]).join("")}a15a13b15b13c15c13d15d13e15`;
}

/** Copies the one stored game, as if it had been played that many times. @param {number} games */
function fillHistory(games) {
  const [, text] = Object.entries(localStorage).find(([key]) => key.startsWith("noughts:2:game:")) ?? [];
  for (let game = 1; game < games; game++) {
    const id = game.toString(16);
    localStorage.setItem(`noughts:2:game:${id}`, JSON.stringify({ ...JSON.parse(text), id }));
  }
}

/** The mean time of a click on a cell, with its saving and drawing. @param {number} taps */
async function timeMoves(taps) {
  const click = async (/** @type {string} */ selector) => {
    const start = performance.now();
    /** @type {HTMLElement} */ (document.querySelector(selector)).click();
    await Promise.resolve();
    const ms = performance.now() - start;
    await new Promise((next) => setTimeout(next));
    return ms;
  };
  let total = 0;
  for (let tap = 0; tap < taps; tap++) {
    total += await click("[data-cell=h8]");
    await click(".controls button:nth-child(2)");
  }
  return total / taps;
}

async function timePastGames() {
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelector(".bar .button:nth-last-child(3)")).click();
  await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  if (!document.querySelector("[data-result]")) throw new Error("Past games did not open");
  return performance.now() - start;
}

await withGame(async (open) => {
  for (const games of [1, GAMES]) {
    const page = await open(`board=15x15&moves=${longGame()}`);
    await page.click(".next-steps .primary");
    await page.evaluate(fillHistory, games);
    await page.reload();
    await page.waitForSelector("[data-state]");
    const [reload, move] = [await page.evaluate(() => performance.now()), await page.evaluate(timeMoves, TAPS)];
    const list = await page.evaluate(timePastGames);
    console.log(`${games} in the history: a move ${move.toFixed(2)} ms, a reload ${reload.toFixed(0)} ms, Past games ${list.toFixed(0)} ms`);
    await page.close();
  }
});
