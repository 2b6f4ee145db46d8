// WebKit and Firefox, which Playwright cannot drive as Debian builds them. Each starter returns
// { open(url), run(function, argument), click(selector), close() }.
import { expect } from "@playwright/test";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { freePort } from "./port.js";

export function onPath(name) {
  return spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim();
}

export async function startFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr") || onPath("firefox") });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script, argument) => page.evaluate(script, argument),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

// On x86-64 Linux, WebKit 2.50 can corrupt any WebAssembly's stack. After each call, its baseline code restores the
// stack pointer in two steps, and a signal that comes between them overwrites the frame. Its compiler's thread sends
// a signal whenever it finishes a function, so this makes the code that asked for the function wait until then.
const WAIT_FOR_COMPILER = { JSC_useConcurrentJIT: "false" };

export async function startWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env: { ...process.env, ...WAIT_FOR_COMPILER, DISPLAY }, stdio: "ignore" });
  const stop = () => [driver, screen].forEach((child) => child.kill());
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 30_000 });
    const session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
    return {
      open: (url) => call("POST", `${session}/url`, { url }),
      run: (script, argument = null) => call("POST", `${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] }),
      click: async (value) => {
        const [element] = Object.values(await call("POST", `${session}/element`, { using: "css selector", value }));
        await call("POST", `${session}/element/${element}/click`, {});
      },
      close: () => call("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
