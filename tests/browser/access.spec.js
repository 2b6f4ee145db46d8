import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/game.js";

const WON = "moves=a1b1a2b2a3";
/** Each screen, as a link and the buttons that lead to it. */
const SCREENS = [
  ["board=3x3"],
  ["board=9x9&moves=e5d4&o=easy"],
  ["moves=a1a1"],
  [WON],
  [WON, "Finish"],
  [WON, "Settings"],
  [WON, "Share"],
  ["moves=b2", "Hint"],
  [WON, "Review", "Next move"],
  [WON, "Review", "Try again from here"],
  ["moves=a1b1b2c3&puzzle=2"],
  [WON, "Menu", "Puzzles"],
  [WON, "Menu"],
  [WON, "Menu", "Help"],
  [WON, "Menu", "Past games"],
  [WON, "Menu", "Paste a game", "Open"],
];

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen: ${colorScheme}`, async ({ game, page }) => {
    test.slow();
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const expectClean = async (screen) => {
      const { violations } = await new AxeBuilder({ page }).options({ preload: false, rules: { "target-size": { enabled: true } } }).analyze();
      expect(violations.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html}`)).toEqual([]);
    };
    for (const [link, ...buttons] of SCREENS) {
      await game.open(link);
      await game.press(...buttons);
      await expectClean([link, ...buttons]);
    }
    await game.open("moves=b2");
    await game.set("Table mode: sit face to face");
    await game.set("Show move values");
    await expect(page.locator(".value")).toHaveCount(8);
    await expectClean("table mode, with values");
  });
}

test("a whole game by keyboard and accessibility tree", async ({ game, page }) => {
  await game.open("o=best");
  await expect(page.getByRole("gridcell", { name: /^[a-c][1-3], empty$/ })).toHaveCount(9);
  await game.keys("ArrowUp ArrowLeft ArrowDown Enter");
  await expect(game.status).toContainText("O played b2");
  await expect(page.getByRole("gridcell", { name: "b2, O, last move" })).toBeVisible();
  await game.keys("ArrowUp Enter");
  await expect(game.status).toContainText("O played a3");
  await game.keys("ArrowUp Enter");
  await expect(game.status).toContainText("taken");
  await game.keys("ArrowRight Space");
  await expect(game.status).toContainText("Computer wins!");
  await game.keys("Tab");
  await expect(game.button("Play again")).toBeFocused();
  await game.keys("Enter");
  await expect(page.locator("[data-cell][tabindex='0']")).toBeFocused();
});

test("dialogs take the focus and give it back", async ({ game, page }) => {
  await game.open();
  await game.button("Menu").focus();
  await game.keys("Enter");
  await expect(page.getByRole("heading", { name: "Menu" })).toBeFocused();
  await game.press("Help");
  await expect(game.dialog).toContainText("arrow keys");
  await game.keys("Escape");
  await expect(game.button("Menu")).toBeFocused();
});

test("marks take the forced text colour", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("moves=b2");
  const ink = await page.locator("body").evaluate((body) => getComputedStyle(body).color);
  await expect(game.cell("b2").locator("svg")).toHaveCSS("stroke", ink);
});
