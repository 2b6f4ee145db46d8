import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

const SGF = "(;GM[4]SZ[15]PB[<i>Ann]PW[Bo];B[hh](;W[ih]C[<b>solid</b>])(;W[ig]))";
const asFile = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

async function pick(game, file) {
  await game.press("Past games");
  await game.dialog.locator("input[type=file]").setInputFiles(file);
}

async function saved(game, label) {
  const download = game.page.waitForEvent("download");
  await game.press(label);
  return readFileSync(await (await download).path(), "utf8");
}

test("a review unfolds into a study, whose variations survive a reload", async ({ game, page }) => {
  await game.open("moves=a1b1a2b2a3");
  await game.press("Review", "Previous move", "Study");
  await expect(page.locator(".candidates li").first()).toContainText("b2 proved draw");
  await page.locator(".candidates button").first().click();
  await expect(game.cell("b2")).toHaveAccessibleName(/^b2, O, move 2/);
  await game.reload();
  await page.locator(".move-list .branch button").click();
  await expect(game.cell("b1")).toHaveAttribute("data-mark", "o");
  await page.getByRole("slider").fill("5");
  await expect(game.marks).toHaveCount(5);
  await game.press("Done");
  await game.expectState("x-won");
});

test("thinking longer leaves the page responsive, and a move ends it", async ({ game, page }) => {
  await game.open();
  await pick(game, asFile("game.sgf", "(;GM[4];B[ab];W[hh];B[on])"));
  await game.press("Think longer");
  await expect(page.locator(".deepen")).toContainText("3 s so far");
  await game.play("a1");
  await expect(game.button("Think longer")).toBeVisible();
  await expect(page.locator(".candidates li")).toHaveCount(3);
  await game.press("Play from here", "Easy");
  await game.play("c3");
  await expect(game.marks).toHaveCount(6);
});

test("a file opens by picker, with its names and comments as text, and is saved again", async ({ game, page }) => {
  await game.open();
  await pick(game, asFile("game.sgf", Buffer.from(`\ufeff${SGF}`, "utf16le")));
  await expect(page.locator(".comment")).toHaveText("<b>solid</b>");
  await expect(game.status).toContainText("<i>Ann v Bo");
  await game.press("File");
  expect(await saved(game, "Save as SGF")).toContain("W[ig]");
  expect(await saved(game, "Save as psq")).toMatch(/^Piskvorky 15x15/);
  expect(await saved(game, "Save a picture")).toContain("<svg");
});

test("a file's own encoding is followed", async ({ game, page }) => {
  await game.open();
  const comment = Buffer.from([0x95, 0x5c]);
  await pick(game, asFile("old.sgf", Buffer.concat([Buffer.from("(;GM[4]CA[Shift_JIS];B[hh];W[ih]C["), comment, Buffer.from("])")])));
  await expect(page.locator(".comment")).toHaveText("表");
});

test("a record opens by drop and by paste", async ({ game, page }) => {
  await game.open();
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "game.sgf"));
    return data;
  }, SGF);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(game.marks).toHaveCount(2);
  await game.press("Past games", "Paste a game");
  await page.getByRole("textbox").fill("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n1,1,0\n");
  await game.press("Open");
  await expect(game.marks).toHaveCount(3);
});

test("a file that cannot be read is refused by name, and the game stays", async ({ game }) => {
  await game.open("moves=b2");
  await pick(game, asFile("big.sgf", "(".repeat(2 ** 20 + 1)));
  await expect(game.alert).toContainText(/big\.sgf.*1 MB/);
  await game.dialog.locator("input[type=file]").setInputFiles(asFile("games.bdt", ",=[,,,8887,,,]"));
  await expect(game.alert).toContainText(/games\.bdt.*bdt file/);
  await game.expectOnlyMarkOn("b2");
});

test("a position is set up by taps, or by a link", async ({ game }) => {
  await game.open();
  await game.press("Past games", "Set up a position");
  await game.play("a1 b1 c1");
  await expect(game.status).toContainText("X would have won already");
  await game.press("Study");
  await game.expectState("o-to-play");
  await game.open("board=15x15&setx=h8i9g9&seto=g7g8&turn=o&moves=h9");
  await expect(game.marks).toHaveCount(6);
  await game.open("setx=a1&seto=a1");
  await expect(game.alert).toContainText("two marks on a1");
});

test("Renju shows a forbidden point, and says why it is", async ({ game, page }) => {
  await game.open("rule=renju&moves=g8a1i8a3h7a5h9a7");
  await expect(page.locator("[data-forbidden]")).toHaveAccessibleName("h8, empty, forbidden: two open threes at once");
  await game.play("h8");
  await expect(game.status).toContainText("Black may not play there");
  await game.play("o15");
  await expect(page.locator("[data-forbidden]")).toHaveCount(0);
});

test("Swap2 is chosen beside the Gomoku card, and prompts each step", async ({ game, page }) => {
  await game.open();
  await page.locator("[data-games]").click();
  await game.press("Gomoku rules");
  await page.getByLabel("Renju").check();
  await page.getByLabel("Swap2 opening").check();
  await game.press("Play");
  await expect(game.status).toContainText("Stone 1 is Black");
  await game.play("h8 a1 i8");
  await game.press("Add two stones");
  await game.play("a3 j9");
  await game.press("Play White");
  await expect(game.card("first")).toHaveAttribute("data-seat", "o");
  await expect(game.status).toContainText("Black: Player 2");
});

test("a file's labels are drawn, and annotations are saved with all that it held", async ({ game, page }) => {
  await game.open();
  await pick(game, asFile("cup.sgf", "(;GM[4]EV[Cup]RE[W+R];B[hh];W[ih]LB[aa:A]XY[z])"));
  await expect(game.cell("a15").locator(".inscription")).toHaveText("A");
  await expect(page.locator(".details")).toHaveText("Cup · White wins, by resignation");
  await game.press("Annotate");
  await page.getByLabel("Comment").fill("Solid]");
  await game.reload();
  await expect(page.locator(".comment")).toHaveText("Solid]");
  await game.press("Annotate", "△");
  await game.play("h8");
  await game.press("Back to the moves", "Annotate", "Mirror");
  await expect(game.cell("o15").locator(".inscription")).toHaveText("A");
  await game.press("Undo", "File");
  const download = page.waitForEvent("download");
  expect(await saved(game, "Save as SGF")).toContain("EV[Cup]RE[W+R]\n;B[hh];W[ih]LB[aa:A]XY[z]C[Solid\\]]TR[hh])");
  expect((await download).suggestedFilename()).toBe("cup.sgf");
});

test("bytes that do not decode open with a message", async ({ game }) => {
  await game.open();
  await pick(game, asFile("old.sgf", Buffer.from("(;GM[4]PB[José];B[hh])", "latin1")));
  await expect(game.alert).toContainText("names no encoding");
  await game.expectOnlyMarkOn("h8");
});

test("the move list is in view on a phone and keeps still, and Left steps back after a click on the board", async ({ game, page }) => {
  for (const [width, height] of [[1180, 820], [390, 664]]) {
    await page.setViewportSize({ width, height });
    await game.open();
    await pick(game, asFile("game.sgf", `(;GM[4]EV[${width}];B[hh]C[${"Long. ".repeat(99)}];W[ih])`));
    const first = page.locator(".move-list button").first();
    await expect(first).toBeInViewport({ ratio: 1 });
    const before = await page.locator(".move-list li").first().boundingBox();
    await first.click();
    await expect(page.locator(".comment")).toContainText("Long.");
    expect(await page.locator(".move-list li").first().boundingBox()).toEqual(before);
    await game.play("a1");
    await game.keys("ArrowLeft");
    await game.expectOnlyMarkOn("h8");
  }
});
