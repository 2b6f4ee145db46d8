import { asBrowser, axeFindings, onEveryScreen } from "./support/audit.js";
import { loadAxe } from "./support/axe.js";
import { X_WINS, expect, test } from "./support/game.js";

test("on every screen, axe finds nothing in either theme, and with reduced motion nothing moves", async ({ game, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    window.motion = [];
    for (const name of ["animationstart", "transitionrun"]) {
      addEventListener(name, ({ target }) => target.closest("#shell") || window.motion.push(target.outerHTML));
    }
  });
  await onEveryScreen(asBrowser(page), game.site, async (name) => {
    await page.evaluate(loadAxe);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      expect.soft(await page.evaluate(axeFindings), `${name}, ${colorScheme}`).toEqual([]);
    }
    expect.soft(await page.evaluate(() => window.motion), name).toEqual([]);
  });
});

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

test("dialogs take the focus and give it back, one Escape at a time", async ({ game, page }) => {
  await game.open();
  await game.button("Past games").focus();
  await game.keys("Enter");
  await expect(page.getByRole("heading", { name: "Past games" })).toBeFocused();
  await game.keys("Tab Tab Tab Enter");
  await expect(page.getByRole("heading", { name: "Paste a game" })).toBeFocused();
  await game.keys("Escape");
  await expect(page.getByRole("heading", { name: "Past games" })).toBeFocused();
  await game.keys("Escape");
  await expect(game.button("Past games")).toBeFocused();
});

test("a button that becomes disabled keeps the focus, and does nothing", async ({ game }) => {
  await game.open("moves=b2");
  await game.button("Undo").focus();
  await game.keys("Enter Enter");
  await expect(game.button("Undo")).toBeDisabled();
  await expect(game.button("Undo")).toBeFocused();
  await game.keys("Shift+Tab Shift+Tab");
  await expect(game.button("Redo")).toBeFocused();
  await game.keys("Enter");
  await expect(game.button("Redo")).toHaveCount(0);
  await expect(game.marks).toHaveCount(1);
});

test("a person and a face are chosen by keyboard", async ({ game, page }) => {
  await game.open();
  await game.card("first").focus();
  await game.keys("Enter");
  await expect(page.getByRole("heading", { name: "Who is playing?" })).toBeFocused();
  await game.keys("Tab Tab Tab Tab Enter");
  await expect(game.dialog.getByLabel("Name")).toBeFocused();
  await page.keyboard.type("Kit");
  await game.keys("Tab Space Escape Escape");
  await expect(game.card("first")).toBeFocused();
  await expect(game.card("first")).toHaveAccessibleName(/^Kit Plays X, and has 0 wins/);
});

test("in forced colours, marks take the text colour and what is chosen is outlined", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open(X_WINS);
  const ink = await page.locator("body").evaluate((body) => getComputedStyle(body).color);
  await expect(game.cell("b2").locator("path")).toHaveCSS("stroke", ink);
  for (const chosen of [game.card("first"), game.button("Two players")]) await expect(chosen).toHaveCSS("outline-style", "solid");
  await expect(game.card("second")).toHaveCSS("outline-style", "none");
});
