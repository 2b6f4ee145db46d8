import { asBrowser, layoutFaults, onEveryScreen } from "./support/audit.js";
import { X_WINS, expect, test } from "./support/game.js";

const SIZES = [[320, 568], [390, 664], [412, 732], [640, 280], [768, 954], [800, 600], [1080, 700], [820, 1180], [1180, 820], [1440, 900]];

test("on every screen at every size, words fit and targets are 44 px", async ({ game, page }) => {
  test.setTimeout(400_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await onEveryScreen(asBrowser(page), game.site, async (name) => {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(layoutFaults), `${name} at ${width}×${height}`).toEqual([]);
    }
  });
});

for (const [width, height] of SIZES) {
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
    expect(before.width).toBeLessThanOrEqual(760);
    if (width < 500) expect(before.width).toBeGreaterThanOrEqual(0.85 * width);
    // The fullest row of buttons: a finished game, with another waiting.
    await game.open("moves=b2");
    await game.open("moves=c1b1c2b2c3");
    await expect(game.button("Back to your game")).toBeInViewport({ ratio: 0.999 });
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  });
}

for (const [width, height] of [[820, 1180], [1180, 820], [1024, 600]]) {
  test(`${width}×${height}: Settings needs no scrolling`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    await game.press("Settings");
    expect(await page.locator(".sheet-body").evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
  });
}

test("on a wide screen the panel shares the board's top and bottom edges", async ({ game, page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await game.open();
  const [board, top, bottom] = await Promise.all([".surface", ".top-row", ".controls"].map((part) => page.locator(part).boundingBox()));
  expect(top.y).toBeCloseTo(board.y, 0);
  expect(bottom.y + bottom.height).toBeCloseTo(board.y + board.height, 0);
});
