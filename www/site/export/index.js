// dist/export.js: the slide as an SVG, a PNG or an animated GIF.

import { tellApp } from "../page/app.js";
import { GifWriter } from "./gif.js";
import { canvasFor, paint } from "./raster.js";
import { snapshot } from "./snapshot.js";

/** @import { ExportRequest } from "../page/app.js" */

const PNG_LONG_SIDE = 2560;
const GIF_LONG_SIDE = 1280;
const FRAME_MS = 120;
const MOST_FRAMES = 240;
/** Time to read the summary. The app's own pace leaves enough for every sentence before it. */
const LAST_FRAME_MS = 5000;
const MOST_LAYOUT_PASSES = 8;

/** @param {ExportRequest} request */
export async function exportPicture(request) {
  try {
    const blob = await { svg: makeSvg, png: makePng, gif: makeGif }[request.format](request);
    return new File([blob], `rebalance-lab-${request.view ?? "slide"}.${request.format}`, { type: blob.type });
  } finally {
    tellApp({ type: "unpose" });
  }
}

/** @param {ExportRequest} request */
async function makeSvg({ view }) {
  return new Blob([(await poseFor(view)).markup], { type: "image/svg+xml" });
}

/** @param {ExportRequest} request */
async function makePng({ view }) {
  const picture = await poseFor(view);
  const context = canvasFor(picture, PNG_LONG_SIDE);
  await paint(context, picture);
  return context.canvas.convertToBlob({ type: "image/png" });
}

/** @param {ExportRequest} request */
async function makeGif({ view, seconds }) {
  const last = Math.min(Math.max(Math.round((seconds * 1000) / FRAME_MS), 1), MOST_FRAMES);
  const frameMs = Math.max((seconds * 1000) / last, FRAME_MS);
  const context = canvasFor(await poseFor(view, 0), GIF_LONG_SIDE);
  const { width, height } = context.canvas;
  const gif = new GifWriter(width, height);
  for (let frame = 0; frame <= last; frame++) {
    await paint(context, await poseFor(view, frame / last));
    gif.add(context.getImageData(0, 0, width, height), frame === last ? LAST_FRAME_MS : frameMs);
  }
  return gif.finish();
}

/**
 * @param {string | undefined} view
 * @param {number} [share] How far into the rebalance, from 0 to 1.
 */
async function poseFor(view, share) {
  tellApp({ type: "pose", view, share });
  await nextDrawing();
  const slide = /** @type {HTMLElement} */ (document.querySelector(".slide"));
  // Pictures measure their room, and may then draw themselves again.
  for (let pass = 0, before = ""; pass < MOST_LAYOUT_PASSES && slide.outerHTML !== before; pass++) {
    before = slide.outerHTML;
    // A large run's charts fill in over several tasks.
    do await nextDrawing();
    while (slide.querySelector("[aria-busy=true]"));
  }
  return snapshot(slide);
}

/** Waits for an animation frame, and for the work that it puts off. */
function nextDrawing() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
