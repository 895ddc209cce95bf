// Runs the benchmarks named on the command line, or all of them.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import * as coach from "./coach.js";
import * as fairPlayer from "./fair-player.js";
import * as page from "./page.js";
import * as solver from "./solver.js";
import * as storage from "./storage.js";

const all = new Map(Object.entries({ ...page, ...storage, ...solver, ...fairPlayer, ...coach }));
const names = process.argv.length > 2 ? process.argv.slice(2) : [...all.keys()];
const unknown = names.find((name) => !all.has(name));
if (unknown) {
  console.error(`error: there is no benchmark called ${unknown}; there are ${[...all.keys()].join(", ")}`);
  process.exit(2);
}

const [host, baseline] = [await serve(), await serve()];
baseline.root = process.env.BASELINE ?? host.root;
const browser = await chromium.launch(launchOptions);
try {
  console.log(`Chromium ${browser.version()}`);
  for (const name of names) await all.get(name)?.({ browser, site: host.url, baseline: baseline.url });
} finally {
  await browser.close();
  host.close();
  baseline.close();
}
