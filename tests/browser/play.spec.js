import { X_WINS, expect, test } from "./support/game.js";

test("a whole game by mouse, then another with the marks swapped", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("[data-cell]")).toHaveCount(9);
  await expect(game.status).toContainText("Player 1’s turn");
  await game.play(X_WINS);
  await game.expectState("x-won");
  await expect(page.locator("[data-winning]")).toHaveCount(3);
  await expect(page.locator(".backdrop .band")).toBeAttached();
  await game.expectScore(1, 0, 0);
  await game.press("Play again");
  await expect(game.status).toContainText("Player 2 is X this round");
  await game.play(X_WINS);
  await expect(game.status).toContainText("Player 2 wins");
  await game.expectScore(1, 0, 1);
  await game.press("Undo");
  await game.expectScore(1, 0, 0);
});

test("a link opens when only the fragment changes, and a bad one is explained", async ({ game, page }) => {
  await game.open("board=4x4&win=3&moves=b1a1c2a2d3");
  await game.expectState("x-won");
  await page.evaluate(() => (location.hash = "moves=b2a1"));
  await expect(game.marks).toHaveCount(2);
  await page.evaluate(() => (location.hash = "moves=c3c3"));
  await expect(game.alert).toContainText("move 2: c3 is already taken");
  await game.press("Undo");
  await expect(game.marks).toHaveCount(1);
  await expect(game.alert).toHaveCount(0);
});

test("a double click is one press, whatever takes the button's place", async ({ game, page }) => {
  await game.open();
  await page.locator("[data-games]").dblclick();
  await page.locator("[data-game=five]").dblclick();
  await expect(page.locator("[data-cell]")).toHaveCount(25);
  await expect(game.marks).toHaveCount(0);

  await game.open(X_WINS);
  await game.button("Review").dblclick();
  await game.button("Show why").dblclick();
  await game.button("Back to the moves").dblclick();
  await game.button("Done").dblclick();
  await expect(game.button("Play again")).toBeVisible();
  await expect(game.dialog).toBeHidden();
  await game.button("Undo").dblclick();
  await expect(game.marks).toHaveCount(3);
});

test("every choice and switch shows the real setting as soon as it appears", async ({ game, page }) => {
  await game.open("board=5x5&rule=exact&o=hard");
  await game.set("Dark");
  await game.set("Show move values");
  await game.reload();
  await expect(game.card("second")).toContainText("Hard");
  await game.press("Settings");
  for (const label of ["Dark", "Show move values"]) await expect(page.getByLabel(label)).toBeChecked();
  await game.press("Close");
  await game.pick("custom");
  await expect(page.getByLabel("Does not win")).toBeChecked();
});
