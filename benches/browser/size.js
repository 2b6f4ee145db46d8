// The gzipped download. `scripts/test` runs this too, and it fails above the budget.
import { gzipSync } from "node:zlib";
import { readBuild } from "../../tests/browser/support/site.js";

const files = [...readBuild()].filter(([path]) => !path.endsWith(".png"));
// The page is playable before these are asked for.
const isLater = (/** @type {string} */ path) => /noughts-worker|^sw\.js$/.test(path);

for (const { what, budget, counted } of [
  { what: "before the first move", budget: 150_000, counted: files.filter(([path]) => !isLater(path)) },
  { what: "in all", budget: 220_000, counted: files },
]) {
  const bytes = counted.reduce((sum, [, body]) => sum + gzipSync(body).length, 0);
  console.log(`${what}: ${(bytes / 1000).toFixed(1)} kB of ${budget / 1000} kB`);
  if (bytes > budget) process.exitCode = 1;
}
