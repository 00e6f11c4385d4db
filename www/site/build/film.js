// Films the README's animation from the built site:
//   make dist && scripts/with-tools --browser node www/site/build/film.js

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";

import { bundle } from "./bundle.js";

const FRAME_MS = 60;
const BEFORE_KILL_MS = 3000;
const AFTER_KILL_MS = 20_000;
/** The sentence, the stage, and before and after. */
const CLIP = { x: 12, y: 96, width: 1176, height: 480 };

/** The page then draws only when `nextFrame` is called, however long a screenshot takes. */
function takeOverTheClock() {
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  const seen = new WeakSet();
  let [now, lastId] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  Reflect.set(window, "nextFrame", async (/** @type {number} */ elapsed) => {
    now += elapsed;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
    await new Promise((resolve) => setTimeout(resolve));
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = seen.has(animation) ? Number(animation.currentTime) + elapsed : 0;
      seen.add(animation);
    }
  });
}

/** @param {{ frames: string[], width: number, height: number, delay: number }} film Each frame is a PNG in base64. */
async function encode({ frames, width, height, delay }) {
  const gif = new (Reflect.get(window, "gif").GifWriter)(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
  for (const frame of frames) {
    context.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${frame}`)).blob()), 0, 0);
    gif.add(context.getImageData(0, 0, width, height), delay);
  }
  return new Uint8Array(await gif.finish().arrayBuffer());
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 720 } });
  await page.addInitScript(takeOverTheClock);
  await page.goto(`${pathToFileURL("dist/rebalance-lab.html")}#/play`);
  const kill = page.getByRole("button", { name: "Kill C2" });
  await kill.waitFor();
  /** @type {string[]} */
  const frames = [];
  for (let time = -FRAME_MS * 10; time < BEFORE_KILL_MS + AFTER_KILL_MS; time += FRAME_MS) {
    if (time === BEFORE_KILL_MS) await kill.dispatchEvent("click");
    await page.evaluate((elapsed) => Reflect.get(window, "nextFrame")(elapsed), FRAME_MS);
    if (time >= 0) frames.push((await page.screenshot({ clip: CLIP })).toString("base64"));
  }
  const studio = await browser.newPage();
  await studio.addScriptTag({ content: await bundle("www/site/export/gif.js", { globalName: "gif" }) });
  await writeFile("docs/kill.gif", await studio.evaluate(encode, { frames, ...CLIP, delay: FRAME_MS }));
} finally {
  await browser.close();
}
