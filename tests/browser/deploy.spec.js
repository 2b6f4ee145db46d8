import { readFileSync } from "node:fs";
import { axeFindings } from "./support/audit.js";
import { loadAxe } from "./support/axe.js";
import { expect, test } from "./support/game.js";
import { renamed, stall } from "./support/site.js";

for (const prefix of ["/", "/repo/"]) {
  test.describe(`served at ${prefix}`, () => {
    test.use({ prefix });
    test("plays, worker included", async ({ game }) => {
      await game.open("moves=a1b1a2b2&x=easy");
      await game.expectState("x-won");
    });
  });
}

test.describe("a broken start is never a blank page", () => {
  test.use({ expectedErrors: /Failed to load|404|Refused to apply/, serviceWorkers: "block" });

  for (const file of ["noughts-web.js", "noughts-web_bg.wasm", "style.css"]) {
    test(`${file} is missing`, async ({ game, page, site }) => {
      site.files.delete([...site.files.keys()].find((path) => path.endsWith(file)));
      await page.goto(site.url, { waitUntil: "commit" });
      await expect(game.alert).toContainText("could not be loaded");
    });

    test(`a Wi-Fi sign-in page answers for ${file}`, async ({ game, page, site }) => {
      site.signIn = new RegExp(file);
      await page.goto(site.url, { waitUntil: "commit" });
      await expect(game.alert).toContainText("could not be loaded");
    });
  }

  test("the start-up script is missing", async ({ game, page, site }) => {
    site.files.delete("boot.js");
    await page.goto(game.site.url);
    await expect(page.getByRole("link", { name: "Reload" })).toBeVisible();
  });

  test("cached HTML from an earlier release recovers, link and all", async ({ game, page, site }) => {
    const body = renamed(site.files, 1).get("index.html");
    await page.route(site.url, (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto(`${site.url}#moves=b2`, { waitUntil: "commit" });
    await game.expectState("o-to-play");
    await expect(page).toHaveURL(site.url);
  });

  for (const [cause, sabotage, message] of [
    ["WebAssembly is absent", () => delete window.WebAssembly, "needs WebAssembly"],
    [
      "WebAssembly is refused",
      () => (WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError("refused"))),
      "refused",
    ],
    ["the browser is too old", () => delete window.HTMLDialogElement, "too old"],
  ]) {
    test(cause, async ({ game, page, site }) => {
      await page.addInitScript(sabotage);
      await page.goto(site.url);
      await expect(game.alert).toContainText(message);
    });
  }

  for (const feature of ["dvh", "container-type", ":has", "1lh"]) {
    test(`a browser without ${feature} is told that it is too old`, async ({ game, page, site }) => {
      await page.addInitScript((lacking) => {
        const supports = CSS.supports;
        CSS.supports = (condition) => supports(condition.replace(lacking, `${lacking}-unknown`));
      }, feature);
      await page.goto(site.url);
      await expect(game.alert).toContainText("too old");
    });
  }
});

test("the build leaves no placeholder unfilled", ({ site }) => {
  for (const file of ["index.html", "boot.js", "sw.js", "manifest.webmanifest"]) {
    expect(site.files.get(file).toString()).not.toMatch(/\{\{|__[A-Z_]+__/);
  }
  expect(JSON.parse(site.files.get("manifest.webmanifest")).name).toBe("Noughts");
});

test.describe("the saved theme applies before the WebAssembly arrives", () => {
  const VERSION_1 = readFileSync(new URL("../../crates/state/tests/fixtures/save-1.txt", import.meta.url), "utf8").replace(/theme=\w+/, "theme=dark");

  for (const [saved, version3, version2, version1, theme] of [
    ["dark", '{"theme":"dark"}', null, null, "dark"],
    ["light, over earlier versions", '{"sound":false,"theme":"light"}', '{"theme":"dark"}', VERSION_1, "light"],
    ["the system's, over earlier versions", '{"theme":"system"}', '{"theme":"dark"}', VERSION_1, ""],
    ["version 2, over version 1", null, '{"theme":"light"}', VERSION_1, "light"],
    ["version 1 alone", null, null, VERSION_1, "dark"],
    ["an unknown theme", '{"theme":"sepia"}', null, null, ""],
    ["damaged settings", '{"theme":', null, null, ""],
  ]) {
    test(saved, async ({ game, page }) => {
      await page.addInitScript(
        (entries) => entries.forEach(([key, value]) => value && localStorage.setItem(key, value)),
        [["noughts:3:settings", version3], ["noughts:2:settings", version2], ["noughts:save", version1]],
      );
      await page.route("**/noughts-web_bg.wasm", () => {});
      const started = page.waitForRequest("**/noughts-web_bg.wasm");
      await page.goto(game.site.url);
      await started;
      expect(await page.locator("html").evaluate((root) => root.className)).toBe(theme);
    });
  }
});

test.describe("the page keeps to itself", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("it asks no other origin for anything, and inline scripts do not run", async ({ game, page, context, site }) => {
    const requests = [];
    context.on("request", (request) => requests.push(request.url()));
    await game.open("moves=b2&o=easy");
    await expect(game.marks).toHaveCount(2);
    expect(requests.filter((address) => !address.startsWith(site.url))).toEqual([]);
    const ran = await page.evaluate(() => {
      document.head.appendChild(document.createElement("script")).text = "window.ran = true";
      return window.ran;
    });
    expect(ran).toBeUndefined();
  });
});

test.describe("a panic", () => {
  test.use({ expectedErrors: /panicked|unreachable/ });

  test("gives a readable message, and a reload brings the game back", async ({ game, page }) => {
    await game.open("moves=b2");
    // Leptos unwraps the result of making an element.
    await page.evaluate(() => (document.createElementNS = () => decodeURI("%")));
    await game.play("a1");
    await expect(game.alert).toContainText("something went wrong");
    await game.press("Reload");
    await expect(game.marks).toHaveCount(2);
  });
});

test("the title and an empty grid paint before the WebAssembly, and nothing then shifts", async ({ game, page, site }) => {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route("**/noughts-web_bg.wasm", (route) => held.then(() => route.continue()));
  await page.goto(site.url);
  const boxes = () => Promise.all(["h1", ".frame"].map((part) => page.locator(part).boundingBox()));
  await expect(page.locator("#shell .grid-lines")).toBeVisible();
  await expect(page.locator("[data-state]")).toHaveCount(0);
  const before = await boxes();
  arrive();
  await game.ready();
  expect(await boxes()).toEqual(before);
});

test("the WebAssembly is asked for before any script or style has arrived, and only once", async ({ game, page, site }) => {
  const downloads = () => site.requests.filter((path) => path.endsWith("noughts-web_bg.wasm")).length;
  // Without these, the browser's cache would hide a second request, and the service worker would make one.
  await page.route("**/sw.js", () => {});
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const arrive = stall(site, /\.(js|css)$/);
  await page.goto(site.url, { waitUntil: "commit" });
  await expect.poll(downloads).toBe(1);
  arrive();
  await game.ready();
  expect(downloads()).toBe(1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the empty grid shows how much has arrived, in the ${colorScheme} theme`, async ({ game, page, site }) => {
    await page.emulateMedia({ colorScheme });
    const arrive = stall(site, /noughts-web_bg/, 0.6);
    await page.goto(site.url, { waitUntil: "commit" });
    const progress = page.getByRole("progressbar", { name: "Setting out the board" });
    await expect(progress).toHaveAttribute("aria-valuenow", /^[4-7]\d$/);
    await expect(progress.locator(".arrived")).toHaveCSS("stroke-dasharray", /^[4-7]\dpx/);
    await page.evaluate(loadAxe);
    expect(await page.evaluate(axeFindings)).toEqual([]);
    // The download has stopped, so the page offers a way out.
    await expect(page.getByRole("link", { name: "Reload" })).toBeVisible();
    arrive();
    await game.ready();
    await expect(progress).toHaveCount(0);
  });
}
