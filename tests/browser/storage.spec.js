import { readFileSync } from "node:fs";
import { DRAW, X_WINS, expect, test } from "./support/game.js";
import { holdAnswers } from "./support/worker.js";

const fixture = (name) => readFileSync(new URL(`../../crates/state/tests/fixtures/${name}`, import.meta.url), "utf8");

test("the game, its redo history and the score survive a killed tab", async ({ game, page }) => {
  await game.open();
  await game.play(X_WINS);
  await game.press("Play again");
  await game.play("b2 a1");
  await game.press("Undo");
  await page.close();
  const tab = await game.anotherTab();
  await tab.expectScore(1, 0, 0);
  await tab.press("Redo");
  await expect(tab.marks).toHaveCount(2);
});

test("a move is safe though the page dies before the database has heard of it", async ({ game, page }) => {
  await game.open();
  await game.play("a1 b1 a2 b2");
  await page.evaluate(() => (IDBDatabase.prototype.transaction = () => decodeURI("%")));
  await game.play("a3");
  await page.close();
  const tab = await game.anotherTab();
  await tab.expectState("x-won");
  await tab.expectScore(1, 0, 0);
});

test("the version 2 sample opens", async ({ game, page }) => {
  await page.addInitScript((items) => Object.assign(localStorage, items), JSON.parse(fixture("save-2.json")).local);
  await game.open();
  await game.press("Done", "Past games");
  await expect(page.locator("[data-study]")).toHaveCount(2);
  await expect(page.locator("[data-result]")).toHaveCount(5);
});

test("the version 1 sample opens", async ({ game, page }) => {
  await page.addInitScript((text) => localStorage.setItem("noughts:save", text), fixture("save-1.txt").trim());
  await game.open();
  await expect(game.status).toContainText("Zoë 花");
  await game.expectScore(0, 1, 4);
});

test("the computer moves first exactly once, across a reload while it thinks", async ({ game, page }) => {
  const worker = await holdAnswers(page);
  await game.open("x=best");
  await worker.asked();
  await game.reload();
  await worker.release();
  await game.expectState("o-to-play");
  const first = await game.marks.getAttribute("data-cell");
  await game.reload();
  await game.expectOnlyMarkOn(first);
});

test("past games are listed and reopened, without scoring again", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 4, 12));
  await game.open();
  for (const cells of [X_WINS, DRAW]) {
    await game.play(cells);
    await game.press("Play again");
  }
  await game.rename("first", "Ann");
  await game.press("Past games");
  await expect(page.locator("[data-result=draw]")).toContainText(/Player 1 v Player 2.*Classic · 9 moves.*Mar 4, 2027/);
  await page.locator("[data-result=x]", { hasText: "Player 1 won" }).click();
  await game.expectState("x-won");
  await game.expectScore(1, 1, 0);
});

test("Past games opens when the browser names a language that is no valid tag", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperties(navigator, { language: { value: "en-US@posix" }, languages: { value: ["en-US@posix"] } }));
  await game.open();
  await game.play(X_WINS);
  await game.press("Past games");
  await expect(page.locator("[data-result]")).toContainText(String(new Date().getFullYear()));
});

test("a game is deleted and brought back by keyboard, and the focus stays in its place", async ({ game, page }) => {
  await game.open();
  await game.play(X_WINS);
  await game.press("Play again", "Past games");
  await game.dialog.getByRole("button", { name: "Delete" }).press("Enter");
  await expect(game.dialog.getByRole("button", { name: "Undo" })).toBeFocused();
  await game.expectScore(0, 0, 0);
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-result]")).toHaveCount(1);
  await game.expectScore(1, 0, 0);
});

test("Undo in a duplicated tab takes no point away", async ({ game, page, watched }) => {
  await game.open();
  await game.play(X_WINS);
  // A window that a page opens starts with a copy of its session storage, as a duplicated tab does.
  const [opened] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location.href))]);
  const copy = watched(opened);
  await copy.expectState("x-won");
  await game.press("Play again");
  await game.play("b2");
  await copy.press("Undo");
  await copy.expectState("x-to-play");
  await game.reload();
  await game.expectScore(1, 0, 0);
});

test("a game won while the database is full is saved once there is room, and not called saved before", async ({ game, page }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...row) {
      if (localStorage.full) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, row);
    };
  });
  await game.open();
  await page.evaluate(() => (localStorage.full = "yes"));
  await game.play(X_WINS);
  await game.reload();
  await expect(game.alert).toContainText("Not everything is being saved");
  await page.evaluate(() => localStorage.removeItem("full"));
  await expect(game.alert).toHaveCount(0);
  await page.evaluate(() => localStorage.clear());
  await game.reload();
  await game.expectScore(1, 0, 0);
});

test("two tabs keep their own games and share the score", async ({ game }) => {
  await game.open();
  const other = await game.anotherTab();
  await game.play("a1 b1 a2");
  await other.play(DRAW);
  await game.expectScore(0, 1, 0);
  await game.reload();
  await game.play("b2 a3");
  await other.expectScore(1, 1, 0);
  await other.reload();
  await other.expectState("draw");
});

for (const [kind, text] of [["damaged", "noughts 1 oops"], ["newer", "noughts 3 later"]]) {
  test(`${kind} data is kept, and the player is told`, async ({ game, page }) => {
    await page.addInitScript((saved) => localStorage.setItem("noughts:save", saved), text);
    await game.open();
    await expect(game.alert).toContainText(kind);
    await game.play(X_WINS);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

for (const [kind, sabotage] of [
  ["blocked", () => Object.defineProperty(window, "localStorage", { get: () => decodeURI("%") })],
  ["full", () => (Storage.prototype.setItem = () => decodeURI("%"))],
]) {
  test(`${kind} storage leaves the game playable, with a notice`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await game.open();
    await expect(game.alert).toContainText("Not everything is being saved");
    await game.press("Dismiss");
    await game.play(X_WINS);
    await game.expectScore(1, 0, 0);
    await expect(game.alert).toHaveCount(0);
  });
}

test("an idle tab lists the game that a closed one was playing", async ({ game, page }) => {
  await game.open("moves=a1");
  const other = await game.anotherTab();
  await other.play("b1 a2");
  await other.page.close();
  await game.press("Past games");
  await page.getByRole("button", { name: "3 moves" }).click();
  await expect(game.marks).toHaveCount(3);
});

test("the browser is asked to keep the storage once a game is finished", async ({ game, page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.asked = true)));
  await game.open();
  await game.play(X_WINS);
  await page.waitForFunction(() => window.asked);
});

test("the game starts, and catches up later, while a frozen tab holds the database", async ({ game, page }) => {
  await game.open();
  await game.play(X_WINS);
  await game.press("Play again");
  await page.evaluate(async () => {
    const opening = indexedDB.open("noughts-3");
    await new Promise((opened) => (opening.onsuccess = opened));
    const rows = opening.result.transaction("rows", "readwrite").objectStore("rows");
    const hold = () => window.isThawed || (rows.count().onsuccess = hold);
    hold();
  });
  const tab = await game.anotherTab();
  await expect(tab.alert).toContainText("cannot be read just now");
  await tab.play("b2");
  await page.evaluate(() => (window.isThawed = true));
  await expect(tab.alert).toHaveCount(0);
  await tab.expectScore(1, 0, 0);
  await tab.expectOnlyMarkOn("b2");
});
