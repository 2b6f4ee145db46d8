// The browser's Back and reload, on every kind of screen.
import { X_WINS, expect, test } from "./support/game.js";

const back = (page) => page.evaluate(() => void setTimeout(() => history.back()));

test("Back closes a dialog, then practice, then the review, and only then leaves", async ({ game, page }) => {
  await game.open(X_WINS);
  await game.press("Review", "Try from here");
  await game.reload();
  await game.press("Settings");
  await expect(game.dialog).toContainText("Sounds");
  await back(page);
  await expect(game.dialog).toBeHidden();
  await expect(page.getByText("Practice as O")).toBeVisible();
  await back(page);
  await expect(page.locator("[data-mistake]")).toBeVisible();
  await back(page);
  await expect(game.button("Play again")).toBeVisible();
  await back(page);
  await expect(page).toHaveURL("about:blank");
});

test("dialogs that were closed by their buttons cost no extra Back", async ({ game, page }) => {
  await game.open();
  await game.press("Settings", "Close", "Past games", "Paste a game", "Close", "Learn");
  await back(page);
  await expect(game.dialog).toBeHidden();
  await back(page);
  await expect(page).toHaveURL("about:blank");
});

test("a link during a puzzle leaves a way back, and Back leaves the puzzle", async ({ game, page }) => {
  await game.open("moves=b2b1&puzzle=3");
  await expect(game.status).toContainText("Win in 3");
  await game.open("moves=c3");
  await game.press("Back to your puzzle");
  await expect(game.status).toContainText("Win in 3");
  await back(page);
  await game.expectOnlyMarkOn("c3");
});
