import { X_WINS, expect, test } from "./support/game.js";

const SCREENS = [[320, 568], [568, 320], [390, 844], [844, 390], [820, 1180], [1180, 820], [1920, 1080]];

for (const [width, height] of SCREENS) {
  test(`${width}×${height}: cells are square, nothing scrolls and nothing jumps`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    for (const board of ["20x20", "3x20", "20x3", "3x3"]) {
      await game.open(`board=${board}`);
      await expect(page.getByRole("grid")).toHaveAccessibleName(`Board, ${board.replace("x", " by ")}`);
      const cell = await game.cell("a1").boundingBox();
      expect(cell.width).toBeCloseTo(cell.height, 0);
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.999 });
    }
    const before = await page.getByRole("grid").boundingBox();
    await game.play(X_WINS);
    await expect(game.button("Play again")).toBeVisible();
    expect(await page.getByRole("grid").boundingBox()).toEqual(before);
    const extent = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
    expect(extent).toEqual([width, height]);
    // The fullest row of buttons: a finished game, with another waiting.
    await game.open("moves=b2");
    await game.open(X_WINS.replaceAll(" ", ""));
    await expect(game.button("Back to your game")).toBeInViewport({ ratio: 0.999 });
    for (const label of await page.locator(".next-steps .label").all()) {
      expect((await label.boundingBox()).height).toBeLessThanOrEqual(42);
    }
    for (const control of await page.locator("button:visible, select:visible").all()) {
      const box = await control.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }
  });
}
