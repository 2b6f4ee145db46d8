import { X_WINS, expect, test } from "./support/game.js";
import { holdAnswers } from "./support/worker.js";

const hinted = (game) => game.page.locator("[data-hint]");

async function activate(game, name) {
  await game.button(name).focus();
  await game.keys("Enter");
}

test("Hint marks one move, says why, never plays it, and goes when the position changes", async ({ game, page }) => {
  await game.open("moves=a1b2a2");
  await activate(game, "Hint");
  await expect(hinted(game)).toHaveAttribute("data-cell", "a3");
  await expect(page.locator(".remark")).toHaveText("Play here: it blocks the column.");
  await expect(game.status.locator(".spoken")).toContainText("a3");
  await expect(page.locator(".cell.about")).toHaveCount(2);
  await expect(game.marks).toHaveCount(3);
  await game.press("Undo");
  await expect(hinted(game)).toHaveCount(0);
  await game.agree("Hints and take-backs", "Nobody");
  await expect(game.button("Hint")).toBeDisabled();
});

test("move values are exact where solved, and plainly guesses elsewhere", async ({ game, page }) => {
  await game.open("moves=b2b1");
  await expect(page.locator(".value")).toHaveCount(0);
  await game.set("Show move values");
  await expect(game.cell("a1")).toHaveText("win in 3");
  await expect(game.cell("b3")).toHaveAccessibleName("b3, empty, draw");
  await game.open("board=15x15&moves=h8h9");
  await expect(page.locator(".value.guess")).toHaveCount(3);
  await expect(game.status).toContainText("guesses");
  await game.open("board=15x15&moves=h8a1i8a3j8a5k8o15");
  await expect(game.cell("l8")).toHaveAccessibleName("l8, empty, win");
});

test("Review opens on the mistake, plays out the win, and lets the loser try again", async ({ game, page }) => {
  await game.open();
  await game.play(X_WINS);
  await activate(game, "Review");
  await expect(page.locator("[data-mistake]")).toHaveAttribute("data-cell", "b1");
  await expect(game.status).toContainText("Playing on the star would have saved it");
  await expect(hinted(game)).toHaveCount(0);
  await activate(game, "Show why");
  await game.expectState("x-won");
  await activate(game, "Back to the moves");
  await expect(page.getByRole("slider")).toBeFocused();
  await activate(game, "Try from here");
  await game.keys("5");
  await expect(game.marks).toHaveCount(3);
  await game.press("Back to the moves", "Done");
  await expect(game.marks).toHaveCount(5);
  await game.expectScore(1, 0, 0);
});

test("a review is stepped by buttons, keys and the strip, and marks a missed win", async ({ game, page }) => {
  await game.open("moves=b2b1b3a1c1a3a2c2c3");
  await game.press("Review");
  const strip = page.getByRole("slider");
  await expect(strip).toBeFocused();
  await expect(strip).toHaveValue("2");
  await game.keys("ArrowRight");
  await expect(game.status).toContainText("X missed a win");
  await game.press("Next move");
  await game.keys("ArrowRight");
  await expect(game.marks).toHaveCount(5);
  await game.play("b2");
  await game.keys("ArrowRight");
  await expect(game.marks).toHaveCount(6);
  await strip.click({ position: { x: 1, y: 20 } });
  await expect(game.marks).toHaveCount(0);
});

for (const [link, verdict] of [
  ["moves=b2a1c1a3a2c2b1b3c3", "Both played perfectly"],
  ["board=4x4&win=3&moves=b2a1c2a2d2", "lost from the start"],
]) {
  test(`Review says: ${verdict}`, async ({ game, page }) => {
    await game.open(link);
    await game.press("Review");
    await expect(game.status).toContainText(verdict);
    await expect(page.locator("[data-mistake]")).toHaveCount(0);
  });
}

test("a gomoku review shows progress, can be cancelled, and finishes", async ({ game, page }) => {
  const worker = await holdAnswers(page);
  await game.open("board=15x15&moves=h8h9i8i9j8a1k8g8l8");
  await game.press("Review");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.press("Cancel");
  await worker.release();
  await game.press("Review");
  await expect(page.locator("[data-mistake]")).toHaveAttribute("data-mark", "o");
});

test("a puzzle refutes a wrong move, survives a reload, and is solved by keyboard", async ({ game }) => {
  await game.open("moves=c3");
  await game.open("moves=b2b1&puzzle=3");
  await expect(game.status).toContainText("Win in 3");
  await game.keys("8");
  await expect(game.status).toContainText("cannot win in time");
  await activate(game, "Try again");
  await game.keys("1");
  await expect(game.status).toContainText("Win in 2");
  await game.reload();
  await game.keys("4");
  await expect(game.status).toContainText("Win in 1");
  await game.keys((await game.cell("a3").getAttribute("data-mark")) ? "6" : "7");
  await expect(game.status).toContainText("Solved!");
  await game.press("Back to your game");
  await game.expectOnlyMarkOn("c3");
  await game.reload();
  await game.press("Puzzles");
  await expect(game.dialog).toContainText("Win in 3 1 solved");
});

test("the daily puzzle works offline, and its link carries the position", async ({ game, page, site }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data.url)));
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.down = true;
  await game.reload();
  await game.press("Puzzles");
  await page.getByRole("button", { name: "Daily puzzle" }).click();
  await expect(game.status).toContainText("Win in 3");
  const marks = await game.marks.count();
  await game.press("Share", "Back to your game");
  await page.goto(await page.evaluate(() => window.shared));
  await expect(game.status).toContainText("Win in 3");
  await expect(game.marks).toHaveCount(marks);
});

test("Win in 1 is solved in one tap, with a celebration", async ({ game, page }) => {
  await game.open();
  await game.press("Puzzles");
  await page.getByRole("button", { name: "Win in 1" }).click();
  await game.press("Hint");
  await hinted(game).click();
  await expect(game.status).toContainText("Solved!");
  await expect(page.locator(".confetti")).toBeAttached();
});
