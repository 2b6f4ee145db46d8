// Lighthouse's mobile audit of the release build.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/site.js";

const site = await serve();
const flags = ["--headless", ...launchOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
const { stdout } = await promisify(execFile)(
  "benches/browser/node_modules/.bin/lighthouse",
  [site.url, "--output=json", "--quiet", "--no-enable-error-reporting", `--chrome-flags=${flags.join(" ")}`],
  { env: { ...process.env, CHROME_PATH: launchOptions.executablePath }, maxBuffer: 1 << 26 },
).finally(site.close);
const { categories, audits } = JSON.parse(stdout);
for (const { title, score } of Object.values(categories)) console.log(`${title}: ${Math.round(score * 100)}`);
for (const id of ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"]) {
  console.log(`${audits[id].title}: ${audits[id].displayValue}`);
}
