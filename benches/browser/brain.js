// The page's own worker as a Gomocup brain, so that it can play a match. It knows only the commands
// that the referee in crates/lab sends, and always thinks for the page's own second.
import { createInterface } from "node:readline";
import { readyWorker, withGame } from "./session.js";

// The worker reads game text strictly, and there the free rule has no key.
const RULES = new Map([["0", ""], ["1", "&rule=exact"], ["4", "&rule=renju"]]);
const FIRST_COLUMN = "a".charCodeAt(0);

/** The protocol counts columns and rows from zero, so `7,7` is h8. */
function cellName(/** @type {string} */ place) {
  const [column, row] = place.split(",").map(Number);
  return `${String.fromCharCode(FIRST_COLUMN + column)}${row + 1}`;
}

const placeOf = (/** @type {string} */ name) => `${name.charCodeAt(0) - FIRST_COLUMN},${Number(name.slice(1)) - 1}`;

/**
 * Runs in the worker. Asks for Best's move as the page would.
 * @param {string} game
 * @returns {Promise<string>}
 */
function bestMove(game) {
  return new Promise((answered, failed) => {
    self.postMessage = (text) => {
      const reply = JSON.parse(text);
      if (reply === "failed") failed(new Error(`the worker has no move in ${game}`));
      if (reply.answer) answered(reply.answer.move);
    };
    self.dispatchEvent(new MessageEvent("message", { data: JSON.stringify({ move: [game, 100, 1] }) }));
  });
}

await withGame(async (open) => {
  const worker = await readyWorker(await open(""));
  let [side, rule, moves] = ["15", "", ""];
  for await (const line of createInterface({ input: process.stdin })) {
    const [command, argument, value] = line.split(" ");
    if (command === "START") {
      side = argument;
      console.log("OK");
    }
    if (command === "INFO" && argument === "rule") rule = RULES.get(value) ?? rule;
    // A board's marks come one to a line, in the order in which they were played.
    if (command.includes(",")) moves += cellName(command);
    if (command === "TURN") moves += cellName(argument);
    if (command === "TURN" || command === "DONE") {
      const move = await worker.evaluate(bestMove, `board=${side}x${side}&win=5${rule}&moves=${moves}`);
      moves += move;
      console.log(placeOf(move));
    }
  }
});
