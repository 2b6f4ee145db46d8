import { expect, test } from "./support/game.js";
import { renamed } from "./support/site.js";

test.use({ expectedErrors: /Failed to load|404|Refused to apply|valid digest|Fetch API cannot load/ });

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("the manifest is sound and its icons exist", async ({ game, page, context, site }) => {
  await game.open();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const sizes = JSON.parse(data).icons.map((icon) => site.files.has(icon.src) && icon.sizes);
  expect(sizes).toEqual(["any", "192x192", "512x512", "512x512"]);
});

test("after one visit everything works offline, the computer too", async ({ game }) => {
  await game.open();
  await game.installed();
  await game.goOffline();
  await game.reload();
  await game.open("moves=b2&o=best");
  await expect(game.marks).toHaveCount(2);
});

test("a new release replaces the old one whole, and spares open games and other apps", async ({ game, page, site }) => {
  await game.open("moves=a1&o=best");
  await expect(game.marks).toHaveCount(2);
  await game.installed();
  await page.evaluate(() => caches.open("another-app").then(() => localStorage.setItem("another-app", "kept")));

  site.files = renamed(site.files, 2);
  const reopened = await game.anotherTab();
  await expect.poll(() => cacheNames(page)).toEqual(["another-app", `noughts ${site.url} app-2`]);

  await game.goOffline();
  await game.play("a2");
  await expect(game.marks).toHaveCount(4);
  await reopened.reload();
  await reopened.play("a2");
  await expect(reopened.marks).toHaveCount(4);
  expect(reopened.page.workers().at(-1).url()).toContain("/app-2/");
  await expect(reopened.page.locator("script[data-build]")).toHaveAttribute("data-build", "app-2");
  expect(await page.evaluate(() => localStorage.getItem("another-app"))).toBe("kept");
});

test("a half-published release falls back to the whole one", async ({ game, page, site }) => {
  await game.open("moves=b2");
  await game.installed();
  site.files = renamed(site.files, 2);
  site.files.delete("app-2/noughts-worker_bg.wasm");
  await page.reload({ waitUntil: "commit" });
  await game.expectState("o-to-play");
  await expect(page.locator("script[data-build]")).not.toHaveAttribute("data-build", "app-2");
});

test.describe("a Wi-Fi sign-in page that answers 200", () => {
  test("is not shown in place of the stored game", async ({ game, site }) => {
    await game.open("moves=b2");
    await game.installed();
    site.signIn = /./;
    await game.reload();
    await game.open("moves=a1&o=best");
    await expect(game.marks).toHaveCount(2);
  });

  test("is not taken for a file of a new release, which runs once the file arrives", async ({ game, page, site }) => {
    await game.open("moves=b2");
    await game.installed();
    site.files = renamed(site.files, 2);
    site.signIn = /worker_bg/;
    await game.reload();
    await expect(page.locator("script[data-build]")).not.toHaveAttribute("data-build", "app-2");

    site.signIn = null;
    await expect(async () => {
      await game.reload();
      expect(await page.locator("script[data-build]").getAttribute("data-build")).toBe("app-2");
    }).toPass();
    await game.open("moves=a1&o=best");
    await expect(game.marks).toHaveCount(2);
  });

  test("is never stored", async ({ game, page, site }) => {
    site.signIn = /icon-192/;
    await game.open();
    const outcome = await page.evaluate(async () => {
      const { installing, active } = await navigator.serviceWorker.register("sw.js");
      const worker = installing ?? active;
      while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
      return worker?.state ?? "redundant";
    });
    expect(outcome).toBe("redundant");
    expect(await cacheNames(page)).toEqual([]);
  });
});
