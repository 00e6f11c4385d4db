// Opens the built site as a phone on a slow network would, and prints each figure beside its target:
//   make dist && scripts/with-tools --browser node benches/phone.js

import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { gzipEveryFile, serve } from "../tests/browser/support/server.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = Number(process.env.CPU_SLOWDOWN ?? 4);
const TRIES = Number(process.env.TRIES ?? 5);
const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

const HOST = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<iframe src="./#/lessons/sticky/1?embed=1" style="width:100%;aspect-ratio:16/9;border:0"></iframe>`;

const VISITS = [
  { name: "The playground, until Kill", path: "", button: "Kill C2" },
  { name: "A lesson in a frame, until Next", path: "host.html", button: "Next" },
];

/**
 * Runs in every frame. It presses the button as soon as that is drawn, and leaves the times, counted
 * from the opening of the top page, in `phoneTimes`.
 * @param {string} name
 */
async function watchAndPress(name) {
  const now = () => performance.timeOrigin + performance.now() - (top?.performance.timeOrigin ?? 0);
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const until = async (/** @type {() => unknown} */ isThere) => {
    while (!isThere()) await new Promise((resolve) => setTimeout(resolve, 20));
    await painted();
    return now();
  };
  const find = () => [...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.innerText) === name);
  let freeze = 0;
  new PerformanceObserver((tasks) => (freeze = Math.max(freeze, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
  if (location.pathname.endsWith("host.html")) return;

  const preview = await until(() => document.querySelector(".preview, #app main"));
  const drawn = await until(find);
  const address = location.hash;
  find()?.click();
  const pressed = await until(() => location.hash !== address);
  // What the press began may still freeze the page.
  await new Promise((resolve) => setTimeout(resolve, 3000));
  const files = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries().filter((entry) => "transferSize" in entry));
  const kilobytes = (/** @type {typeof files} */ some) => some.reduce((sum, file) => sum + file.transferSize, 0) / 1000;
  const first = kilobytes(files.filter((file) => !/\/(rest|shared)-/.test(file.name)));
  const complete = now() - performance.now() + Math.max(...files.map((file) => file.responseEnd));
  Reflect.set(top ?? window, "phoneTimes", { preview, drawn, pressed, freeze, first, complete, all: kilobytes(files) });
}

/**
 * @param {string} url
 * @param {string} button
 * @returns {Promise<Record<string, number>>}
 */
async function visit(url, button) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(watchAndPress, button);
  await page.goto(url);
  const times = await page.waitForFunction("window.phoneTimes", undefined, { polling: 500, timeout: 120_000 });
  return times.jsonValue().finally(() => page.close());
}

const folder = await mkdtemp(join(tmpdir(), "rebalance-lab-"));
await cp(process.env.SITE ?? "dist", folder, { recursive: true });
await writeFile(join(folder, "host.html"), HOST);
await gzipEveryFile(folder);
const server = await serve(folder);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
console.log(`Chromium ${browser.version()}, 1.6 Mbit/s, 150 ms, CPU ${CPU_SLOWDOWN} times slower, median of ${TRIES}`);
try {
  for (const { name, path, button } of VISITS) {
    /** @type {Record<string, number>[]} */
    const tries = [];
    while (tries.length < TRIES) tries.push(await visit(server.url + path, button));
    /** @type {(what: string, figure: string, unit: string, most?: number) => void} */
    const print = (what, figure, unit, most) => {
      const median = tries.map((figures) => figures[figure]).sort((a, b) => a - b)[TRIES >> 1];
      const verdict = most ? `${most} ${unit}: ${median <= most ? "met" : "MISSED"}` : "";
      console.log(`  ${what}`.padEnd(32) + `${median.toFixed(0)} ${unit}`.padEnd(12) + verdict);
    };
    console.log(name);
    print("The first download", "first", "KB", 700);
    print("The preview is drawn", "preview", "ms", 1500);
    print("The button is drawn", "drawn", "ms");
    print("Its effect is drawn", "pressed", "ms", 4500);
    print("The longest freeze", "freeze", "ms", 200);
    print("All that is fetched", "all", "KB");
    print("It has all arrived", "complete", "ms");
  }
} finally {
  await browser.close();
  server.close();
  await rm(folder, { recursive: true });
}
