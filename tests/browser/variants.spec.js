import { expect, test } from "./support/game.js";

test("Vanishing fades the mark that goes next, and Undo brings it back", async ({ game, page }) => {
  await game.open();
  await game.pick("vanishing");
  await game.play("a1 a3 b1 b3 c2 a2");
  await expect(page.locator("[data-fading]")).toHaveAccessibleName("a1, X, goes next");
  await game.play("a1");
  await expect(game.status).toContainText("still there");
  await game.play("c1");
  await expect(game.cell("a1")).not.toHaveAttribute("data-mark");
  await game.expectState("o-to-play");
  await game.reload();
  await game.press("Undo");
  await expect(game.cell("a1")).toHaveAttribute("data-fading");
  await expect(game.marks).toHaveCount(6);
});

test("Gravity drops a mark from any cell of a column, or its digit, and previews it", async ({ game, page }) => {
  await game.open("rule=gravity");
  await game.cell("d6").hover();
  await expect(page.locator(".aim .ghost .disc")).toHaveAttribute("d", /^M70 110/);
  await game.play("d6 d1 d4");
  await game.keys("4 4 4");
  await expect(game.cell("d6")).toHaveAttribute("data-mark", "o");
  await game.play("d2");
  await expect(game.status).toContainText("That column is full");
  await game.expectState("x-to-play");
  await game.keys("1 1 2 2 3");
  await expect(page.locator("[data-winning]")).toHaveCount(4);
  await game.expectScore(1, 0, 0);
});

test("Ultimate lights the open boards, says why a tap is refused, and marks boards that are won", async ({ game, page }) => {
  await game.open("rule=ultimate");
  await expect(page.locator(".surface .lit")).toHaveCount(9);
  await game.play("e4 a1");
  await expect(game.status).toContainText("lit board");
  await game.expectState("o-to-play");
  await expect(page.locator(".surface .lit")).toHaveCount(1);
  await game.keys("5");
  await game.play("e6 e8 e5 d4");
  await expect(game.status).toContainText("That board is finished");
  await expect(page.locator(".surface .large-mark")).toHaveCount(1);
  await expect(game.cell("d4")).toHaveAccessibleName("centre board, bottom left, empty, in a board won by X");
});

test("in Misère the line loses, and looks and reads like a loss", async ({ game, page }) => {
  await game.open("rule=misere");
  await game.play("a1 a2 b1 b2 c1");
  await game.expectScore(0, 0, 1);
  await expect(game.status).toContainText("X made 3 in a row, and in this game that loses.");
  await expect(page.locator(".surface .band.lost")).toBeAttached();
  await expect(game.cell("a1")).toHaveAccessibleName("a1, X, losing line");
});

test.describe("on a 360 px phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("aiming in Ultimate shows where the reply must go", async ({ game, page }) => {
    await game.open("rule=ultimate");
    expect((await game.cell("a1").boundingBox()).width).toBeGreaterThan(35);
    await game.cell("f6").tap();
    await expect(page.locator(".next-board")).toHaveAttribute("transform", "translate(150 30)");
    await expect(game.marks).toHaveCount(0);
    await game.cell("f6").tap();
    await expect(game.cell("f6")).toHaveAttribute("data-mark", "x");
  });

  test("one tap drops a mark in Gravity", async ({ game }) => {
    await game.open("rule=gravity&moves=d1");
    await game.cell("d1").tap();
    await expect(game.cell("d2")).toHaveAttribute("data-mark", "o");
  });
});

for (const [key, first, won] of [
  ["vanishing", "a2", "a3b3b2c1a1a2c3"],
  ["misere", "b2", "b3a3a2c3c2b1b2"],
  ["gravity", "d1", "d1d2e1e2f1f2g1"],
  ["ultimate", "e5", "e4e2e6e8e5d1b2f3g8a4b1c6h9f9g7c3g9a9a8b5b3"],
]) {
  test(`${key} has a computer, hints, a review and puzzles`, async ({ game, page }) => {
    await game.open(`rule=${key}&o=best`);
    await game.play(first);
    await expect(game.marks).toHaveCount(2);
    await game.press("Hint");
    await page.locator("[data-hint]").click();
    await expect(game.marks).toHaveCount(4);
    await game.open(`rule=${key}&moves=${won}`);
    await game.press("Review");
    await expect(game.button("Next move")).toBeVisible({ timeout: 30_000 });
    await game.press("Done", "Learn");
    await page.getByRole("button", { name: /^Win in 1/ }).click();
    await expect(game.status).toContainText("Win in 1 move");
    await game.press("Hint");
    await page.locator("[data-hint]").click();
    await expect(game.status).toContainText("Solved!");
  });
}
