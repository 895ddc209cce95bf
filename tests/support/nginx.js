// A real nginx on loopback, with its default settings, serving the site from a sub-folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect } from "@playwright/test";
import { freePort } from "./port.js";

export async function serveByNginx() {
  const [home, port] = [mkdtempSync(`${tmpdir()}/patience-nginx-`), await freePort()];
  // Its workers may run as another user.
  chmodSync(home, 0o755);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path tmp;`).join(" ");
  writeFileSync(`${home}/nginx.conf`, `
    daemon off; pid nginx.pid; error_log stderr crit; events {}
    http {
      types { text/html html; text/javascript js; application/wasm wasm; image/svg+xml svg; }
      gzip on; gzip_types *; access_log off; ${temporary}
      server { listen 127.0.0.1:${port}; root www; }
    }`);
  const server = spawn("nginx", ["-p", home, "-c", "nginx.conf", "-e", "stderr"], { stdio: ["ignore", "ignore", "inherit"] });
  await once(server, "spawn");
  const url = `http://127.0.0.1:${port}/patience/`;
  await expect.poll(() => fetch(url).then(() => true, () => false)).toBe(true);
  return {
    url,
    publish(site) {
      rmSync(`${home}/www`, { recursive: true, force: true });
      cpSync(site, `${home}/www/patience`, { recursive: true });
    },
    async close() {
      if (server.kill()) await once(server, "exit");
      rmSync(home, { recursive: true, force: true });
    },
  };
}
