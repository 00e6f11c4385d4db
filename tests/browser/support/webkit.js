// WebKitGTK, through its WebDriver. Playwright drives only its own build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {string} program */
export async function launchWebKit(program) {
  const port = await freePort();
  // In a process group of its own, so that the screen and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", program, `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-Number(driver.pid));

  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  async function request(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => request("/status")).toPass({ timeout: 60_000 });
    const { sessionId } = await request("/session", { capabilities: {} });
    /** @type {typeof request} */
    const command = (path, ...rest) => request(`/session/${sessionId}${path}`, ...rest);
    return {
      command,
      /** @param {Function} script */
      evaluate: (script, /** @type {unknown[]} */ ...args) => command("/execute/sync", { script: `return (${script})(...arguments)`, args }),
      close: () => command("", undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
