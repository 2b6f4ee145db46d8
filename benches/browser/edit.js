// Edit to screen: under `trunk serve`, from saving a file until the reloaded page is playable.
// It fails if an edit rebuilds the worker or the packager. The argument is the project's folder.
import { spawn } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { launch } from "../../tests/browser/support/chromium.js";
import { freePort } from "../../tests/browser/support/port.js";
import { ROUNDS, summary } from "./rounds.js";

const PATIENCE_MS = 300_000;
const project = process.argv[2] ?? ".";
const target = process.env.CARGO_TARGET_DIR ?? join(project, "target");
const UNTOUCHED = ["wasm32-unknown-unknown/engine/noughts-worker.wasm", "packager/noughts-package"];

// Each edit puts a statement at the start of a function that the page calls. Unlike a comment, that
// changes the compiled code, and its text shows which edit a page was built from.
const EDITS = [
  { what: "a view", path: "src/ui/status.rs", start: /\bfn Status\b[^{]*\{/ },
  { what: "the state", path: "crates/state/src/state.rs", start: /\bpub fn (new|apply)\b[^{]*\{/ },
];

/** When the programs that no edit should rebuild were last written. */
function builtAt() {
  return UNTOUCHED.map((path) => statSync(join(target, path)).mtimeMs);
}

/** Runs in the page, and keeps a copy of the WebAssembly that it starts from. */
function keepWasm() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    Object.assign(window, { wasm: (await response).clone() });
    return instantiate(response, imports);
  };
}

/**
 * Runs in the page.
 * @param {string} mark
 */
async function isBuiltWith(mark) {
  return (await Reflect.get(window, "wasm").text()).includes(mark);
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

const browser = await launch();
const page = await browser.newPage({ serviceWorkers: "block" });
page.setDefaultTimeout(PATIENCE_MS);
await page.addInitScript(keepWasm);
await page.goto(`http://127.0.0.1:${port}/`);
await page.waitForSelector("[data-state]");
const before = builtAt();

for (const { what, path, start } of EDITS) {
  const file = join(project, path);
  const original = readFileSync(file, "utf8");
  if (!start.test(original)) throw new Error(`nothing in ${file} matches ${start}`);
  process.on("exit", () => writeFileSync(file, original));

  const times = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const mark = `edit ${round} to ${what}`;
    const reloaded = page.waitForEvent("domcontentloaded");
    const saved = performance.now();
    writeFileSync(file, original.replace(start, `$& std::hint::black_box("${mark}");`));
    await reloaded;
    await page.waitForSelector("[data-state]");
    times.push(performance.now() - saved);
    if (!(await page.evaluate(isBuiltWith, mark))) throw new Error(`the page reloaded without ${mark}`);
  }
  // The first edit also adds the statement, and warms the compiler's cache.
  console.log(`${what}, from edit to screen: ${summary(times.slice(1))}`);
  const rebuilt = builtAt().flatMap((time, index) => (time === before[index] ? [] : UNTOUCHED[index]));
  if (rebuilt.length) throw new Error(`an edit to ${what} rebuilt ${rebuilt.join(" and ")}`);
}
await browser.close();
process.exit();
