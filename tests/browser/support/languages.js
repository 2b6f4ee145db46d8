import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../locales/", import.meta.url);
export const TAGS = readdirSync(FOLDER).map((name) => name.replace(".ftl", ""));

export const catalogue = (tag) => readFileSync(new URL(`${tag}.ftl`, FOLDER), "utf8");

/** A sentence that takes no values. */
export const sentence = (tag, id) => new RegExp(`^${id} = (.*)$`, "m").exec(catalogue(tag))[1];

/** Changes the setting as another tab would, which leaves the screen as it is. */
export async function switchTo(page, language) {
  await page.evaluate((language) => {
    const settings = { ...JSON.parse(localStorage.getItem("noughts:3:settings")), language };
    // Of two values the later wins, and the page's own stamps run a little ahead of the clock.
    const stamp = Date.now() + 100;
    const key = `noughts:3:journal:${stamp.toString(16).padStart(16, "0")}:0`;
    localStorage.setItem(key, JSON.stringify({ fact: [stamp, { settings }] }));
    dispatchEvent(new StorageEvent("storage", { key }));
  }, language);
  await page.waitForFunction((tag) => document.documentElement.lang === tag, language, { polling: 10 });
}

/** Runs in the page. Every word of Latin letters that is shown or spoken, where no `lang` excuses it. */
export function latinWords() {
  const texts = [...document.body.querySelectorAll("*")].flatMap((element) => {
    if (element.closest("h1, body [lang]")) return [];
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
    return [...own, ...["aria-label", "aria-valuetext", "title", "placeholder"].map((name) => element.getAttribute(name))];
  });
  return [...new Set([document.title, ...texts].join(" ").match(/[a-z]{2,}/gi))];
}
