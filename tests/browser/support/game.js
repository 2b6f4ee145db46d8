// The fixtures of every test: a served site, and a page that fails the test on any console error.
import { test as base, expect } from "@playwright/test";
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

  /** Turns a switch in Settings on, or picks `option` from a list. */
  async set(label, option) {
    await this.press("Settings");
    const control = this.dialog.getByLabel(label, { exact: true });
    await (option ? control.selectOption(option) : control.check());
    await this.press("Close");
  }

  expectState(state) {
    return expect(this.status).toHaveAttribute("data-state", state);
  }

  expectScore(one, draws, two) {
    return expect(this.page.locator(".players .score")).toHaveText([one, draws, two].map(String));
  }
}

export const test = base.extend({
  prefix: ["/repo/", { option: true }],
  /** Matches the errors that a test causes on purpose. */
  expectedErrors: [null, { option: true }],
  site: async ({ prefix }, use) => {
    const site = await serve(prefix);
    await use(site);
    site.close();
  },
  game: async ({ context, page, site, expectedErrors }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (thrown) => errors.push(String(thrown.error())));
    await use(new Game(page, site));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});
