// Takes the README's screenshots from target/site, which `scripts/test` builds.
// Run: CHROMIUM=$(command -v chromium) node scripts/screenshots.js
import { launch } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/site.js";

const GOMOKU = "board=15x15&moves=h8h9i8g8i9i7j10g7k11l12j8k8j9j7h7k7j11j12k9a1l9m9l10a3m11a5i10a7k10a9h10";
const TABLET = { viewport: { width: 1180, height: 820 }, hasTouch: true };
/** @param {string} cells */
const moves = (cells) => cells.split(" ").map((cell) => `[data-cell=${cell}]`);

/** @type {{ name: string, link: string, presses: string[], ready: string, page: import("../tests/browser/support/chromium.js").PageOptions }[]} */
const SHOTS = [
  {
    name: "tablet",
    link: "",
    presses: [".match", "label:has-text('First to 3')", "button:has-text('Close')", ...moves("a3 c3 b2 a2 c1")],
    ready: "[data-winning]",
    page: TABLET,
  },
  { name: "games", link: "", presses: ["[data-games]"], ready: "[data-game]", page: TABLET },
  {
    name: "phone",
    link: GOMOKU,
    presses: ["text=Review"],
    ready: "[data-mistake]",
    page: { viewport: { width: 390, height: 740 }, colorScheme: "dark", hasTouch: true, isMobile: true },
  },
];

const site = await serve();
const browser = await launch();
for (const { name, link, presses, ready, page: options } of SHOTS) {
  const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
  await page.goto(`${site.url}#${link}`);
  for (const selector of presses) await page.click(selector);
  await page.locator(ready).first().waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.png` });
}
await browser.close();
site.close();
