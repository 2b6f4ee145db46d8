import { expect, test } from "./support/game.js";
import { renamed, stall } from "./support/site.js";
import { spawnWorkers } from "./support/worker.js";

test.use({ expectedErrors: /Failed to load|404|Refused to apply|valid digest|Fetch API cannot load/ });

const cacheNames = (page) => page.evaluate(() => caches.keys());
const build = (page) => page.locator("script[data-build]");

/** Looks for a new release as an opening does, and returns the state in which its service worker ends. */
function triedUpdate(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
    return installing?.state ?? "redundant";
  });
}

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
  await expect(build(reopened.page)).not.toHaveAttribute("data-build", "app-2");
  await expect.poll(() => cacheNames(page)).toEqual(["another-app", `noughts ${site.url} app-2`]);

  await game.goOffline();
  await game.play("a2");
  await expect(game.marks).toHaveCount(4);
  await reopened.reload();
  await reopened.play("a2");
  await expect(reopened.marks).toHaveCount(4);
  const fetched = await reopened.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched).toContain(`${site.url}app-2/noughts-worker_bg.wasm`);
  await expect(build(reopened.page)).toHaveAttribute("data-build", "app-2");
  expect(await page.evaluate(() => localStorage.getItem("another-app"))).toBe("kept");
});

test("a repeat visit waits for nothing from the network", async ({ game, page, site }) => {
  await game.open();
  await game.installed();
  await game.goOffline();
  Object.assign(site, { down: false, requests: [] });
  stall(site, /./);
  await game.reload();
  await page.evaluate(() => (location.hash = "moves=b2&o=best"));
  await expect(game.marks).toHaveCount(2);
  // The browser may look for a new release, and for the icon that installing needs.
  expect(site.requests.filter((path) => !["sw.js", "icon-512.png"].includes(path))).toEqual([]);
});

test("a stored release that has lost a file gives way to the published one", async ({ game, page, site }) => {
  await game.open("moves=b2");
  await game.installed();
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.endsWith("noughts-web_bg.wasm")));
  });
  await game.goOffline();
  Object.assign(site, { down: false, files: renamed(site.files, 2) });
  await page.reload({ waitUntil: "commit" });
  await game.expectState("o-to-play");
  await expect(build(page)).toHaveAttribute("data-build", "app-2");
});

for (const serviceWorkers of ["allow", "block"]) {
  test.describe(`an open page outlives its release, with service workers set to ${serviceWorkers}`, () => {
    test.use({ serviceWorkers });

    test.beforeEach(async ({ game, page, site }) => {
      await game.open("moves=b2&o=easy");
      await expect(game.marks).toHaveCount(2);
      if (serviceWorkers === "allow") await game.installed();
      site.files = renamed(site.files, 2);
      await game.goOffline();
      site.down = false;
      const second = await game.anotherTab();
      if (serviceWorkers === "allow") await expect.poll(() => cacheNames(page)).toEqual([`noughts ${site.url} app-2`]);
      await second.page.close();
    });

    test("thinking longer can be interrupted", async ({ game, page }) => {
      const dataTransfer = await page.evaluateHandle(() => {
        const dropped = new DataTransfer();
        dropped.items.add(new File(["(;GM[4];B[ab];W[hh];B[on])"], "game.sgf"));
        return dropped;
      });
      await page.dispatchEvent("main", "drop", { dataTransfer });
      await game.press("Think longer");
      await expect(page.locator(".deepen")).toContainText("s so far");
      const restarted = page.waitForEvent("worker");
      await game.play("a1");
      await restarted;
      await expect(page.locator(".candidates li")).toHaveCount(3);
      await expect(game.alert).toHaveCount(0);
    });

    test("any number of workers start, with every cache cleared and no network", async ({ game, page }) => {
      await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
      await game.goOffline();
      expect(await spawnWorkers(page, 3)).toEqual(Array(3).fill('"ready"'));
    });

    test("another language can still be chosen", async ({ game, page }) => {
      await game.press("Settings", "Language", "Deutsch");
      await expect(page.locator("html")).toHaveAttribute("lang", "de");
    });
  });
}

test("a half-published release falls back to the whole one", async ({ game, page, site }) => {
  await game.open("moves=b2");
  await game.installed();
  site.files = renamed(site.files, 2);
  site.files.delete("app-2/noughts-worker_bg.wasm");
  expect(await triedUpdate(page)).toBe("redundant");
  await game.reload();
  await game.expectState("o-to-play");
  await expect(build(page)).not.toHaveAttribute("data-build", "app-2");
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
    expect(await triedUpdate(page)).toBe("redundant");
    await game.reload();
    await expect(build(page)).not.toHaveAttribute("data-build", "app-2");

    site.signIn = null;
    // A request during the handover restarts the old service worker, and Chromium then keeps it for
    // as long as reloads keep it busy. So nothing is loaded until the new one has taken over.
    await expect.poll(() => triedUpdate(page).then(() => cacheNames(page))).toEqual([`noughts ${site.url} app-2`]);
    await game.reload();
    await expect(build(page)).toHaveAttribute("data-build", "app-2");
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
