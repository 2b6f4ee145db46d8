// Takes the README's screenshots from target/site, which `scripts/test` builds.
// Run: CHROMIUM=$(command -v chromium) node scripts/screenshots.js
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/site.js";

const SHOTS = [{ name: "desktop", viewport: { width: 1120, height: 700 }, link: "moves=b2a2a1c3c1b1", cell: "a3" }];

const site = await serve();
const browser = await chromium.launch(launchOptions);
for (const { name, link, cell, ...options } of SHOTS) {
  const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
  await page.goto(`${site.url}#${link}`);
  await page.locator(`[data-cell=${cell}]`).click();
  await page.screenshot({ path: `docs/images/${name}.png` });
}
await browser.close();
site.close();
