import { expect, test } from "./support/game.js";

/** Runs in the page. The test machine has no voices, so these stand in, and arrive late as real ones do. */
function fakeVoices() {
  Object.assign(window, { voices: [], said: [] });
  Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { writable: true });
  speechSynthesis.getVoices = () => window.voices;
  speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text.replace(/\s+/g, " ").trim()}`);
}

const REMOTE = { name: "remote", lang: "en-US", localService: false, default: true };
const LOCAL = { name: "local", lang: "en-GB", localService: true, default: false };
const FRENCH = { name: "french", lang: "fr-FR", localService: true, default: false };

function offer(page, voices) {
  return page.evaluate((list) => {
    window.voices = list;
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, voices);
}

const lastSaid = (page) => expect.poll(() => page.evaluate(() => window.said.at(-1)));

test.beforeEach(({ page }) => page.addInitScript(fakeVoices));

test("the speaker is there only with a voice on the device, in the page's language", async ({ game, page }) => {
  await game.open();
  await offer(page, [REMOTE, FRENCH]);
  await page.locator("[data-games]").click();
  await game.press("How to play Misère");
  await expect(game.button("Play")).toBeVisible();
  await expect(game.button("Read aloud")).toHaveCount(0);
  await offer(page, [REMOTE, FRENCH, LOCAL]);
  await game.press("Read aloud");
  await lastSaid(page).toMatch(/^local: Take turns.*loses\.$/);
});

test("the setting reads the status and the coach", async ({ game, page }) => {
  await game.open("moves=a1b2");
  await offer(page, [LOCAL]);
  await game.set("Read aloud");
  await lastSaid(page).toBe("local: Player 1’s turn");
  await game.play("a2");
  await game.press("Hint");
  await lastSaid(page).toContain("Play here. It blocks the column.");
});

test("How to play is a film that can be paused, or a still with reduced motion", async ({ game, page }) => {
  const marks = page.locator(".film .ink");
  await page.clock.install();
  await game.open();
  await page.locator("[data-games]").click();
  await game.press("How to play Classic");
  await page.clock.runFor(1000);
  await expect(marks.first()).toBeAttached();
  await game.press("Pause");
  const paused = await page.locator(".film .picture").innerHTML();
  await page.clock.runFor(3000);
  expect(await page.locator(".film .picture").innerHTML()).toBe(paused);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.press("Back", "How to play Ultimate");
  await page.clock.runFor(3000);
  await expect(marks).toHaveCount(1);
  await expect(page.locator(".sending")).toBeAttached();
});
