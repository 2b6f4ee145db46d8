import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

const openMatch = (page) => page.getByRole("button", { name: /^Match/ }).click();

test("a resigned game scores, is listed, and is saved with its names, date and result", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 4, 12));
  await game.open();
  await game.play("b2 a1");
  await openMatch(page);
  await game.press("Resign", "Player 1 resigns");
  await game.expectState("o-won");
  await game.expectScore(0, 0, 1);
  await game.press("Past games");
  await expect(page.locator("[data-result=o]")).toContainText("by resignation");
  await game.press("Close", "Review", "Study", "File");
  const download = page.waitForEvent("download");
  await game.press("Save as SGF");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("PB[Player 1]PW[Player 2]DT[2027-03-04]RE[W+R]");
});

test("the computer accepts a draw in an even game", async ({ game, page }) => {
  await game.open("o=best");
  await game.play("b2");
  await expect(game.marks).toHaveCount(2);
  await openMatch(page);
  await game.press("Offer a draw");
  await game.expectState("draw");
});

test("a tick redraws only the clock and writes nothing, a reload costs no time, and running out loses", async ({ game, page }) => {
  const clock = game.card("second").getByRole("timer");
  // Playwright's own clock replaces `performance` too, and the page could then not tell that it was reloaded.
  await page.addInitScript(() => {
    const { now } = Date;
    window.skipped = 0;
    Date.now = () => now() + window.skipped;
  });
  const skip = (seconds) => page.evaluate((ms) => (window.skipped += ms), seconds * 1000);
  await game.open();
  await game.agree("Clocks", "Per game");
  await game.play("b2");
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).some((key) => key.includes("journal")))).toBe(false);
  await expect(clock).toHaveClass(/running/);
  await page.evaluate(() => {
    window.traces = new Set();
    const note = ({ target }) => window.traces.add((target.closest ? target : target.parentElement).closest(".clock") ? "clock" : target.nodeName);
    new MutationObserver((changes) => changes.forEach(note)).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...item) {
      window.traces.add("storage");
      setItem.apply(this, item);
    };
  });
  await skip(61);
  await expect(clock).toHaveText(/^3:/);
  expect(await page.evaluate(() => [...window.traces])).toEqual(["clock"]);
  await game.reload();
  await expect(clock).toHaveText(/^3:/);
  await skip(240);
  await game.expectState("x-won");
  await expect(clock).toHaveClass(/low/);
  await expect(game.status).toContainText("Player 2 ran out of time.");
});
