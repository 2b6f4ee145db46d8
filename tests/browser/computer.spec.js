import { expect, test } from "./support/game.js";
import { holdAnswers } from "./support/worker.js";

/** Plays the first free cell at each turn, and returns the final state. */
async function playOut(game, mark) {
  for (;;) {
    await game.expectState(new RegExp(`${mark}-to-play|won|draw`));
    const state = await game.status.getAttribute("data-state");
    if (!state.endsWith("to-play")) return state;
    const marks = await game.marks.count();
    await game.page.locator("[data-cell]:not([data-mark])").first().click();
    await expect(game.marks).not.toHaveCount(marks);
  }
}

test("one tap starts a game against the computer, and each level has its own score", async ({ game }) => {
  await game.open();
  await game.press("Play the computer");
  await game.seat("second", "Best");
  await expect(game.status).toContainText("unbeatable");
  expect(await playOut(game, "x")).toBe("o-won");
  await game.expectScore(0, 0, 1);
  await game.press("Play again");
  expect(await playOut(game, "o")).toBe("x-won");
  await game.seat("second", "Easy");
  await game.expectScore(0, 0, 0);
  await game.seat("second", "Best");
  await game.expectScore(0, 0, 2);
  await game.press("Two players");
  await game.expectScore(0, 0, 0);
});

test("the computer does not move after the human completes a line", async ({ game, page }) => {
  await holdAnswers(page);
  await game.open("moves=a1b1a2b2&o=best");
  await game.play("a3");
  await game.expectState("x-won");
  await expect(game.status).not.toContainText("thinking");
  expect(await page.evaluate(() => window.held.length)).toBe(0);
});

test("replaying the same moves gets different replies", async ({ game, page }) => {
  await game.open("o=best");
  const replies = new Set();
  while (replies.size < 2) {
    await game.play("b2");
    replies.add(await page.locator("[data-mark=o]").getAttribute("data-cell"));
    await game.press("New game");
  }
  for (const reply of replies) expect(["a1", "a3", "c1", "c3"]).toContain(reply);
});

for (const [name, interrupt] of [
  ["New game", (game) => game.press("New game")],
  ["another board", (game) => game.pick("five")],
  ["Undo", (game) => game.press("Undo")],
]) {
  test(`${name} while it thinks: the old reply never lands`, async ({ game, page }) => {
    const worker = await holdAnswers(page);
    await game.open("o=best");
    await game.play("a1");
    await worker.asked();
    await expect(game.status).toContainText("thinking");
    await interrupt(game);
    await game.expectState("x-to-play");
    // The stale reply to a1 is b2. A real one is queued behind it, so both have come by the end.
    await game.play("b2");
    await worker.release();
    await expect(game.marks).toHaveCount(2);
    await game.expectState("x-to-play");
    await expect(game.status).not.toContainText("taken");
  });
}

test("Undo after its reply returns to the human's turn, and Redo brings both moves back", async ({ game }) => {
  await game.open("x=easy");
  await game.expectState("o-to-play");
  await expect(game.button("Undo")).toBeDisabled();
  await game.open("moves=a1&o=best");
  await expect(game.marks).toHaveCount(2);
  await game.press("Undo");
  await expect(game.marks).toHaveCount(0);
  await game.press("Redo");
  await expect(game.marks).toHaveCount(2);
  await expect(game.status).toContainText("O played b2");
});

test("two computers can be paused and resumed", async ({ game, page }) => {
  const worker = await holdAnswers(page);
  await game.open();
  await game.seat("first", "Best");
  await game.seat("second", "Best");
  await game.press("Pause");
  await worker.release();
  await game.reload();
  await worker.release();
  await expect(game.status).toContainText("Paused");
  await expect(game.marks).toHaveCount(0);
  await game.press("Resume");
  await game.expectState("draw");
});

test.describe("a failed worker is reported, and a retry carries on", () => {
  test.use({ expectedErrors: /Failed to load|404|killed/, serviceWorkers: "block" });

  for (const file of ["worker-start.js", "worker.js", "worker_bg.wasm"]) {
    test(`${file} is missing`, async ({ game, site }) => {
      const whole = site.files;
      site.files = new Map([...whole].filter(([path]) => !path.endsWith(file)));
      await game.open("moves=b2&o=easy");
      await expect(game.alert).toContainText("could not load");
      site.files = whole;
      // The page's early start of the worker may have met the missing file too, and not yet heard so.
      await expect(async () => {
        if (await game.alert.isVisible()) await game.press("Try again");
        expect(await game.marks.count()).toBe(2);
      }).toPass();
    });
  }

  test("a hint that fails leaves only the error", async ({ game, site }) => {
    site.files = new Map([...site.files].filter(([path]) => !path.endsWith("worker.js")));
    await game.open();
    await game.press("Hint");
    await expect(game.alert).toContainText("could not load");
    await expect(game.status).not.toContainText("Looking");
  });

  for (const [death, kill] of [
    ["throws", () => (self.onmessage = () => self.reportError(new Error("killed")))],
    ["falls silent", () => (self.onmessage = null)],
  ]) {
    test(`it ${death}`, async ({ game, page }) => {
      await game.open("moves=a1&o=best");
      await expect(game.marks).toHaveCount(2);
      await page.workers()[0].evaluate(kill);
      await game.play("a2");
      await game.press("Try again");
      await expect(game.marks).toHaveCount(4);
    });
  }
});

test("the worker stays within 64 MB with the tables of each game full", async ({ game, page }) => {
  test.slow();
  await game.open("moves=b2&o=easy");
  await expect(game.marks).toHaveCount(2);
  const bytes = await page.workers()[0].evaluate(async () => {
    // A slow clock, which makes the amount of work the same on every machine.
    let ticks = 0;
    performance.now = () => (ticks += 0.3);
    self.postMessage = () => {};
    const others = ["7x6&win=4&rule=gravity", "9x9&win=3&rule=ultimate", "12x9&win=4&rule=gravity", "3x3&win=3&rule=vanishing", "7x6&win=4&rule=gravity"];
    for (const board of ["20x20&win=8&rule=exact&moves=j10", "15x15&win=5&moves=h8", "8x8&win=5&moves=a1", "10x4&win=4&moves=a1", "8x4&win=4", ...others, "15x15&win=5&moves=a1"]) {
      self.dispatchEvent(new MessageEvent("message", { data: JSON.stringify({ move: [`board=${board}`, 100, 1] }) }));
    }
    /* global wasm_bindgen */
    return (await wasm_bindgen()).memory.buffer.byteLength;
  });
  expect(bytes).toBeGreaterThan(25e6);
  expect(bytes).toBeLessThan(64e6);
});
