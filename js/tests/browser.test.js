// The package loads in a browser from a plain file server, with no bundler.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename } from "node:path";
import { test } from "node:test";

import { run } from "rebalance-lab";

import { requireTool } from "./checkout.js";

const HOST_PAGE = `<script type="importmap">
  { "imports": { "rebalance-lab": "./browser.js" } }
</script>`;

const server = createServer(async ({ url = "/" }, response) => {
  if (url === "/") return response.setHeader("content-type", "text/html").end(HOST_PAGE);
  const type = url.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  await readFile(`node_modules/rebalance-lab/${basename(url)}`).then(
    (bytes) => response.setHeader("content-type", type).end(bytes),
    () => response.writeHead(404).end(),
  );
});

test("a browser needs one init, and then agrees with Node", async (context) => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const { chromium } = requireTool("@playwright/test");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/`);

  const scenario = "topics: { A: { partitions: 3, rate: 5 } }\ngroups: { g: { consumers: 2 } }";
  /** @param {string} text */
  const importAndRun = async (text) => (await import("rebalance-lab")).run(text);
  const runInPage = () => page.evaluate(importAndRun, scenario);
  await assert.rejects(runInPage, /await init\(\) first/);
  await page.evaluate(async () => (await import("rebalance-lab")).init());
  assert.deepEqual(await runInPage(), run(scenario));
});
