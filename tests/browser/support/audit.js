// Walks through every screen in any engine. `browser` is { open(url), run(function, argument) }.
import { expect } from "@playwright/test";
import { SCREENS, takeStep } from "./screens.js";

// A step is usually possible within a frame or two, and there are hundreds.
const OFTEN = [10, 20, 50, 100];

export async function onEveryScreen(browser, site, check) {
  // Playwright keeps no picture of the other engines' pages, so a failure quotes the words on screen.
  const shownWords = () => browser.run(() => (document.querySelector("dialog[open]") ?? document.body).innerText);
  const until = (message, script, argument) =>
    expect
      .poll(() => browser.run(script, argument), { message, intervals: OFTEN })
      .toBe(true)
      .catch(async (cause) => {
        throw new Error(`${message} never came. The page says:\n${await shownWords()}`, { cause });
      });
  for (const [name, [link, ...steps]] of Object.entries(SCREENS)) {
    await browser.open(`${site.url}#${link}`);
    await until(name, () => !location.hash && Boolean(document.querySelector("[data-state]")));
    for (const step of steps) await until(`${name}: ${step}`, takeStep, step);
    await check(name);
  }
}

/** The same interface, for a Playwright page. */
export function asBrowser(page) {
  return { open: (url) => page.goto(url), run: (script, argument) => page.evaluate(script, argument) };
}

/** Runs in the page, once axe is loaded there. */
export async function axeFindings() {
  await Promise.allSettled(document.getAnimations().filter((animation) => animation.effect.getTiming().iterations === 1).map((animation) => animation.finished));
  const { violations } = await window.axe.run({ preload: false, rules: { "target-size": { enabled: true } } });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Runs in the page. Long names and lines of play may be cut short; no other words may, and nothing may leave the screen. */
export function layoutFaults() {
  const page = document.documentElement;
  const faults = page.scrollWidth > innerWidth || page.scrollHeight > innerHeight ? ["the page scrolls"] : [];
  const isShown = (element) => element.getBoundingClientRect().width > 1 && !element.closest(".spoken") && element.parentElement.clientWidth > 1;
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  for (const element of [...root.querySelectorAll("button, input, select, p, h2, .words > *, .segments span, .name, .headline span, .sheet-body, .study")].filter(isShown)) {
    const { left, right, width, height } = element.getBoundingClientRect();
    const words = element.textContent.slice(0, 40) || element.outerHTML.slice(0, 80);
    // "WWW" is part of `LONG_NAME`.
    const mayBeCut = element.matches(".onwards .name, input, .address, .past-games .words > bdi") || element.textContent.includes("WWW");
    // On a phone the list of moves scrolls sideways.
    if (!element.closest(".move-list") && (left < 0 || right > innerWidth + 0.5)) faults.push(`off the screen: ${words}`);
    if (element.scrollWidth > element.clientWidth + 1 && !mayBeCut) faults.push(`cut off: ${words}`);
    if (element.matches("button") && element.scrollHeight > element.clientHeight + 1) faults.push(`too tall: ${words}`);
    if (element.matches("button, input") && Math.min(width, height) < 43.5) faults.push(`too small: ${words}`);
    if (element.matches("input[type=text]") && parseFloat(getComputedStyle(element).fontSize) < 16) faults.push(`would zoom: ${words}`);
  }
  const [remark, board] = [".remark", ".surface"].map((part) => document.querySelector(part));
  const boxes = [remark, board].map((element) => element.getBoundingClientRect());
  const covers = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 3 && b.top < a.bottom - 3;
  if (root.matches("main") && remark.textContent && covers(boxes[0], boxes[1])) faults.push(`under the board: ${remark.textContent}`);
  return faults;
}
