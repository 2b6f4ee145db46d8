// Fills a page's storage with games and studies, through the page's own buttons.
import { readFileSync, statSync, writeFileSync } from "node:fs";

/** @typedef {import("../../tests/browser/support/chromium.js").Page} Page */

const MOVES = 100;
const LARGEST_STUDY_BYTES = 1_000_000;

/** A long game of gomoku that X wins: pairs of X and of O with no five, then a row. */
export function longGame() {
  /** @type {string[][]} */
  const cells = [[], []];
  for (let row = 0; row < 8; row++) {
    for (let column = 0; column < 12; column++) cells[((column >> 1) + row) % 2].push(String.fromCharCode(97 + column) + (row + 1));
  }
  return `${cells[0].slice(0, MOVES / 2 - 4).map((cell, index) => cell + cells[1][index]).join("")}a15a13b15b13c15c13d15d13e15`;
}

/**
 * @param {Page} page
 * @param {string[]} names
 */
export async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

/**
 * Opens this many files of commented games, which grow evenly in size up to the limit.
 * @param {Page} page
 * @param {number} count
 */
export async function addStudies(page, count) {
  for (let study = 1; study <= count; study++) {
    const moves = [..."abcdefghijklmn"].map((column, index) => `;${"BW"[index % 2]}[${column}h]C[${"A quiet move. ".repeat(10)}]`);
    const game = `(;GM[4]PB[Study ${study}]${moves.join("")})`;
    const buffer = Buffer.from(game.repeat(Math.floor((LARGEST_STUDY_BYTES * study) / count / game.length)));
    await press(page, "Past games");
    await page.locator("dialog input[type=file]").setInputFiles({ name: `${study}.sgf`, mimeType: "text/plain", buffer });
    await press(page, "Done");
  }
}

/**
 * Saves a backup to `path`, and returns its size in bytes.
 * @param {Page} page
 * @param {string} path
 */
export async function backUp(page, path) {
  const download = page.waitForEvent("download");
  await press(page, "Settings", "Save a backup");
  await (await download).saveAs(path);
  await press(page, "Close");
  return statSync(path).size;
}

/**
 * @param {Page} page
 * @param {string} path
 */
export async function restore(page, path) {
  await press(page, "Settings");
  await page.locator("dialog input[type=file]").setInputFiles(path);
  await page.getByText("The backup is restored").waitFor();
  await press(page, "Close");
}

/**
 * Copies the one stored game, as if it had been played `count` times. `path` is a scratch file.
 * @param {Page} page
 * @param {number} count
 * @param {string} path
 */
export async function repeatGame(page, count, path) {
  await backUp(page, path);
  const backup = JSON.parse(readFileSync(path, "utf8"));
  const [game] = backup.games;
  backup.games = Array.from({ length: count - 1 }, (_, index) => ({ ...game, id: (index + 1).toString(16), date: index }));
  writeFileSync(path, JSON.stringify(backup));
  await restore(page, path);
}
