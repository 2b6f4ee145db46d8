import { expect, test } from "./support/game.js";

test("Share uses the share sheet where there is one", async ({ game, page, site }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data.url)));
  await game.open("moves=b2a1&o=hard");
  await game.press("Share");
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(`${site.url}#board=3x3&win=3&moves=b2a1&o=hard`);
});

test("two people play by copying the link back and forth", async ({ game, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await game.play("b2");
  await game.press("Share");
  await expect(game.status).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  // The friend is on plain HTTP, where these three are absent.
  const friend = await browser.newPage();
  await friend.addInitScript(() => ["share", "clipboard", "serviceWorker"].forEach((name) => delete Navigator.prototype[name]));
  await friend.goto(link);
  await friend.locator("[data-cell=a1]").click();
  await friend.getByRole("button", { name: "Share" }).click();
  await page.goto(await friend.getByLabel("Copy this link").inputValue());
  await expect(game.marks).toHaveCount(2);
  await friend.close();
});

test("a link keeps the displaced game within reach, and a reload keeps later moves", async ({ game }) => {
  await game.open();
  await game.play("c3");
  await game.open("board=4x4&moves=a1");
  await game.play("d4");
  await game.reload();
  await expect(game.marks).toHaveCount(2);
  await game.press("Back to your game");
  await expect(game.marks).toHaveAttribute("data-cell", "c3");
});

test("the paste box explains bad text, keeps it, and opens a typed list", async ({ game, page }) => {
  await game.open("moves=b2");
  await game.press("Menu", "Paste a game");
  const box = page.getByLabel("A link or a list of moves");
  await box.fill("a1 ".repeat(6000));
  await expect(game.alert).toContainText("16 kB");
  await box.fill("move=b2a1");
  await game.press("Open");
  await expect(game.alert).toContainText("no game in that");
  await box.fill("1. A1, <img>");
  await game.press("Open");
  await expect(game.alert).toContainText('move 2: "img" is not a cell');
  await expect(box).toHaveValue("1. A1, <img>");
  await expect(game.marks).toHaveAttribute("data-cell", "b2");
  await box.fill("15×15\n1. H8, I9\n2. H9");
  await game.press("Open");
  await expect(game.cell("i9")).toHaveAttribute("data-mark", "o");
});
