import { asBrowser, layoutFaults, onEveryScreen } from "./support/audit.js";
import { expect, test } from "./support/game.js";
import { TAGS, catalogue, latinWords, sentence, switchTo } from "./support/languages.js";
import { LONG_NAME } from "./support/screens.js";
import { renamed, stall } from "./support/site.js";

const html = (page) => page.locator("html");
const ask = (page, languages) => page.addInitScript((asked) => Object.defineProperty(navigator, "languages", { value: asked }), languages);

/** Lists the English words that a page in Russian shows, and so that have bypassed the catalogue. */
async function strayEnglish(page) {
  // Russian has Latin words of its own, such as SGF, and one screen is given a name.
  const values = catalogue("ru").replaceAll(/^#.*|^[\w-]+ =|\{[^}\n]*\}?|\[\w+\]/gm, "");
  // A study is a record, which keeps the names that its players had when it was made.
  const recorded = (await page.locator(".study .details").count()) ? ["Player"] : [];
  const allowed = [...values.match(/[a-z]{2,}/gi), LONG_NAME, ...recorded];
  return (await page.evaluate(latinWords)).filter((word) => !allowed.includes(word));
}

test("at 320 px, every screen is wholly translated and its words fit, in every language", async ({ game, page }) => {
  test.setTimeout(400_000);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await onEveryScreen(asBrowser(page), game.site, async (name) => {
    for (const tag of [...TAGS.filter((tag) => tag !== "en"), "en"]) {
      await switchTo(page, tag);
      expect.soft(await page.evaluate(layoutFaults), `${name} in ${tag}`).toEqual([]);
      if (tag === "ru") expect.soft(await strayEnglish(page), name).toEqual([]);
    }
  });
});

for (const [asked, tag] of [[["es-MX"], "es"], [["pt-PT"], "pt-BR"], [["sv", "zh-CN", "en"], "zh-Hans"], [["en-GB", "fr"], "en"], [["sv"], "en"]]) {
  test(`a browser that asks for ${asked} gets ${tag}, and downloads no other`, async ({ game, page, context }) => {
    const fetched = new Set();
    context.on("request", (request) => request.url().includes("words-") && fetched.add(request.url().split("/").pop()));
    await ask(page, asked);
    await game.open();
    await expect(html(page)).toHaveAttribute("lang", tag);
    await expect(page).toHaveTitle(sentence(tag, "start-title"));
    await expect(game.button(sentence(tag, "new-game"))).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect([...fetched]).toEqual(tag === "en" ? [] : [`words-${tag}.txt`]);
  });
}

test("a choice is instant, keeps the game, is remembered, and reaches other tabs", async ({ game, page }) => {
  await game.open("moves=b2");
  const other = await game.anotherTab();
  await game.press("Settings", "Language", "Deutsch");
  await expect(game.button(sentence("de", "undo"))).toBeEnabled();
  await expect(html(other.page)).toHaveAttribute("lang", "de");
  await game.play("a1");
  await game.reload();
  await expect(game.marks).toHaveCount(2);
  await game.press(sentence("de", "settings"), sentence("de", "language"), sentence("de", "language-automatic"));
  await expect(page).toHaveTitle(sentence("en", "start-title"));
});

test("English does not show first when the language is just behind the game", async ({ game, page, site }) => {
  const arrive = stall(site, /words-ja/);
  await ask(page, ["ja"]);
  // The clock is stopped, so that the start's patience cannot run out on a busy machine.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(site.url);
  await expect(page.locator("[role=progressbar]")).toHaveAttribute("aria-valuenow", "100");
  await expect(page.locator(".headline")).toHaveText(sentence("ja", "start-loading"));
  await expect(page.locator("body")).not.toContainText(/Reload|New game/);
  arrive();
  await expect(game.button(sentence("ja", "new-game"))).toBeVisible();
});

test("the saved language is the first to show", async ({ page, site }) => {
  await page.addInitScript(() => {
    localStorage.setItem("noughts:2:settings", '{"language":"fr"}');
    localStorage.setItem("noughts:3:settings", '{"language":"de"}');
  });
  stall(site, /noughts-web_bg/);
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.locator(".headline")).toHaveText(sentence("de", "start-loading"));
});

test("Arabic mirrors the layout, but not the board or its arrow keys", async ({ game, page }) => {
  await ask(page, ["ar-EG"]);
  await game.open();
  await expect(html(page)).toHaveAttribute("dir", "rtl");
  const left = async (part) => (await part.boundingBox()).x;
  expect(await left(game.status)).toBeLessThan(await left(game.cell("a1")));
  expect(await left(game.cell("a1"))).toBeLessThan(await left(game.cell("c1")));
  await game.keys("ArrowUp ArrowRight Enter");
  await game.expectOnlyMarkOn("c2");
});

test("digit keys work on AZERTY, and in Arabic and full-width digits", async ({ game, page }) => {
  await game.open();
  for (const [key, code, cell] of [["&", "Digit1", "a1"], ["٥", "Digit5", "b2"], ["９", "", "c3"], ["è", "Digit7", "a3"]]) {
    await page.dispatchEvent("body", "keydown", { key, code });
    await expect(game.cell(cell)).toHaveAttribute("data-mark");
  }
  await game.pick("custom");
  await page.getByLabel("Width", { exact: true }).fill("٧");
  await game.press("Start on this board");
  await expect(page.locator("[data-cell]")).toHaveCount(21);
});

test.describe("with a poor network", () => {
  test.use({ expectedErrors: /Failed to load|404|valid digest|Fetch API cannot load/ });

  test("the language in use works offline, through a new release too", async ({ game, page, site }) => {
    await ask(page, ["fr"]);
    await game.open();
    await game.installed();
    site.files = renamed(site.files, 2);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`noughts ${site.url} app-2`]);
    await game.goOffline();
    await game.reload();
    await expect(game.button(sentence("fr", "new-game"))).toBeVisible();
  });

  test("a language that cannot be fetched says so in its own words, and the game plays", async ({ game, page, site }) => {
    site.signIn = /words-/;
    await ask(page, ["ko"]);
    await game.open();
    await expect(game.alert).toContainText(sentence("ko", "start-no-language"));
    await expect(html(page)).toHaveAttribute("lang", "en");
    await game.play("b2");
    site.signIn = null;
    await game.press("Settings", "Language", "한국어");
    await expect(html(page)).toHaveAttribute("lang", "ko");
    await expect(game.alert).toHaveCount(0);
    await expect(game.marks).toHaveCount(1);
  });

  test("a stalled language does not hold the start, and is adopted when it arrives", async ({ game, page, site }) => {
    const arrive = stall(site, /words-/, 0.5);
    await ask(page, ["ko"]);
    await game.open();
    await expect(html(page)).toHaveAttribute("lang", "en");
    await game.play("b2");
    await expect(game.alert).toHaveCount(0);
    arrive();
    await expect(game.button(sentence("ko", "new-game"))).toBeVisible();
    await expect(html(page)).toHaveAttribute("lang", "ko");
    await expect(game.marks).toHaveCount(1);
  });

  test("a language that stalls for long is reported, and is still adopted", async ({ game, page, site }) => {
    const arrive = stall(site, /words-/);
    await ask(page, ["ko"]);
    await page.clock.install();
    await game.open();
    await page.clock.fastForward(15_000);
    await expect(game.alert).toContainText(sentence("ko", "start-no-language"));
    arrive();
    await expect(html(page)).toHaveAttribute("lang", "ko");
    await expect(game.alert).toHaveCount(0);
  });

  test("a late language does not displace one that was chosen meanwhile", async ({ game, page, site }) => {
    const arrive = stall(site, /words-ko/);
    await ask(page, ["ko"]);
    await game.open();
    await game.press("Settings", "Language", "Deutsch");
    await expect(html(page)).toHaveAttribute("lang", "de");
    arrive();
    await page.evaluate(() => window.noughtsLanguages.arrival("ko"));
    await game.play("b2");
    await expect(html(page)).toHaveAttribute("lang", "de");
  });

  test("a failure to start is explained in the player's language", async ({ game, page, site }) => {
    await ask(page, ["hi-IN"]);
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(site.url);
    await expect(game.alert).toHaveText(sentence("hi", "start-no-wasm"));
  });
});
