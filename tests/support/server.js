// A static host on loopback. It serves the site from a sub-folder, with the habits and the faults that a test gives it.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".txt": "text/plain",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Addresses here are what follows the folder's name, so "" is the folder without its slash.
 * @typedef {object} Habits
 * @property {Record<string, string>} [redirects]
 * @property {string} [movedTo] Where the whole folder is redirected, with its last slash.
 * @property {string[]} [pages] The addresses at which it serves index.html.
 * @property {boolean} [fallsBack] Whether it answers with the page for a file that it does not have.
 * @property {(contents: Buffer, type: string) => Buffer} [rewrite]
 * @property {Record<string, string>} [headers]
 * @property {string[]} [unknownTypes] Extensions.
 */

/** @typedef {(response: import("node:http").ServerResponse, head: Record<string, string | number>, body: Buffer) => unknown} Fault */

/** @satisfies {Record<string, Fault>} */
export const FAULTS = {
  cut: (response, head, body) => response.writeHead(200, head).write(body.subarray(0, body.length * 0.9), () => response.destroy()),
  stalled: (response, head, body) => response.writeHead(200, head).write(body.subarray(0, body.length * 0.9)),
  unanswered: () => {},
  "answered with an error": (response) => response.writeHead(503).end(),
  "answered with a login page": (response) => response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html><h1>Log in</h1>"),
};

/** By entity tag, for every host. @type {Map<string, Buffer>} */
const zipped = new Map();

/** Set `root` to publish another release, `down` to drop every connection, and `fault` to spoil some files. */
export async function serve(folder = "/games/patience") {
  const server = createServer(async (request, response) => {
    if (host.down) return request.socket.destroy();
    if (request.url?.startsWith("/blank")) return response.writeHead(200, { "content-type": "text/html" }).end('<link rel="icon" href="data:,">');
    const { redirects = { "": "/" }, movedTo, pages = ["/"], fallsBack, rewrite, headers, unknownTypes = [] } = host.habits;
    const { pathname, search } = new URL(request.url ?? "", host.url);
    if (!pathname.startsWith(folder)) return response.writeHead(404).end();
    const address = pathname.slice(folder.length);
    if (movedTo) return response.writeHead(302, { location: movedTo + address.slice(1) + search }).end();
    if (address in redirects) return response.writeHead(308, { location: folder + redirects[address] + search }).end();

    const read = (/** @type {string} */ name) => readFile(join(host.root, name)).then((contents) => ({ name, contents }), () => null);
    const file = (await read(pages.includes(address) ? "/index.html" : address)) ?? (fallsBack ? await read("/index.html") : null);
    if (!file) return response.writeHead(404).end();
    const type = (!unknownTypes.includes(extname(file.name)) && TYPES[extname(file.name)]) || "application/octet-stream";
    const contents = rewrite?.(file.contents, type) ?? file.contents;
    const etag = `"${createHash("sha1").update(contents).digest("hex")}"`;
    const body = zipped.get(etag) ?? gzipSync(contents);
    zipped.set(etag, body);
    const head = { "content-type": type, "content-encoding": "gzip", "content-length": body.length, "cache-control": "no-cache", ...headers };
    if (host.fault?.files.test(file.name)) {
      host.spoiled.push(file.name);
      return host.fault.is(response, head, body);
    }
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, { etag }).end();
    host.sent.push({ path: folder + file.name, bytes: body.length });
    return response.writeHead(200, { ...head, etag }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    url: `http://127.0.0.1:${port}${folder}/`,
    /** A page of the same origin without the game. */
    blank: `http://127.0.0.1:${port}/blank`,
    root: DIST,
    down: false,
    /** @type {Habits} */
    habits: {},
    /** @type {{files: RegExp, is: Fault} | null} */
    fault: null,
    /** @type {{path: string, bytes: number}[]} */
    sent: [],
    /** @type {string[]} */
    spoiled: [],
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return host;
}
