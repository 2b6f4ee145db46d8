import { readFileSync, writeFileSync } from "node:fs";
import { X_WINS, expect, test } from "./support/game.js";

async function restore(game, buffer) {
  const chooser = game.page.waitForEvent("filechooser");
  await game.press("Restore a backup");
  const path = test.info().outputPath("backup.json");
  writeFileSync(path, buffer);
  await (await chooser).setFiles(path);
}

async function backUpOneWin(game) {
  await game.open();
  await game.rename("first", "Zoë 花");
  await game.play(X_WINS);
  const download = game.page.waitForEvent("download");
  await game.press("Settings", "Save a backup");
  return readFileSync(await (await download).path(), "utf8");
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

test("a bad file is refused by its cause, and changes nothing", async ({ game, page }) => {
  const text = await backUpOneWin(game);
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const [buffer, cause] of [
    [Buffer.from(text.slice(0, -20)), "damaged"],
    [Buffer.from(JSON.stringify({ ...JSON.parse(text), noughts: 3 })), "newer"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), "not a Noughts backup"],
    [Buffer.alloc(20_000_001), "20 MB"],
  ]) {
    await restore(game, buffer);
    await expect(game.alert).toContainText(cause);
  }
  expect(await stored()).toEqual(before);
});

test("Past games lists a thousand games", async ({ game, page }) => {
  const backup = JSON.parse(await backUpOneWin(game));
  backup.games = Array.from({ length: 1100 }, (_, index) => ({ ...backup.games[0], id: (index + 1).toString(16) }));
  await restore(game, Buffer.from(JSON.stringify(backup)));
  await game.expectScore(1101, 0, 0);
  await game.press("Close", "Past games");
  await expect(page.locator("[data-result]")).toHaveCount(1000);
});
