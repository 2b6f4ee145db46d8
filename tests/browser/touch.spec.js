import { X_WINS, expect, test } from "./support/game.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

/** Touches with their own time stamps, so that gaps are exact and no test sleeps. */
async function fingers(game) {
  const session = await game.page.context().newCDPSession(game.page);
  let seconds = Date.now() / 1000;
  const send = async (type, targets, gapMs) => {
    seconds += gapMs / 1000;
    const touchPoints = [];
    for (const [id, target] of targets.entries()) {
      if (!target) continue;
      const box = await (typeof target === "string" ? game.cell(target) : target).boundingBox();
      touchPoints.push({ x: box.x + box.width / 2, y: box.y + box.height / 2, id });
    }
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: seconds });
  };
  const down = (targets, gapMs = 1000) => send("touchStart", targets, gapMs);
  const up = () => send("touchEnd", [], 20);
  return { session, send, down, up, tap: (target, gapMs) => down([target], gapMs).then(up) };
}

test("a whole game by touch; a double tap on the winning move leaves the result", async ({ game }) => {
  await game.open();
  const { tap } = await fingers(game);
  for (const name of X_WINS.split(" ")) await tap(name);
  await tap("a3", 80);
  await game.expectState("x-won");
  await expect(game.status).not.toContainText("taken");
  await game.expectScore(1, 0, 0);
});

test("a mark is placed on release, and a second finger places none", async ({ game }) => {
  await game.open();
  const { down, up, tap } = await fingers(game);
  await down(["a1"]);
  await expect(game.marks).toHaveCount(0);
  await down(["a1", "c3"], 400);
  await up();
  await tap("b2");
  await expect(game.cell("b2")).toHaveAttribute("data-mark", "o");
  await expect(game.marks).toHaveCount(2);
});

for (const [link, marks] of [["", 1], ["o=best", 2]]) {
  test(`a double tap, or two cells 50 ms apart, is one move: #${link}`, async ({ game }) => {
    await game.open(link);
    const { tap } = await fingers(game);
    await tap("a1");
    await tap("c3", 50);
    await tap("a1", 250);
    await expect(game.marks).toHaveCount(marks);
    await expect(game.cell("c3")).not.toHaveAttribute("data-mark");
    await expect(game.status).not.toContainText("taken");
  });
}

test("on small cells a tap aims and can be corrected, while a mouse plays at once", async ({ game, page }) => {
  await game.open("board=15x15");
  const { tap } = await fingers(game);
  await tap("h7");
  await expect(page.locator(".loupe")).toBeVisible();
  await tap("h8");
  await expect(game.marks).toHaveCount(0);
  await tap("h8");
  await expect(game.cell("h8")).toHaveAttribute("data-mark", "x");
  await tap("a1");
  await game.button("Play a1").tap();
  await game.play("o15");
  await expect(game.marks).toHaveCount(3);
});

test("five fast taps on Undo are five undos and no zoom, and pinching still zooms", async ({ game, page }) => {
  await game.open("moves=b2a1c1a3a2c2");
  const { tap, session } = await fingers(game);
  for (let count = 0; count < 5; count++) await tap(game.button("Undo"), 60);
  await expect(game.marks).toHaveCount(1);
  const scale = () => page.evaluate(() => visualViewport.scale);
  expect(await scale()).toBe(1);
  await session.send("Input.synthesizePinchGesture", { x: 180, y: 420, scaleFactor: 2 });
  await expect.poll(scale).toBeGreaterThan(1);
  await expect(game.marks).toHaveCount(1);
});

test("a double tap on the confirming button leaves the result", async ({ game, page }) => {
  await game.open("board=15x15&moves=a8a1b8c1c8e1d8g1");
  const { tap } = await fingers(game);
  await tap("e8");
  await tap(page.locator(".next-steps .primary"));
  await game.expectState("x-won");
  await tap(page.locator(".next-steps"), 150);
  await tap(game.button("Undo"));
  await expect(game.marks).toHaveCount(8);
});

for (const [board, size] of [["3x3", { width: 360, height: 740 }], ["9x9", { width: 820, height: 1180 }]]) {
  test(`${board}: a tap that slides within its cell still plays, and a resting finger does not`, async ({ game, page }) => {
    await page.setViewportSize(size);
    await game.open(`board=${board}`);
    const { down, up, session, send } = await fingers(game);
    const box = await game.cell("b2").boundingBox();
    await down(["b2"]);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 + 25, id: 0 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    await up();
    await game.expectOnlyMarkOn("b2");

    await down(["a1"]);
    await down(["a1", "c3"]);
    await send("touchEnd", [null, "c3"], 50);
    await expect(game.cell("c3")).toHaveAttribute("data-mark", "o");
    await send("touchEnd", [], 2000);
    await down(["a2"]);
    await send("touchEnd", [], 3000);
    await game.play("a3");
    await expect(game.marks).toHaveCount(3);
  });
}

test("the loupe follows a finger that slides, larger than the board and clear of the finger", async ({ game, page }) => {
  await game.open("board=15x15");
  const { down, up, send } = await fingers(game);
  await down(["h8"]);
  for (const name of ["a15", "o1", "j10"]) {
    await send("touchMove", [name], 100);
    const [column, row] = [name.charCodeAt(0) - 97, Number(name.slice(1))];
    await expect(page.locator(".loupe svg")).toHaveAttribute("viewBox", `${column * 20 - 30} ${270 - row * 20} 80 80`);
    const [loupe, board] = [await page.locator(".loupe").boundingBox(), await page.getByRole("grid").boundingBox()];
    expect(loupe.y + loupe.height).toBeLessThanOrEqual(board.y);
    expect(loupe.width / 4).toBeGreaterThan((1.5 * board.width) / 15);
    await expect(page.locator(".loupe")).toBeInViewport({ ratio: 0.99 });
  }
  await up();
  await expect(game.button("Play j10")).toBeVisible();
  await expect(game.marks).toHaveCount(0);
  await page.locator(".loupe").tap();
  await game.expectOnlyMarkOn("j10");
});

test("the loupe draws marks in their own colours", async ({ game, page }) => {
  await game.open("board=9x9&moves=e5e6");
  await game.cell("f5").tap();
  const colour = await game.cell("e5").locator("path").evaluate((mark) => getComputedStyle(mark).stroke);
  await expect(page.locator(".loupe .ghost path")).toHaveCSS("stroke", colour);
});

test("a double tap does not go through a dialog as it opens or closes", async ({ game, page }) => {
  await game.open("moves=b2");
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener("click", () => window.clicks++, true);
  });
  const { tap } = await fingers(game);
  const tapTwice = async (selector, opensDialog) => {
    const box = await page.locator(selector).boundingBox();
    const spot = { boundingBox: () => box };
    await tap(spot);
    await expect(game.dialog).toBeVisible({ visible: opensDialog });
    await tap(spot, 120);
  };
  await tapTwice("[data-games]", true);
  await tapTwice("[data-game=five]", false);
  await tap(game.button("Back to your game"));
  await game.expectOnlyMarkOn("b2");
  expect(await page.evaluate(() => window.clicks)).toBe(3);
});
