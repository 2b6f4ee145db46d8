import { expect, test } from "./support/game.js";

test("a child who cannot read finishes a lesson by the star and the dark button", async ({ game, page }) => {
  const leading = page.locator(".next-steps .primary");
  await game.open();
  await game.press("Learn");
  await page.locator("[data-lesson].next").click();
  await page.locator(".cell.glowing").click();
  for (let position = 0; position < 3; position++) {
    await leading.click();
    await game.press("Hint");
    await page.locator("[data-hint]").click();
  }
  await expect(page.locator(".confetti")).toBeAttached();
  await game.reload();
  await game.press("Learn");
  const first = page.locator("[data-lesson]").first();
  await expect(first).toHaveAccessibleName("Three in a row 1 star of 3");
  await expect(game.dialog.locator("[data-cell], [data-mark]")).toHaveCount(0);
  await game.dialog.getByLabel("Whose progress").selectOption("Player 2");
  await expect(first).toHaveAttribute("data-stars", "0");
});

test("a lesson is begun by keyboard, and the focus goes to whatever comes next", async ({ game, page }) => {
  await game.open("rule=gravity");
  await game.button("Learn").press("Enter");
  await page.locator("[data-lesson=gravity-block]").press("Enter");
  await expect(game.button("Next")).toBeFocused();
  await game.keys("Enter");
  await expect(game.button("Now you try")).toBeFocused();
  await game.keys("Enter");
  await expect(game.status).toContainText("Stop them");
  await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
  await page.goBack();
  await expect(game.marks).toHaveCount(0);
});

test("a missed block comes back as a puzzle for whoever missed it", async ({ game }) => {
  await game.open();
  await game.play("a1 b2 a2 c3 a3");
  await game.reload();
  await game.press("Learn");
  await game.dialog.getByLabel("Whose progress").selectOption("Player 2");
  await game.press("Position 1 from your games");
  await game.play("a3");
  await expect(game.status).toContainText("Solved!");
});

test("a puzzle refutes a wrong move, survives a reload, and is solved by keyboard", async ({ game }) => {
  await game.open("moves=c3");
  await game.open("moves=b2b1&puzzle=3");
  await expect(game.status).toContainText("Win in 3");
  await game.keys("8");
  await expect(game.status).toContainText("cannot win in time");
  await game.button("Try again").press("Enter");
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
  await game.press("Learn");
  await expect(game.button("Win in 3")).toHaveAccessibleDescription("1 solved");
});

test("the daily puzzle works offline, and its link carries the position", async ({ game, page, site }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data.url)));
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.down = true;
  await game.reload();
  await game.press("Learn");
  await game.press("Daily puzzle Big");
  await expect(game.status).toContainText(/Win in [34]/);
  const marks = await game.marks.count();
  await game.press("Share", "Back to your game");
  await page.goto(await page.evaluate(() => window.shared));
  await expect(page.locator(".lesson-title")).toContainText("Daily puzzle");
  await expect(game.marks).toHaveCount(marks);
});

test("Win in 1 is solved in one tap, with a celebration", async ({ game, page }) => {
  await game.open();
  await game.press("Learn");
  await page.getByRole("button", { name: "Win in 1" }).click();
  await game.press("Hint");
  await page.locator("[data-hint]").click();
  await expect(game.status).toContainText("Solved!");
  await expect(page.locator(".confetti")).toBeAttached();
});
