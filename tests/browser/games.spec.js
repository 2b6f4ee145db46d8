import { DRAW, expect, test } from "./support/game.js";

test("each card has a picture with marks, says how to play, and starts its game", async ({ game, page }) => {
  // The film is then its still, which shows a line or Ultimate's sending at once.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open();
  for (const [key, cells] of [["gomoku", 225], ["ultimate", 81], ["gravity", 42], ["vanishing", 9], ["misere", 9], ["five", 25], ["classic", 9]]) {
    await page.locator("[data-games]").click();
    const card = page.locator(`[data-game=${key}]`);
    await expect(card.locator("path.x").last()).toHaveAttribute("d", /^M/);
    await card.locator("+ button").click();
    await expect(game.dialog.locator(".band, .sending")).toBeAttached();
    await expect(game.dialog.locator("p")).toHaveText(/^[^.]+\.[^.]+\.$/);
    await expect(game.dialog.locator("[data-cell], [data-mark], [data-winning]")).toHaveCount(0);
    await game.press("Back");
    await card.click();
    await expect(page.locator("[data-cell]")).toHaveCount(cells);
  }
});

test("checking the rules in the middle of a game goes back to it", async ({ game, page }) => {
  await game.open("moves=b2a1");
  await page.locator("[data-games]").click();
  await game.press("How to play Classic", "Play");
  await expect(game.dialog).toBeHidden();
  await expect(game.marks).toHaveCount(2);
});

test("a custom board is previewed, checked and started, and the displaced game comes back", async ({ game, page }) => {
  await game.open("moves=b2a1");
  await game.pick("custom");
  await page.getByLabel("Width", { exact: true }).fill("21");
  await game.keys("Enter");
  await expect(game.alert).toContainText("width must be 3 to 20");
  await page.getByLabel("Width", { exact: true }).fill("7");
  await game.press("Height: one more", "Length to win: one more");
  await expect(game.dialog.locator(".picture")).toHaveAttribute("viewBox", "0 0 140 80");
  await page.getByLabel("Does not win").check();
  await game.press("Start on this board");
  await expect(page.locator("[data-cell]")).toHaveCount(28);
  await expect(page.getByText("Exactly 4 in a row wins")).toBeVisible();
  await game.press("New game", "Back to your game");
  await expect(game.marks).toHaveCount(2);
  await expect(page.getByText("3 in a row wins")).toBeVisible();
});

test("gomoku has stones, which can be numbered or turned into marks", async ({ game, page }) => {
  await game.open("board=15x15&moves=h8i9");
  await expect(game.cell("h8").locator(".stone")).toBeVisible();
  await game.set("Move numbers on stones");
  await expect(game.cell("i9")).toHaveText("2");
  await game.press("Settings");
  await page.getByLabel("Gomoku with stones").uncheck();
  await game.press("Close");
  await expect(game.cell("h8")).toHaveAccessibleName("h8, X");
});

test("after three draws running, another game is offered", async ({ game, page }) => {
  await game.open();
  for (let draws = 0; draws < 3; draws++) {
    await game.press("New game");
    await game.play(DRAW);
  }
  await expect(game.status).toContainText("Three draws");
  await game.press("Pick a game");
  await expect(page.locator("[data-game=gomoku]")).toBeVisible();
});
