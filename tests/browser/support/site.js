// Serves the release build on loopback, under a sub-path and gzipped, as GitHub Pages does.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const FOLDER = process.env.SITE ?? fileURLToPath(new URL("../../../target/site", import.meta.url));
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".txt": "text/plain; charset=utf-8",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};
const CACHED = { "cache-control": "max-age=600" };
const SIGN_IN_PAGE = "<!doctype html><title>Wi-Fi</title><h1>Sign in to continue</h1>";

/** The built files, by path. */
export function readBuild() {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(FOLDER, path)).isFile());
  return new Map(paths.map((path) => [path, readFileSync(join(FOLDER, path))]));
}

/**
 * The same build under another version, as a later release would be.
 * @param {Map<string, Buffer | string>} files
 * @param {number} version
 */
export function renamed(files, version) {
  const rename = (/** @type {string} */ text) => text.replaceAll(/app-\d+/g, `app-${version}`);
  const isText = (/** @type {string} */ path) => [".html", ".js"].includes(extname(path));
  return new Map([...files].map(([path, body]) => [rename(path), isText(path) ? rename(body.toString()) : body]));
}

/**
 * The page as a build with this relay would have it, so that no test can reach a public one.
 * @param {Buffer | string} page
 * @param {string} relay
 */
function withRelay(page, relay) {
  const built = /data-relay="([^"]+)"/.exec(page.toString())?.[1];
  return built ? page.toString().replaceAll(built, relay) : page;
}

/** @type {Map<Buffer | string, Buffer>} */
const gzipped = new Map();

/**
 * A host has its files compressed already, so a benchmark must not wait for that on each request.
 * @param {Buffer | string} body
 */
export function compressed(body) {
  const bytes = gzipped.get(body) ?? gzipSync(body);
  gzipped.set(body, bytes);
  return bytes;
}

/**
 * @callback Deliver
 * @param {import("node:http").ServerResponse} response
 * @param {Buffer} body gzipped
 * @param {string} path
 * @returns {void}
 */

/**
 * Tests may replace `files`, set `down` to cut the network, or set `signIn` to the paths that a
 * Wi-Fi sign-in page answers. Replacing `deliver` slows the network, for the service worker too.
 * `requests` lists the paths asked for. Whichever relay the build names, the page gets `relay`.
 */
export async function serve(prefix = "/repo/") {
  const site = {
    files: readBuild(),
    requests: /** @type {string[]} */ ([]),
    relay: "",
    down: false,
    signIn: /** @type {RegExp | null} */ (null),
    deliver: /** @type {Deliver} */ ((response, body) => response.end(body)),
    url: "",
    close() {},
  };
  const server = createServer((request, response) => {
    if (site.down) return request.destroy();
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const path = pathname.slice(prefix.length) || "index.html";
    site.requests.push(path);
    if (site.signIn?.test(path)) return response.writeHead(200, { "content-type": "text/html", ...CACHED }).end(SIGN_IN_PAGE);
    const body = pathname.startsWith(prefix) && site.files.get(path);
    if (!body) return response.writeHead(404).end();
    const headers = { "content-type": TYPES[extname(path)], "content-encoding": "gzip", ...CACHED };
    site.deliver(response.writeHead(200, headers), compressed(path === "index.html" ? withRelay(body, site.relay) : body), path);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", () => ready(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${port}${prefix}`;
  site.close = () => {
    gzipped.clear();
    server.close();
    server.closeAllConnections();
  };
  return site;
}

/**
 * Sends only `share` of each file that `paths` matches, until the function returned is called.
 * @param {{ deliver: Deliver }} site
 * @param {RegExp} paths
 */
export function stall(site, paths, share = 0) {
  const deliver = site.deliver;
  /** @type {(() => void)[]} */
  const rests = [];
  site.deliver = (response, body, path) => {
    if (!paths.test(path)) return deliver(response, body, path);
    const sent = Math.floor(body.length * share);
    if (sent) response.write(body.subarray(0, sent));
    rests.push(() => response.end(body.subarray(sent)));
  };
  return () => {
    site.deliver = deliver;
    rests.forEach((send) => send());
  };
}
