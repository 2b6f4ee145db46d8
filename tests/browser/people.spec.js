import { DRAW, X_WINS, expect, test } from "./support/game.js";

test("names are edited in any script, stay text and are trimmed", async ({ game }) => {
  await game.open();
  await game.card("first").click();
  await game.press("Change name or face");
  const name = game.dialog.getByLabel("Name");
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
  await game.press("Add", "Panda", "Back", "Remove someone", "Remove Player 1", "Close");
  await expect(game.card("first")).toContainText("Player 3");
  await game.expectScore(0, 0, 0);
  await game.reload();
  await game.card("first").click();
  await game.press("Change name or face");
  await expect(game.button("Panda")).toHaveAttribute("aria-pressed", "true");
  await game.press("Back", "Bring back Player 1", "Player 1");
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

test("ordinary names fit their cards at 360 px, whatever is under them", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  const isCut = (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 1;
  await game.rename("first", "Grandma Josephine");
  await game.rename("second", "Christopher");
  for (const which of ["first", "second"]) expect(await game.card(which).locator(".name").evaluate(isCut)).toBe(false);
  await game.agree("Length", "First to 5");
  expect(await game.card("second").locator(".name").evaluate(isCut)).toBe(false);
});

test("three people play everyone, through a reload and an undone result, and one is champion", async ({ game, page }) => {
  await game.open();
  await game.card("first").click();
  await game.press("Three or more", "Add");
  await page.keyboard.type("Kim\n");
  await page.getByRole("button", { name: /^Everyone plays everyone/ }).click();
  await expect(game.status).toContainText("Up next: Kim and Player 1.");
  await game.play(DRAW);
  await game.press("Next game");
  await game.reload();
  await game.press("Undo");
  await expect(game.marks).toHaveCount(8);
  await game.play("c3");
  for (const cells of [X_WINS, DRAW]) {
    await game.press("Next game");
    await game.play(cells);
  }
  await expect(game.status).toContainText("Kim is the champion!");
  await game.press("Scores");
  await expect(page.locator(".group-table .score")).toHaveText(["3", "2", "1"]);
});
