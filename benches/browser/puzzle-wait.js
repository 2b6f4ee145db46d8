// How long a puzzle takes to appear, from the press in Learn. It fails above a second.
import { withGame } from "./session.js";

const GAMES = ["board=3x3", "board=15x15", "rule=renju", "rule=gravity", "rule=ultimate", "rule=vanishing", "rule=misere"];
const ROUNDS = 10;
const BUTTONS = ".puzzle-kinds button, .dailies button";

/**
 * Runs in the page. Opens Learn, presses one of its puzzles, and returns the wait in milliseconds.
 * @param {[string, number]} which
 */
async function timePuzzle([buttons, index]) {
  const find = async (/** @type {string} */ selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
  };
  (await find(".bar > .button"))[0].click();
  const button = (await find(buttons))[index];
  const start = performance.now();
  button.click();
  await new Promise(requestAnimationFrame);
  // Hint is the third tool, and can be pressed only once there is a puzzle to solve.
  await find(".controls button:nth-of-type(3):enabled");
  return performance.now() - start;
}

await withGame(async (open) => {
  for (const link of GAMES) {
    const page = await open(link);
    await page.locator(".bar > .button").first().click();
    const kinds = await page.locator(BUTTONS).count();
    const waits = [];
    for (let turn = 0; turn < ROUNDS * kinds; turn++) {
      waits.push(await page.evaluate(timePuzzle, /** @type {[string, number]} */ ([BUTTONS, turn % kinds])));
    }
    waits.sort((a, b) => a - b);
    const [median, slowest] = [waits[waits.length >> 1], waits[waits.length - 1]];
    console.log(`${link}: ${waits.length} puzzles, median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`);
    if (slowest > 1000) process.exitCode = 1;
    await page.close();
  }
});
