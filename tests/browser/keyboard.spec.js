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

test("keys leave text fields and shortcuts alone", async ({ game, page }) => {
  await game.open();
  await game.keys("Control+1 Alt+2 Meta+3");
  await game.card("second").click();
  await page.getByLabel("Name").pressSequentially("R2 5");
  await expect(page.getByLabel("Name")).toHaveValue("R2 5");
  await expect(game.marks).toHaveCount(0);
});
