import { DRAW, X_WINS, expect, test } from "./support/game.js";

test("names are edited in any script, stay text and are trimmed", async ({ game, page }) => {
  await game.open();
  await game.card("first").click();
  const name = page.getByLabel("Name");
  await name.fill("🦊".repeat(30));
  await expect(name).toHaveValue("🦊".repeat(24));
  await name.fill("\u200b");
  await expect(game.card("first")).toContainText("Player 1");
  await name.fill("<b>مريم</b> & 花");
  await game.keys("Enter");
  await expect(game.status).toContainText("\u2068<b>مريم</b> & 花\u2069’s turn");
});

test("each pair has its own score, and a removed person comes back with theirs", async ({ game }) => {
  await game.open();
  await game.play(X_WINS);
  await game.card("first").click();
  await game.press("Add", "Panda", "Remove someone", "Remove Player 1", "Close");
  await expect(game.card("first")).toContainText("Player 3");
  await game.expectScore(0, 0, 0);
  await game.reload();
  await game.card("first").click();
  await expect(game.button("Panda")).toHaveAttribute("aria-pressed", "true");
  await game.press("Bring back Player 1", "Player 1");
  await game.expectScore(1, 0, 0);
});

test("a match to three shows progress, is celebrated, and names its winner", async ({ game, page }) => {
  await game.open();
  await game.agree("Length", "First to 3");
  await game.agree("Who starts", "Player 1");
  for (const wins of [1, 2, 3]) {
    await expect(page.locator(".confetti")).toHaveCount(0);
    await game.press("New game");
    await game.play(X_WINS);
    await expect(game.card("first").locator(".pips .won")).toHaveCount(wins);
  }
  await expect(game.status).toContainText("Player 1 wins the match!");
  await expect(page.locator(".confetti")).toBeAttached();
  await game.press("Finish");
  await expect(game.dialog).toContainText("Thanks for playing!");
  await expect(game.dialog).toContainText("Player 1 wins the match!");
  await game.press("New match");
  await game.expectScore(0, 0, 0);
});

test("Finish shows the score, with a way back in, and a new match can be undone", async ({ game }) => {
  await game.open();
  await game.play(DRAW);
  await game.press("Finish");
  await expect(game.dialog.locator(".score")).toHaveText(["0", "1", "0"]);
  await game.press("Keep playing");
  await game.play(X_WINS);
  await game.press("Finish", "New match");
  await game.expectScore(0, 0, 0);
  await game.press("Bring back the score");
  await game.expectScore(0, 1, 1);
});
