import { expect, test } from "./support/game.js";

test("digits play a whole game in number-pad order, without focus", async ({ game }) => {
  await game.open();
  await expect(game.cell("a3")).toHaveAttribute("data-key", "7");
  await game.keys("7 1 8 2 9");
  await game.expectState("x-won");
  await expect(game.cell("a3")).toHaveAttribute("data-mark", "x");
});

test("arrows move and stop at the edge; Enter and Space play", async ({ game }) => {
  await game.open("board=5x5");
  await game.keys("ArrowUp Enter ArrowLeft ArrowLeft ArrowLeft Space PageUp Enter");
  await expect(game.cell("c3")).toHaveAttribute("data-mark", "x");
  await expect(game.cell("a3")).toHaveAttribute("data-mark", "o");
  await expect(game.cell("a5")).toHaveAttribute("data-mark", "x");
});

test("keys leave text fields and shortcuts alone", async ({ game }) => {
  await game.open();
  await game.keys("Control+1 Alt+2 Meta+3");
  await game.card("second").click();
  await game.press("Change name or face");
  await game.dialog.getByLabel("Name").pressSequentially("R2 5");
  await expect(game.dialog.getByLabel("Name")).toHaveValue("R2 5");
  await expect(game.marks).toHaveCount(0);
});

test("letters read the position in any alphabet, and ? lists the keys", async ({ game, page }) => {
  await game.open("moves=b2a3");
  await game.keys("p");
  await expect(game.status).toContainText("Row 3: O, empty, empty.");
  await page.locator("body").dispatchEvent("keydown", { key: "д", code: "KeyL", bubbles: true });
  await expect(game.status).toContainText("O played a3.");
  await page.locator("body").dispatchEvent("keydown", { key: "?", code: "Digit7", bubbles: true });
  await expect(game.dialog).toContainText("Read the whole position");
});

test("in Ultimate the focus follows the play", async ({ game }) => {
  await game.open("rule=ultimate");
  await game.keys("ArrowDown ArrowDown Enter");
  await expect(game.cell("e2")).toBeFocused();
  await expect(game.cell("e2")).toHaveAccessibleName("bottom middle board, centre, empty, can be played");
  await game.keys("7");
  await expect(game.cell("b8")).toBeFocused();
});

test("the letters work on a review's slider", async ({ game, page }) => {
  await game.open("moves=a1b1a2b2a3");
  await game.press("Review");
  await expect(page.getByRole("slider")).toBeFocused();
  await game.keys("End p");
  await expect(game.status).toContainText("Row 1: X, O, empty.");
});
