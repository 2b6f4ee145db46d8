// Takes the README's screenshots from target/site, which `scripts/test` builds.
// Run: CHROMIUM=$(command -v chromium) node scripts/screenshots.js
import { launch } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/site.js";

const GOMOKU = "board=15x15&moves=h8h9i8g8i9i7j10g7k11l12j8k8j9j7h7k7j11j12k9a1l9m9l10a3m11a5i10a7k10a9h10";
/** @type {{ name: string, link: string, press: string, ready: string, page: import("../tests/browser/support/chromium.js").PageOptions }[]} */
const SHOTS = [
  {
    name: "desktop",
    link: "moves=b2b1a1c3&o=easy",
    press: "Hint",
    ready: "[data-hint]",
    page: { viewport: { width: 1120, height: 700 } },
  },
  {
    name: "phone",
    link: GOMOKU,
    press: "Review",
    ready: "[data-mistake]",
    page: { viewport: { width: 375, height: 700 }, colorScheme: "dark", hasTouch: true, isMobile: true },
  },
];

const site = await serve();
const browser = await launch();
for (const { name, link, press, ready, page: options } of SHOTS) {
  const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
  await page.goto(`${site.url}#${link}`);
  await page.getByRole("button", { name: press }).click();
  await page.locator(ready).waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.png` });
}
await browser.close();
site.close();
