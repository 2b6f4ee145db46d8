// Lighthouse's mobile audit of the release build.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/site.js";

const METRICS = ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"];
const flags = ["--headless", ...launchOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];

// By default Lighthouse loads the page at full speed, and simulates a slow line. With `devtools` it slows the line.
for (const method of ["simulate", "devtools"]) {
  const site = await serve();
  const options = ["--output=json", "--quiet", "--no-enable-error-reporting", `--throttling-method=${method}`];
  const { stdout } = await promisify(execFile)(
    "benches/browser/node_modules/.bin/lighthouse",
    [site.url, ...options, `--chrome-flags=${flags.join(" ")}`],
    { env: { ...process.env, CHROME_PATH: launchOptions.executablePath }, maxBuffer: 1 << 26 },
  ).finally(site.close);
  const { categories, audits } = JSON.parse(stdout);
  console.log(`throttling: ${method}`);
  for (const { title, score } of Object.values(categories)) console.log(`  ${title}: ${Math.round(score * 100)}`);
  for (const id of METRICS) console.log(`  ${audits[id].title}: ${audits[id].displayValue}`);
}
