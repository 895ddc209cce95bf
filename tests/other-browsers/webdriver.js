// The few WebDriver commands that the journeys need. Playwright can drive only its own builds of these browsers.
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../support/port.js";

/** Tries for a minute, until `attempt` gives something. */
export async function eventually(what, attempt) {
  for (let tries = 0; tries < 600; tries++) {
    const result = await attempt().catch(() => null);
    if (result) return result;
    await sleep(100);
  }
  throw new Error(`gave up waiting for ${what}`);
}

export async function drive(program, capabilities) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  async function send(method, path, body) {
    const response = await fetch(base + path, { method, body: JSON.stringify(body), headers: { "content-type": "application/json" } });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await eventually(program, () => send("GET", "/status"));
    base += `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }
  return {
    send,
    run: (action, ...args) => send("POST", "/execute/sync", { script: `return (${action})(...arguments)`, args }),
    pointer: (actions) => send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] }),
    close: () => send("DELETE", "").finally(() => driver.kill()),
  };
}
