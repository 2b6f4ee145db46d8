import { launch } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/site.js";

/**
 * Runs `task` with a way to open the release build in a fresh page.
 * @param {(open: (link: string) => Promise<import("../../tests/browser/support/chromium.js").Page>) => Promise<void>} task
 */
export async function withGame(task) {
  const [site, browser] = [await serve(), await launch()];
  try {
    await task(async (link) => {
      const page = await browser.newPage({ viewport: { width: 820, height: 1180 } });
      await page.goto(`${site.url}#${link}`);
      await page.waitForSelector("[data-state]");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      return page;
    });
  } finally {
    await browser.close();
    site.close();
  }
}

/**
 * Waits until the page's worker listens for questions.
 * @param {import("../../tests/browser/support/chromium.js").Page} page
 */
export async function readyWorker(page) {
  const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
  await worker.evaluate(async () => {
    while (!self.onmessage) await new Promise((later) => setTimeout(later));
  });
  return worker;
}
