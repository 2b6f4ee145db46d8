import { axeFindings, layoutFaults, onEveryScreen } from "./support/audit.js";
import { loadAxe } from "./support/axe.js";
import { onPath, startFirefox, startWebKit } from "./support/engines.js";
import { expect, test } from "./support/game.js";

const ENGINES = [
  ["WebKit", onPath("WebKitWebDriver") && onPath("Xvfb"), startWebKit],
  ["Firefox", onPath("firefox-esr") || onPath("firefox"), startFirefox],
];

for (const [name, available, start] of ENGINES) {
  const startOrSkip = () => {
    const skipped = !available && !process.env.NOUGHTS_SKIP_NOTHING;
    if (skipped) console.log(`skipped: ${name} is not installed`);
    test.skip(skipped);
    return start();
  };

  test(`${name}: every screen fits, and axe finds nothing`, async ({ site }) => {
    test.slow();
    const browser = await startOrSkip();
    try {
      await onEveryScreen(browser, site, async (screen) => {
        await browser.run(loadAxe);
        expect.soft([...(await browser.run(axeFindings)), ...(await browser.run(layoutFaults))], screen).toEqual([]);
      });
    } finally {
      await browser.close();
    }
  });

  test(`${name}: a game against the computer, on a square board that fits, is saved`, async ({ site }) => {
    const browser = await startOrSkip();
    const state = () => browser.run(() => document.querySelector("[data-state]")?.dataset.state ?? "");
    try {
      await browser.open(`${site.url}#o=best`);
      for (const [cell, marks] of [["a1", 2], ["a2", 4], ["b3", 6]]) {
        await expect.poll(state).toBe("x-to-play");
        await browser.click(`[data-cell=${cell}]`);
        await expect.poll(() => browser.run(() => document.querySelectorAll("[data-mark]").length)).toBe(marks);
      }
      expect(await state()).toBe("o-won");
      const board = await browser.run(() => {
        const { width, height, left, top, right, bottom } = document.querySelector("[role=grid]").getBoundingClientRect();
        const scrolls = document.documentElement.scrollHeight > innerHeight;
        const cell = document.querySelector("[data-cell]").getBoundingClientRect();
        return { width, height, cellHeight: cell.height, fits: left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && !scrolls };
      });
      expect(board.width).toBeGreaterThan(200);
      expect(board.width).toBeCloseTo(board.height, 0);
      expect(3 * board.cellHeight).toBeCloseTo(board.height, 0);
      expect(board.fits).toBe(true);

      // Once the journal is empty, only the database can bring the score back.
      await expect.poll(() => browser.run(() => Object.keys(localStorage).some((key) => key.includes("journal")))).toBe(false);
      await browser.open(`${site.url}?again`);
      await expect.poll(() => browser.run(() => document.querySelector("[data-seat=o]")?.dataset.wins ?? "")).toBe("1");
    } finally {
      await browser.close();
    }
  });
}
