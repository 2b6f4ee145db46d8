// Edit to screen: under `trunk serve`, from saving a view's file until the reloaded page is playable.
// The argument is the project's folder.
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { launch } from "../../tests/browser/support/chromium.js";
import { freePort } from "../../tests/browser/support/port.js";
import { ROUNDS, summary } from "./rounds.js";

const PATIENCE_MS = 300_000;
const project = process.argv[2] ?? ".";
const file = join(project, "src/ui/controls.rs");
const original = readFileSync(file, "utf8");

/**
 * The view with one more statement, which marks the page. Unlike a comment, that changes the compiled code.
 * @param {number} round
 */
function edited(round) {
  const mark = `let _ = leptos::prelude::document().document_element().unwrap().set_attribute("data-edit", "${round}");`;
  const source = original.replace(/\bfn Controls\b[^{]*\{/, (start) => `${start} ${mark}`);
  if (source === original) throw new Error(`${file} has no function called Controls`);
  return source;
}

/**
 * Starts `trunk serve`, and waits for its first build. It stops when this program does.
 * @param {number} port
 */
function startTrunk(port) {
  const options = ["--port", String(port), "--dist", "target/edit-site", "--skip-version-check"];
  const trunk = spawn("trunk", ["serve", ...options], { cwd: project, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  // The whole group, so that no compiler outlives it.
  process.on("exit", () => trunk.pid && trunk.exitCode === null && process.kill(-trunk.pid));
  return new Promise((listening, failed) => {
    trunk.on("error", failed).on("exit", () => failed(new Error("Trunk stopped")));
    createInterface(trunk.stdout).on("line", (line) => {
      if (line.includes("ERROR")) throw new Error(line);
      if (line.includes("server listening")) listening(null);
    });
  });
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
const port = await freePort();
await startTrunk(port);
process.on("exit", () => writeFileSync(file, original));

const browser = await launch();
const page = await browser.newPage({ serviceWorkers: "block" });
page.setDefaultTimeout(PATIENCE_MS);
await page.goto(`http://127.0.0.1:${port}/`);
await page.waitForSelector("[data-state]");

const times = [];
for (let round = 0; round <= ROUNDS; round++) {
  const start = performance.now();
  writeFileSync(file, edited(round));
  await page.waitForSelector(`html[data-edit="${round}"] [data-state]`);
  times.push(performance.now() - start);
}
// The first edit also adds the statement, and warms the compiler's cache.
console.log(`edit to screen: ${summary(times.slice(1))}`);
await browser.close();
process.exit();
