import { X_WINS, expect, test } from "./support/game.js";

for (const [width, height] of [[820, 1180], [1180, 820], [320, 568], [740, 360]]) {
  test(`table mode at ${width}×${height} faces each person`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    await game.switchOn("Table mode: face to face");
    const [near, far] = [game.card("first"), game.card("second")];
    const expectFacing = async (angle) => {
      for (const part of [game.status, page.locator(".next-steps")]) await expect(part).toHaveCSS("rotate", angle);
    };
    await expect(near).toContainText("Your turn");
    await expectFacing("none");
    const board = await page.getByRole("grid").boundingBox();
    await game.play("c3");
    await expect(far).toContainText("Your turn");
    await expect(far).toHaveCSS("rotate", "180deg");
    await expectFacing("180deg");
    await game.play(X_WINS);
    await expect(far).toContainText("You win!");
    await expectFacing("180deg");
    expect((await far.boundingBox()).y).toBeLessThan((await near.boundingBox()).y);
    expect(await page.getByRole("grid").boundingBox()).toEqual(board);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    await expect(page.locator(".match")).toBeInViewport();
  });
}

function countNotes() {
  window.notes = 0;
  OscillatorNode.prototype.start = () => window.notes++;
  OscillatorNode.prototype.stop = () => {};
}

test("no sound is queued before the page is touched", async ({ game, page }) => {
  await page.addInitScript(countNotes);
  await game.open("moves=a1b1a2b2&x=best&o=best");
  await game.expectState("x-won");
  await game.press("Settings");
  expect(await page.evaluate(() => window.notes)).toBe(0);
});

test("moves make a sound, and the mute is remembered", async ({ game, page }) => {
  await page.addInitScript(countNotes);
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
  await game.set("Light");
  await game.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(246, 240, 225)");
});

test("help can be for the small one only", async ({ game }) => {
  await game.open();
  await game.agree("Hints and take-backs", "Player 2");
  await expect(game.button("Hint")).toBeDisabled();
  await game.play("b2");
  await expect(game.button("Hint")).toBeEnabled();
  await expect(game.button("Undo")).toBeDisabled();
  await game.play("a1");
  await expect(game.button("Undo")).toBeEnabled();
});

test("in table mode the far card's dialogs face its person", async ({ game, page }) => {
  await game.open();
  await game.switchOn("Table mode");
  for (const [which, angle] of [["first", "none"], ["second", "180deg"]]) {
    await game.card(which).click();
    await expect(page.locator(".sheet")).toHaveCSS("rotate", angle);
    await game.press("Change name or face");
    await expect(page.locator(".sheet")).toHaveCSS("rotate", angle);
    await game.press("Done");
  }
});

test("the first screen has fourteen controls, and Settings only what applies", async ({ game, page }) => {
  await game.open();
  await expect(page.getByRole("button")).toHaveCount(14);
  await game.press("Settings");
  await expect(game.dialog.locator(".switch")).toHaveText(["Sounds", "Animals as marks", "Show move values"]);
  await game.open("board=15x15");
  await game.press("Settings");
  await expect(game.dialog.locator(".switch")).toHaveText(["Sounds", "Gomoku with stones", "Move numbers on stones", "Show move values"]);
});

test("a win is celebrated without taking a tap, and not with reduced motion", async ({ game, page }) => {
  const isMoving = () => page.evaluate(() => document.getAnimations().length > 0);
  await game.open();
  await game.play(X_WINS);
  await expect(game.card("first").locator(".mood:visible")).toHaveClass("mood pleased");
  await expect(page.locator(".burst")).toHaveCSS("pointer-events", "none");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.press("Play again");
  await game.play(X_WINS);
  expect(await isMoving()).toBe(false);
});

test("an upright tablet shows the large face", async ({ game, page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await game.open();
  expect((await page.locator(".portrait .face").boundingBox()).width).toBeGreaterThan(80);
});

test("the helper holds a double click back, and a second thought plays", async ({ game }) => {
  await game.open("moves=a1b2a2");
  await game.switchOn("Helper for Player 2");
  await game.cell("c3").dblclick();
  await expect(game.cell("a3")).toHaveClass(/glowing/);
  await expect(game.marks).toHaveCount(3);
  await game.play("c3");
  await expect(game.marks).toHaveCount(4);
});
