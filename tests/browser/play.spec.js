import { DRAW, X_WINS, expect, test } from "./support/game.js";

test("a whole game by mouse, then another with the marks swapped", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("[data-cell]")).toHaveCount(9);
  await expect(game.status).toContainText("Player 1’s turn");
  await game.play(X_WINS);
  await game.expectState("x-won");
  await expect(page.locator("[data-winning]")).toHaveCount(3);
  await expect(page.locator(".strike")).toBeVisible();
  await game.expectScore(1, 0, 0);
  await game.press("Play again");
  await expect(game.status).toContainText("Player 2 is X this round");
  await game.play(X_WINS);
  await expect(game.status).toContainText("Player 2 wins");
  await game.expectScore(1, 0, 1);
  await game.press("Undo");
  await game.expectScore(1, 0, 0);
});

test("a setting keeps Player 1 as X", async ({ game }) => {
  await game.open();
  await game.set("Player 1 is always X");
  await game.play(X_WINS);
  await game.press("Play again");
  await expect(game.status).toContainText("Player 1’s turn");
});

test("Finish shows the score, with a way back in and a new match", async ({ game }) => {
  await game.open();
  await game.play(DRAW);
  await game.expectState("draw");
  await game.press("Finish");
  await expect(game.dialog).toContainText("Thanks for playing!");
  await expect(game.dialog.locator(".score")).toHaveText(["0", "1", "0"]);
  await game.press("Keep playing");
  await game.expectScore(0, 1, 0);
  await game.play(X_WINS);
  await game.press("Finish", "New match");
  await game.expectScore(0, 0, 0);
});

test("a taken square is explained and keeps the turn", async ({ game }) => {
  await game.open();
  await game.play("b2 b2");
  await expect(game.status).toContainText("taken");
  await game.expectState("o-to-play");
});

test("names are edited in any script, stay text and have a limit", async ({ game, page }) => {
  await game.open();
  await page.getByRole("button", { name: /^Player 1/ }).click();
  const name = page.getByLabel("Player 1’s name");
  await name.fill("🦊".repeat(24));
  await expect(game.alert).toHaveCount(0);
  await name.fill("<b>مريم</b> & 花");
  await name.fill("x".repeat(25));
  await expect(game.alert).toContainText("at most 24");
  await game.press("Done");
  await expect(game.status).toContainText("<b>مريم</b> & 花");
});

test("presets and custom boards can be chosen, and the displaced game comes back", async ({ game, page }) => {
  await game.open("moves=b2a1");
  await game.press("Settings", "Gomoku 15×15");
  await expect(page.locator("[data-cell]")).toHaveCount(225);
  await game.press("Settings");
  await page.getByLabel("Width").fill("21");
  await game.keys("Enter");
  await expect(game.alert).toContainText("width must be 3 to 20");
  await page.getByLabel("Width").fill("4");
  await page.getByLabel("Rule").selectOption("Exact length");
  await game.press("Start on this board");
  await expect(page.locator("[data-cell]")).toHaveCount(60);
  await expect(page.getByText("Exactly 5 in a row wins")).toBeVisible();
  await game.press("New game", "Back to your game");
  await expect(game.marks).toHaveCount(2);
  await expect(page.getByText("3 in a row wins")).toBeVisible();
});

test("six in a row scores once, and under the exact rule the page says why not", async ({ game, page }) => {
  await game.open("board=15x15&moves=a8a1b8c1c8e1e8g1f8i1");
  await game.play("d8");
  await expect(page.locator("[data-winning]")).toHaveCount(6);
  await game.expectScore(1, 0, 0);
  await game.open("board=15x15&rule=exact&moves=a8a1b8c1c8e1e8g1f8i1d8");
  await game.expectState("o-to-play");
  await expect(game.status).toContainText("too long");
});

test("says when nobody can win, and lets play go on", async ({ game }) => {
  await game.open("moves=b2a1c1a3a2c2b1b3");
  await expect(game.status).toContainText("Nobody can win now");
  await game.play("c3");
  await game.expectState("draw");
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

test("a double click on a dialog's button does not play the cell under it", async ({ game, page }) => {
  await game.open();
  await game.press("Settings");
  await game.button("9×9 with five").dblclick();
  await expect(page.locator("[data-cell]")).toHaveCount(81);
  await expect(game.marks).toHaveCount(0);
});

test("every list and switch shows the real setting as soon as it appears", async ({ game, page }) => {
  await game.open("board=5x5&rule=exact&o=hard");
  await game.set("Theme", "Dark");
  await game.set("Show move values");
  await game.reload();
  await expect(page.getByLabel("Level")).toHaveValue("Hard");
  await game.press("Settings");
  for (const [label, value] of [["Rule", "Exact length"], ["Player 2 is", "Hard"], ["Theme", "Dark"]]) {
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(value);
  }
  await expect(page.getByLabel("Show move values")).toBeChecked();
  await page.getByLabel("Player 2 is").selectOption("Easy");
  await expect(page.getByLabel("Level")).toHaveValue("Easy");
});
