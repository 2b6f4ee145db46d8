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
  await expect(hinted(game)).toHaveAttribute("data-reason", "blocks");
  await expect(page.locator(".remark")).toHaveText("Play here. It blocks the column.");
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

test("Review opens on the mistake, shows the win step by step, and lets the loser try again", async ({ game, page }) => {
  await game.open();
  await game.play(X_WINS);
  await activate(game, "Review");
  await expect(page.locator("[data-mistake]")).toHaveAttribute("data-cell", "b1");
  await expect(game.status).toContainText("The star would have saved it");
  await expect(hinted(game)).toHaveCount(0);
  await activate(game, "Show why");
  await expect(game.marks).toHaveCount(3);
  await expect(game.button("Next")).toBeFocused();
  await game.keys("Enter");
  await expect(game.marks).toHaveCount(4);
  await game.keys("Enter");
  await expect(game.status).toContainText("nothing can stop Player 1");
  await expect(page.locator(".cell.danger")).toHaveCount(2);
  await expect(game.button("Back to the moves")).toBeFocused();
  await game.keys("Enter");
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
  await expect(game.status).toContainText("Player 1 missed a win");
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

test("a review's story is a row of moments", async ({ game, page }) => {
  await game.open("moves=a1b2c3a3c1c2b1&x=best");
  await game.press("Review");
  await expect(game.button("Turning point: Move 4")).toHaveAttribute("aria-current", "step");
  await game.press("Well played: Move 2");
  await expect(game.status).toContainText("Move 2, by you");
  await expect(page.getByRole("slider")).toHaveValue("2");
});

test("a hint is one star, with no value or key showing through it", async ({ game, page }) => {
  await game.open();
  await game.set("Show move values");
  for (const link of ["rule=misere&moves=b3c1a1a3b2a2", "rule=gravity&moves=a1g1b1g2c1"]) {
    await game.open(link);
    await expect(page.locator(".value").first()).toBeVisible();
    await game.press("Hint");
    await expect(page.locator(".cell .icon:visible")).toHaveCount(1);
    await expect(hinted(game)).toHaveText("");
    const covered = page.locator(".cell[data-key]:has(.icon, .value)");
    const digits = await covered.evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell, "::after").display));
    expect(new Set(digits)).toEqual(new Set(["none"]));
  }
});
