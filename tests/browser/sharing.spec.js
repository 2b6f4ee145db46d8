import { expect, test } from "./support/game.js";

test("Share uses the share sheet where there is one", async ({ game, page, site }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data.url)));
  await game.open("moves=b2a1&o=hard");
  await game.press("Share");
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(`${site.url}#board=3x3&win=3&moves=b2a1&o=hard`);
});

test("the link is copied where there is no share sheet, and shown where there is no clipboard", async ({ game, page, context, anotherDevice }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await game.play("b2");
  await game.press("Share");
  await expect(game.status).toContainText("Link copied. It shows only this position. To take turns with a friend, choose Far away.");

  // The friend is on plain HTTP, where these are absent.
  const friend = await anotherDevice();
  await friend.page.addInitScript(() => ["share", "clipboard", "serviceWorker", "storage"].forEach((name) => delete Navigator.prototype[name]));
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.play("a1");
  await friend.press("Share");
  await page.goto(await friend.page.getByLabel("Copy this link").inputValue());
  await expect(game.marks).toHaveCount(2);
  await friend.page.close();
});

test("a link keeps the displaced game within reach, and a reload keeps later moves", async ({ game }) => {
  await game.open();
  await game.play("c3");
  await game.open("board=4x4&moves=a1");
  await game.play("d4");
  await game.reload();
  await expect(game.marks).toHaveCount(2);
  await game.press("Back to your game");
  await game.expectOnlyMarkOn("c3");
});

test("the paste box explains bad text, keeps it, and opens a typed list", async ({ game, page }) => {
  await game.open("moves=b2");
  await game.press("Past games", "Paste a game");
  const box = page.getByLabel("A link, a list of moves or a game record");
  await box.fill("a1 ".repeat(6000));
  await game.press("Open");
  await expect(game.alert).toContainText("16 kB");
  await box.fill("move=b2a1");
  await game.press("Open");
  await expect(game.alert).toContainText("“move” is not a key");
  await box.fill("1. A1, <img>");
  await game.press("Open");
  await expect(game.alert).toContainText("“img” is not a cell");
  await game.reload();
  await expect(box).toHaveValue("1. A1, <img>");
  await game.expectOnlyMarkOn("b2");
  await box.fill("15×15\n1. H8, I9\n2. H9");
  await game.press("Open");
  await expect(game.cell("i9")).toHaveAttribute("data-mark", "o");
});
