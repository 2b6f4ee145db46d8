// What a large library costs: start-up, a move and Past games, beside the same with one game and one study.
// The two browsers keep their storage on disk, and take turns so that both meet the same load.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchWithProfile } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/site.js";
import { addStudies, backUp, longGame, press, repeatGame, restore } from "./library.js";
import { median } from "./rounds.js";

const [GAMES, STUDIES, ROUNDS, TAPS] = [10_000, 200, 31, 20];
const PATIENCE_MS = 600_000;

/** Runs in the page, and notes when it becomes playable. */
function watchStart() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-state]")) return;
    Object.assign(window, { startedAt: performance.now() });
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Runs in the page. The mean time of a click on a cell: until it is drawn and in the journal, and
 * until the database has it.
 * @param {number} taps
 */
async function timeMoves(taps) {
  // A timer would be held back to 4 ms, and a message is not.
  const { port1, port2 } = new MessageChannel();
  const nextTask = () => new Promise((next) => Object.assign(port1, { onmessage: next }) && port2.postMessage(null));
  const click = async (/** @type {string} */ selector) => {
    const start = performance.now();
    /** @type {HTMLElement} */ (document.querySelector(selector)).click();
    await Promise.resolve();
    const shown = performance.now() - start;
    while (Object.keys(localStorage).some((key) => key.includes("journal"))) await nextTask();
    return { shown, stored: performance.now() - start };
  };
  const mean = { shown: 0, stored: 0 };
  for (let tap = 0; tap < taps; tap++) {
    const { shown, stored } = await click("[data-cell=h8]");
    mean.shown += shown / taps;
    mean.stored += stored / taps;
    await click(".controls button:nth-child(2)");
  }
  return mean;
}

async function timePastGames() {
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelector(".bar .button:nth-last-child(2)")).click();
  do {
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    if (performance.now() - start > 60_000) throw new Error("Past games did not open");
  } while (!document.querySelector("[data-result]"));
  return performance.now() - start;
}

const [site, folder] = [await serve(), mkdtempSync(join(tmpdir(), "noughts-history-"))];
const backup = join(folder, "backup.json");

/** @param {string} profile */
async function open(profile) {
  const page = await (await launchWithProfile(join(folder, profile))).newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(watchStart);
  await page.goto(`${site.url}#board=15x15&moves=${longGame()}`);
  await press(page, "Play again");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

/** @param {import("./library.js").Page} page */
async function measure(page) {
  await page.reload();
  const start = await (await page.waitForFunction(() => Reflect.get(window, "startedAt"))).jsonValue();
  const { shown, stored } = await page.evaluate(timeMoves, TAPS);
  const list = await page.evaluate(timePastGames);
  await press(page, "Close");
  return { "start-up": start, "a move": shown, "a move, into the database": stored, "Past games": list };
}

const [small, large] = [await open("small"), await open("large")];
await addStudies(small, 1);
await repeatGame(large, GAMES, backup);
await addStudies(large, STUDIES);

/** @type {Awaited<ReturnType<typeof measure>>[][]} */
const rounds = [];
for (let round = 0; round < ROUNDS; round++) rounds.push([await measure(small), await measure(large)]);
for (const what of Object.keys(rounds[0][0])) {
  const [one, many] = [0, 1].map((side) => median(rounds.map((pair) => Reflect.get(pair[side], what))));
  console.log(`${what}: ${one.toFixed(1)} ms with one, ${many.toFixed(1)} ms with all, ratio ${(many / one).toFixed(2)}`);
}

const began = performance.now();
const [bytes, saved] = [await backUp(large, backup), performance.now()];
await restore(small, backup);
const seconds = (/** @type {number} */ ms) => (ms / 1000).toFixed(0);
console.log(`its backup: ${(bytes / 1e6).toFixed(0)} MB, saved in ${seconds(saved - began)} s and restored in ${seconds(performance.now() - saved)} s`);

for (const page of [small, large]) await page.context().close();
site.close();
rmSync(folder, { recursive: true });
