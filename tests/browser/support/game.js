// The fixtures of every test: a served site, and a page that fails the test on any console error.
import { test as base, expect } from "@playwright/test";
import { hasNtfy, startRelay } from "./relay.js";
import { serve } from "./site.js";

export { expect };
export const X_WINS = "a1 b1 a2 b2 a3";
export const DRAW = "b2 a1 c1 a3 a2 c2 b1 b3 c3";

export class Game {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
    this.marks = page.locator("[data-mark]");
  }

  async open(text = "") {
    await this.page.goto(this.site.url + (text && `#${text}`));
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return expect(this.page.locator("[data-state]")).toBeVisible();
  }

  cell(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async play(cells) {
    for (const name of cells.split(" ")) await this.cell(name).click();
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Turns on a switch or a choice in Settings. */
  async set(label) {
    await this.press("Settings");
    await this.dialog.getByLabel(label, { exact: true }).check();
    await this.press("Close");
  }

  /** Picks `option` under `heading` in the Match dialog. */
  async agree(heading, option) {
    await this.page.getByRole("button", { name: /^Match/ }).click();
    await this.dialog.getByRole("group", { name: heading }).getByLabel(option).check();
    await this.press("Close");
  }

  /** Turns on a switch in the Match dialog. */
  async switchOn(label) {
    await this.page.locator(".match").click();
    await this.dialog.getByLabel(label).check();
    await this.press("Close");
  }

  async pick(key) {
    await this.page.locator("[data-games]").click();
    await this.page.locator(`[data-game=${key}]`).click();
  }

  /** `which` is "first" or "second". */
  card(which) {
    return this.page.locator(`.player.${which}`);
  }

  async seat(which, name) {
    await this.card(which).click();
    await this.dialog.getByRole("button", { name, exact: true }).click();
  }

  async rename(which, name) {
    await this.card(which).click();
    await this.press("Change name or face");
    await this.dialog.getByLabel("Name").fill(name);
    await this.press("Done");
  }

  /** Presses `button`, and returns what it hands to the share sheet. */
  async send(button) {
    await this.page.evaluate(() => {
      window.sent = new Promise((done) => (navigator.share = async (message) => done(message)));
    });
    await this.press(button);
    return this.page.evaluate(() => window.sent);
  }

  async anotherTab(text = "") {
    const tab = new Game(await this.page.context().newPage(), this.site);
    await tab.open(text);
    return tab;
  }

  async installed() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }

  /** Cuts the network, and empties the HTTP cache so that only the service worker can help. */
  async goOffline() {
    this.site.down = true;
    await (await this.page.context().newCDPSession(this.page)).send("Network.clearBrowserCache");
  }

  expectState(state) {
    return expect(this.status).toHaveAttribute("data-state", state);
  }

  /** Polls, because an assertion on one element fails at once while an earlier board still shows several. */
  expectOnlyMarkOn(name) {
    return expect.poll(() => this.marks.evaluateAll((marks) => marks.map((mark) => mark.dataset.cell))).toEqual([name]);
  }

  async expectScore(first, draws, second) {
    await expect(this.card("first")).toHaveAttribute("data-wins", String(first));
    await expect(this.card("second")).toHaveAttribute("data-wins", String(second));
    await expect(this.page.locator(".match small")).toHaveText(draws ? new RegExp(`^${draws} draw`) : /Endless|First to/);
  }
}

export const test = base.extend({
  prefix: ["/repo/", { option: true }],
  /** Matches the errors that a test causes on purpose. */
  expectedErrors: [null, { option: true }],
  /** A worker's tests run one at a time, so each may stop it if it starts it again. */
  relay: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const relay = hasNtfy ? await startRelay() : null;
      await use(relay);
      await relay?.stop();
    },
    { scope: "worker" },
  ],
  site: async ({ prefix, relay }, use) => {
    const site = await serve(prefix);
    site.relay = relay?.url ?? "";
    await use(site);
    site.close();
  },
  /** Makes a page into a game whose errors fail the test. */
  watched: async ({ site, expectedErrors }, use) => {
    const errors = [];
    await use((page) => {
      page.context().on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.context().on("weberror", (thrown) => errors.push(String(thrown.error())));
      return new Game(page, site);
    });
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
  game: ({ page, watched }, use) => use(watched(page)),
  /** Makes a game in a browser with storage of its own. */
  anotherDevice: ({ browser, watched }, use) => use(async () => watched(await browser.newPage())),
});
