// A real ntfy on loopback.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { freePort } from "./port.js";

export const hasNtfy = spawnSync("ntfy", ["serve", "--help"]).status === 0;
/** Every test comes from one address, which would soon use up its allowance. */
const UNLIMITED = ["--visitor-request-limit-exempt-hosts", "127.0.0.1", "--visitor-subscription-limit", "1000"];

/** It keeps its messages in memory, so a restart forgets them. */
export async function startRelay() {
  const port = await freePort();
  /** @type {import("node:child_process").ChildProcess | undefined} */
  let server;
  const relay = {
    url: `http://127.0.0.1:${port}`,
    /** @param {string[]} [options] for `ntfy serve` */
    async start(options = UNLIMITED) {
      const listen = ["--listen-http", `127.0.0.1:${port}`, "--web-root", "disable"];
      const started = (server = spawn("ntfy", ["serve", ...listen, ...options], { stdio: ["ignore", "ignore", "pipe"] }));
      const log = createInterface(started.stderr);
      await new Promise((ready, failed) => {
        log.on("line", (line) => line.includes("Listening on") && ready(null));
        started.on("error", failed).on("exit", () => failed(new Error("ntfy has stopped")));
      });
      // It says so just before it does.
      while (!(await fetch(`${relay.url}/v1/health`).catch(() => false))) if (started.exitCode !== null) throw new Error("ntfy has stopped");
    },
    async stop() {
      if (server?.kill("SIGKILL")) await once(server, "exit");
    },
  };
  await relay.start();
  return relay;
}
