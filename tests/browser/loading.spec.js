// What the first screen loads, and how the rest follows. These need a release build.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { compress } from "lzma1";

import { unpack } from "../../www/site/page/lzma.js";
import { button, drawer, expectOwners, press } from "./page-helpers.js";
import { expect, siteFolder, test } from "./support/test.js";
import { letFramesPass } from "./support/waits.js";

const BUDGET = 300_000;
const WHOLE = /program-\w+\.wasm$/;
const AT_FIRST = "C1: A-0 B-0; C2: A-1 B-1";

function requestsOf(page) {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  return requests;
}

const forWhole = (requests) => requests.filter((it) => WHOLE.test(it.url())).map((it) => it.resourceType());

async function open(page, address = "") {
  await page.goto(address);
  await expectOwners(page, AT_FIRST);
}

for (const [name, address, options] of [
  ["a laptop", "", {}],
  ["a phone", "#/play", { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, colorScheme: "dark" }],
  ["a tablet", "index.html", { viewport: { width: 820, height: 1180 } }],
  ["a projector", "#/", { viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" }],
]) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test("the first screen, left to play, loads at most 300,000 bytes after gzip", async ({ page }) => {
      const requests = requestsOf(page);
      await open(page, address);
      await letFramesPass(page, 200);
      let total = 0;
      for (const request of requests) total += gzipSync(await (await request.response()).body()).length;
      // A headless browser asks for no icon.
      const icon = await page.request.get(await page.locator("link[rel=icon]").evaluate((it) => it.href));
      total += gzipSync(await icon.body()).length;
      console.log(`The first screen on ${name}: ${total} bytes after gzip`);
      expect(forWhole(requests)).toEqual([]);
      expect(total).toBeLessThanOrEqual(BUDGET);
    });
  });
}

test("the first sign of use fetches the whole program, once and in the background", async ({ page }) => {
  const requests = requestsOf(page);
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiled = 0;
    WebAssembly.compile = (bytes) => compile(bytes).finally(() => setTimeout(() => window.compiled++));
  });
  await open(page);
  await page.mouse.move(5, 5);
  await page.waitForFunction(() => window.compiled === 2);
  await press(page, "Help");
  await expect(drawer(page)).toContainText("Glossary");
  expect(forWhole(requests)).toEqual(["fetch"]);
});

test("the page plays on and shows tips while the whole program is on its way", async ({ page }) => {
  const requests = requestsOf(page);
  await page.route(WHOLE, () => {});
  await open(page);
  await button(page, "Kill C2").hover();
  await expect(page.getByRole("tooltip")).toBeVisible();
  await letFramesPass(page);
  expect(forWhole(requests)).toEqual(["fetch"]);
});

test("what the starter lacks is loaded there and then, and its state goes on", async ({ page }) => {
  const requests = requestsOf(page);
  await open(page);
  // Unlike a real press, these give no warning.
  await button(page, "Add consumer").dispatchEvent("click");
  await page.getByRole("link", { name: "Lessons" }).dispatchEvent("click");
  await expect(page.getByText("Stop the world").first()).toBeVisible();
  expect(forWhole(requests)).toEqual(["xhr"]);
  await page.goBack();
  await expect(button(page, "Kill C4")).toBeVisible();
});

test("any other address loads the whole program and no starter", async ({ page }) => {
  const requests = requestsOf(page);
  await open(page, "#/play?paused=1");
  expect(requests.map((it) => it.url()).filter((url) => /\.(bin|wasm)$/.test(url))).toEqual([expect.stringMatching(WHOLE)]);
});

test("a failure to load the rest is reported when it matters", async ({ page, complaints }) => {
  await page.route(WHOLE, (route) => route.abort());
  await open(page);
  await Promise.all([page.waitForEvent("requestfailed"), page.mouse.move(5, 5)]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await press(page, "Help");
  await expect(page.getByRole("alert")).toContainText("could not load the rest");
  await page.unroute(WHOLE);
  await press(page, "Reload");
  await press(page, "Help");
  await expect(drawer(page)).toContainText("Glossary");
  expect(complaints.splice(0).join()).toContain("ERR_FAILED");
});

test("the starter's unpacker reverses a library's packing, and refuses a file that is cut short", async () => {
  const name = (await readdir(siteFolder)).find((it) => WHOLE.test(it));
  const program = await readFile(join(siteFolder, name));
  for (const bytes of [program.subarray(0, 100_000), program.subarray(-100_000), Buffer.alloc(5000), Buffer.from("a")]) {
    const packed = compress(bytes, 5);
    expect(Buffer.from(unpack(packed)).equals(bytes)).toBe(true);
    if (packed.length > 100) expect(() => unpack(packed.slice(0, -50))).toThrow("cut short");
  }
});
