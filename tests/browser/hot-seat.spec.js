import { X_WINS, expect, test } from "./support/game.js";

for (const [width, height] of [[820, 1180], [1180, 820], [320, 568], [740, 360]]) {
  test(`table mode at ${width}×${height} faces each person`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    await game.set("Table mode: sit face to face");
    const [near, far] = [page.locator(".player.one"), page.locator(".player.two")];
    await expect(near).toContainText("Your turn");
    await game.play("b2");
    await expect(far).toContainText("Your turn");
    await expect(far).toHaveCSS("rotate", "180deg");
    const [top, board, bottom] = await Promise.all([far, page.getByRole("grid"), near].map((part) => part.boundingBox()));
    expect(top.y + top.height).toBeLessThanOrEqual(board.y);
    expect(board.y + board.height).toBeLessThanOrEqual(bottom.y);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  });
}

test("moves make a sound, and the mute is remembered", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await game.open();
  await game.play("b2");
  expect(await page.evaluate(() => window.notes)).toBe(1);
  await game.press("Settings");
  await page.getByLabel("Sounds").uncheck();
  await game.reload();
  await game.play("a1");
  expect(await page.evaluate(() => window.notes)).toBe(0);
});

test("the theme follows the system until it is set", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 26, 33)");
  await game.set("Theme", "Light");
  await game.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(250, 246, 238)");
});

test("a win is celebrated, unless motion is reduced", async ({ game, page }) => {
  await game.open(X_WINS.replaceAll(" ", ""));
  const celebration = () => page.locator(".frame").evaluate((frame) => getComputedStyle(frame, "::after").animationName);
  expect(await celebration()).toBe("burst");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await celebration()).toBe("none");
});

test("no take-backs or hints applies between two people only", async ({ game }) => {
  await game.open("moves=b2a1");
  await game.set("No take-backs or hints for two players");
  await expect(game.button("Undo")).toBeDisabled();
  await game.press("Play the computer");
  await expect(game.button("Undo")).toBeEnabled();
});
