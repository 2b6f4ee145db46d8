import { readFileSync, writeFileSync } from "node:fs";
import { X_WINS, expect, test } from "./support/game.js";

async function restore(game, buffer) {
  const chooser = game.page.waitForEvent("filechooser");
  await game.press("Restore a backup");
  const path = test.info().outputPath("backup.json");
  writeFileSync(path, buffer);
  await (await chooser).setFiles(path);
}

async function backUp(game) {
  const download = game.page.waitForEvent("download");
  await game.press("Save a backup");
  return readFileSync(await (await download).path(), "utf8");
}

async function backUpOneWin(game) {
  await game.open();
  await game.rename("first", "Zoë 花");
  await game.play(X_WINS);
  await game.press("Settings");
  return backUp(game);
}

test("a backup restores on another device, however an editor has saved it, and only once", async ({ game, anotherDevice }) => {
  const text = await backUpOneWin(game);
  const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  for (const buffer of [Buffer.from(text), Buffer.from(edited), Buffer.from(edited, "utf16le")]) {
    const other = await anotherDevice();
    await other.open();
    await other.press("Settings");
    await restore(other, buffer);
    await expect(other.dialog).toContainText("with 1 more game");
    await restore(other, buffer);
    await expect(other.dialog).toContainText("here already");
    await expect(other.card("first")).toContainText("Zoë 花");
    await other.expectScore(1, 0, 0);
    await other.page.close();
  }
});

test("a bad file is refused by its cause, and changes nothing", async ({ game }) => {
  const text = await backUpOneWin(game);
  for (const [buffer, cause] of [
    [Buffer.from(text.slice(0, -20)), "damaged"],
    [Buffer.from(JSON.stringify({ ...JSON.parse(text), noughts: 4 })), "newer"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), "not a Noughts backup"],
  ]) {
    await restore(game, buffer);
    await expect(game.alert).toContainText(cause);
  }
  expect(await backUp(game)).toEqual(text);
});

test("every game of a long history is kept, and Past games lists them a page at a time", async ({ game, page }) => {
  const backup = JSON.parse(await backUpOneWin(game));
  backup.games = Array.from({ length: 1100 }, (_, index) => ({ ...backup.games[0], id: (index + 1).toString(16), date: index }));
  await restore(game, Buffer.from(JSON.stringify(backup)));
  await game.expectScore(1101, 0, 0);
  await game.press("Close", "Past games");
  await expect(page.locator("[data-result][data-moves='5']")).toHaveCount(50);
  await game.press("Show more");
  await expect(page.locator("[data-result]")).toHaveCount(100);
  await game.press("Close", "Settings");
  expect(JSON.parse(await backUp(game)).games).toHaveLength(1101);
});

test("a backup of 25 MB restores, with its studies whole", async ({ game, anotherDevice }) => {
  test.slow();
  const comment = (index) => `${index} ${"花 ".repeat(250_000)}end`;
  await game.open();
  for (let index = 0; index < 25; index++) {
    await game.press("Past games");
    const buffer = Buffer.from(`(;GM[4]PB[Ann ${index}]PW[Bo]C[${comment(index)}];B[hh])`);
    await game.dialog.locator("input[type=file]").setInputFiles({ name: `${index}.sgf`, mimeType: "text/plain", buffer });
    await game.press("Done");
  }
  await game.press("Settings");
  const backup = Buffer.from(await backUp(game));
  expect(backup.length).toBeGreaterThan(25_000_000);

  const other = await anotherDevice();
  await other.open();
  await other.press("Settings");
  await restore(other, backup);
  await expect(other.dialog).toContainText("Studies added: 25");
  const { sources } = JSON.parse(await backUp(other));
  expect(JSON.stringify(sources) === JSON.stringify(JSON.parse(backup).sources)).toBe(true);
});
