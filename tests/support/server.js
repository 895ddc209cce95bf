// A static host on loopback, serving the site from a sub-folder as GitHub Pages does.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = new URL("../../dist", import.meta.url).pathname;
const FOLDER = "/games/patience/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Set `root` to publish another release, and `down` to drop every connection. */
export async function serve() {
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    if (host.down) return request.socket.destroy();
    if (request.url === "/blank") return response.writeHead(200, { "content-type": "text/html" }).end('<link rel="icon" href="data:,">');
    const path = new URL(request.url ?? "", host.url).pathname.replace(/\/$/, "/index.html");
    const file = join(host.root, path.slice(FOLDER.length));
    const contents = path.startsWith(FOLDER) ? await readFile(file).catch(() => null) : null;
    if (!contents) return response.writeHead(404).end();
    const body = zipped.get(file) ?? gzipSync(contents);
    zipped.set(file, body);
    host.sent.push({ path, bytes: body.length });
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    return response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "no-cache" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    url: `http://127.0.0.1:${port}${FOLDER}`,
    /** A page of the same origin without the game. */
    blank: `http://127.0.0.1:${port}/blank`,
    root: DIST,
    down: false,
    /** @type {{path: string, bytes: number}[]} */
    sent: [],
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return host;
}
