// Scripts outside tests/browser cannot see its packages, so they reach Playwright through this file.
import { chromium } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").BrowserContextOptions} PageOptions */

/** Debian's Chromium when CHROMIUM names it, else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};

export function launch() {
  return chromium.launch(launchOptions);
}

/**
 * A browser whose storage is on disk, as a player's is.
 * @param {string} folder
 */
export function launchWithProfile(folder) {
  return chromium.launchPersistentContext(folder, launchOptions);
}
