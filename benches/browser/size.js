// The gzipped download. `scripts/test` runs this too, and it fails above the ceiling.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readBuild } from "../../tests/browser/support/site.js";

const built = [...readBuild()].filter(([path]) => !path.endsWith(".png"));
// A player downloads one language, so the largest is counted.
const catalogues = built.filter(([path]) => path.includes("/words-")).sort((a, b) => gzipSync(b[1]).length - gzipSync(a[1]).length);
const files = built.filter((file) => !catalogues.slice(1).includes(file));
if (!files.some(([path]) => path.endsWith(".wasm"))) throw new Error("there is no build to measure");
// The page is playable before these are asked for.
const isLater = (/** @type {string} */ path) => /noughts-worker|^sw\.js$/.test(path);
/** @type {(path: string) => [string, Buffer]} */
const inEngine = (path) => [path, readFileSync(new URL(`../../crates/engine/src/${path}`, import.meta.url))];

for (const { what, ceiling, counted } of [
  { what: "before the first move", ceiling: 1_000_000, counted: files.filter(([path]) => !isLater(path)) },
  { what: "in all", ceiling: 1_570_000, counted: files },
  { what: "Gravity's book", ceiling: 80_000, counted: [inEngine("gravity/book.bin")] },
  { what: "gomoku's network", ceiling: 150_000, counted: [inEngine("lines/network/weights.bin")] },
]) {
  const bytes = counted.reduce((sum, [, body]) => sum + gzipSync(body).length, 0);
  console.log(`${what}: ${(bytes / 1000).toFixed(1)} kB of ${ceiling / 1000} kB`);
  if (bytes > ceiling) process.exitCode = 1;
}
