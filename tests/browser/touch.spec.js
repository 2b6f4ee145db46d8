// That real touches reach the guards, and what is drawn for them. crates/state/tests/touch.rs tests each rule.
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

/** The part of a 15×15 board that the magnifier shows around a cell. */
function closeUpOf(name) {
  const [column, row] = [name.charCodeAt(0) - 97, Number(name.slice(1))];
  return `${column * 20 - 30} ${270 - row * 20} 80 80`;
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

test("on small cells a tap aims and can be corrected, while a mouse plays at once", async ({ game, page }) => {
  await game.open("board=15x15");
  const { tap } = await fingers(game);
  await tap("h7");
  await expect(page.locator(".magnifier")).toBeVisible();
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

test("a resting finger neither plays nor moves the aim, alone or beside another", async ({ game, page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await game.open("board=15x15");
  const { down, send, tap } = await fingers(game);
  const magnified = page.locator(".magnifier svg");
  await tap("h8");
  await down(["n14"]);
  await expect(magnified).toHaveAttribute("viewBox", closeUpOf("h8"));
  await send("touchEnd", [], 3000);
  await down(["h8"]);
  await send("touchEnd", [], 3000);

  await down(["h8"]);
  await down(["h8", "e5"], 300);
  await send("touchEnd", [null, "e5"], 650);
  await send("touchEnd", [], 650);
  await tap("h8");
  await game.expectOnlyMarkOn("h8");
  await expect(game.status).not.toContainText("taken");
});

test("the magnifier follows a finger that slides, and a tap goes through it", async ({ game, page }) => {
  await game.open("board=15x15");
  const { down, up, send, tap } = await fingers(game);
  const magnifier = page.locator(".magnifier");
  await down(["h8"]);
  for (const name of ["a15", "o1", "j10"]) {
    await send("touchMove", [name], 100);
    await expect(magnifier.locator("svg")).toHaveAttribute("viewBox", closeUpOf(name));
    expect((await magnifier.boundingBox()).width / 4).toBeGreaterThan(1.5 * (await game.cell(name).boundingBox()).width);
  }
  await up();
  await expect(game.button("Play j10")).toBeVisible();
  await tap("c13");
  await expect(game.button("Play c13")).toBeVisible();
  await expect(game.marks).toHaveCount(0);
});

/** The words, buttons and aimed cell that lie under the magnifier. */
function coveredByMagnifier() {
  const lens = document.querySelector(".magnifier").getBoundingClientRect();
  const overlaps = (box) =>
    Math.min(box.right, lens.right) - Math.max(box.left, lens.left) > 1 &&
    Math.min(box.bottom, lens.bottom) - Math.max(box.top, lens.top) > 1;
  const parts = document.querySelectorAll(".app > :not(.stage, .confetti, .alerts), .ruler, .cell.aimed");
  return [...parts].filter((part) => overlaps(part.getBoundingClientRect())).map((part) => part.className);
}

for (const [who, locale, isAtTable] of [["a player", "en", false], ["the far player", "en", true], ["a reader of Arabic", "ar", false]]) {
  test.describe(() => {
    test.use({ locale });
    test(`the magnifier is on screen, and covers no words or buttons, for ${who}`, async ({ game, page }) => {
      await game.open();
      if (isAtTable) await game.switchOn("Table mode: face to face");
      const { tap } = await fingers(game);
      for (const [board, names] of [["15x15", ["a15", "h15", "i1", "o8"]], ["8x20", ["a20", "h1"]], ["20x4", ["a4", "k1"]]]) {
        await game.open(`board=${board}&moves=b2`);
        await expect(game.cell(names[0])).toBeVisible();
        await expect(page.locator(".facing-far")).toHaveCount(Number(isAtTable));
        for (const [width, height] of [[360, 740], [740, 360], [768, 1024], [820, 1180], [1180, 820], [1366, 768]]) {
          await page.setViewportSize({ width, height });
          for (const name of names) {
            if ((await game.cell(name).boundingBox()).width >= 44) continue;
            await tap(name);
            await expect(game.cell(name)).toHaveClass(/aimed/);
            await expect(page.locator(".magnifier")).toBeInViewport({ ratio: 0.99 });
            expect(await page.evaluate(coveredByMagnifier), `${name} of ${board} at ${width}×${height}`).toEqual([]);
          }
        }
      }
    });
  });
}

test("the magnifier draws marks in their own colours", async ({ game, page }) => {
  await game.open("board=9x9&moves=e5e6");
  await game.cell("f5").tap();
  const colour = await game.cell("e5").locator("path").evaluate((mark) => getComputedStyle(mark).stroke);
  await expect(page.locator(".magnifier .ghost path")).toHaveCSS("stroke", colour);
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

for (const device of ["finger", "mouse"]) {
  test(`a double press of a ${device} on Add adds one person, ready to be named`, async ({ game, page }) => {
    await game.open();
    const { tap } = await fingers(game);
    await game.card("first").click();
    // The list grows to its limit, so the second press meets a tile, a gap and a dialog that has moved.
    for (let people = 3; people <= 8; people++) {
      await page.setViewportSize(people % 2 ? { width: 360, height: 740 } : { width: 820, height: 1180 });
      await game.button("Add").hover();
      const box = await game.button("Add").boundingBox();
      if (device === "mouse") {
        await game.button("Add").dblclick();
      } else {
        await tap({ boundingBox: () => box });
        await expect(game.dialog.getByPlaceholder(`Player ${people}`)).toBeVisible();
        await tap({ boundingBox: () => box }, 120);
      }
      await page.keyboard.type(`Kim ${people}`);
      await expect(game.dialog.getByLabel("Name")).toBeFocused();
      await expect(game.dialog.getByLabel("Name")).toHaveValue(`Kim ${people}`);
      await game.button("Back").press("Enter");
      await expect(game.dialog.locator(".faces:not(.robots) [aria-pressed]")).toHaveCount(people);
    }
  });
}
