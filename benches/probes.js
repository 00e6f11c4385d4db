// Times are taken inside the page, from an input to the end of the frame that shows its result.

/** @import { Locator, Page } from "@playwright/test" */

/** What the page has while it computes a run, or the rest of a chart. */
const BUSY = ".working, [aria-busy=true]";

/** @param {Page} page */
async function settle(page) {
  await page.waitForFunction((busy) => !document.querySelector(busy), BUSY, { polling: 100 });
  await page.waitForTimeout(150);
}

/**
 * Until the scenario's whole run has been computed and drawn.
 * @param {Page} page
 * @param {string} scenario
 * @param {string} address
 */
export async function load(page, scenario, address) {
  const time = await page.evaluate(
    async (detail) => {
      const start = performance.now();
      dispatchEvent(new CustomEvent("rebalance-lab:command", { detail }));
      do await new Promise(requestAnimationFrame);
      while (document.querySelector(".working") || !document.querySelector(".tallies"));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    JSON.stringify({ type: "load", scenario, address }),
  );
  await settle(page);
  return time;
}

/**
 * Until the first frame that differs; for a slider, until the new time is on show.
 * @param {Locator} control
 * @param {number} [share] For a slider: how far along to put it.
 */
async function respond(control, share) {
  return control.evaluate(async (/** @type {HTMLInputElement} */ element, share) => {
    let hasChanged = false;
    const observer = new MutationObserver(() => (hasChanged = true));
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    const start = performance.now();
    if (share === undefined) {
      element.click();
    } else {
      element.valueAsNumber = Math.round(share * Number(element.max));
      element.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }
    do await new Promise(requestAnimationFrame);
    while (!hasChanged || (share !== undefined && document.querySelector(".working")));
    await new Promise((resolve) => setTimeout(resolve));
    observer.disconnect();
    return performance.now() - start;
  }, share);
}

/**
 * Presses a control, and leaves the page paused and at rest.
 * @param {Locator} control
 */
export async function act(control) {
  const [time, page] = [await respond(control), control.page()];
  await settle(page);
  await page.evaluate(() => dispatchEvent(new CustomEvent("rebalance-lab:command", { detail: '{"type":"pause"}' })));
  return time;
}

/**
 * @param {Page} page
 * @param {number} share
 */
export const seek = (page, share) => respond(page.getByRole("slider"), share);

/**
 * Until the frame that has an element for `result`.
 * @param {Locator} field
 * @param {string} text
 * @param {string} result
 */
export const paste = (field, text, result) =>
  field.evaluate(async (element, [text, result]) => {
    const start = performance.now();
    element.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertFromPaste", data: text, bubbles: true, cancelable: true }));
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(result));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, [text, result]);

/**
 * What `work` gives, and the page's longest task meanwhile. Tasks of under 50 ms are not seen.
 * @param {Page} page
 * @param {() => Promise<number>} work
 */
export async function longestFreeze(page, work) {
  const lengths = await page.evaluateHandle(() => {
    const lengths = [0];
    new PerformanceObserver((list) => lengths.push(...list.getEntries().map((it) => it.duration))).observe({ type: "longtask" });
    return lengths;
  });
  const result = await work();
  await settle(page);
  return [result, Math.max(...(await lengths.jsonValue()))];
}

/**
 * Frames a second, over so many milliseconds.
 * @param {Page} page
 * @param {number} length
 */
export const countFrames = (page, length) =>
  page.evaluate(async (length) => {
    const start = await new Promise(requestAnimationFrame);
    for (let count = 1; ; count++) {
      const time = (await new Promise(requestAnimationFrame)) - start;
      if (time >= length) return (count * 1000) / time;
    }
  }, length);

/**
 * Call this before the page is opened. It notes the first Wasm memory that a script looks into.
 * @param {Page} page
 */
export const watchMemory = (page) =>
  page.addInitScript(() => {
    const { prototype } = WebAssembly.Memory;
    const original = Object.getOwnPropertyDescriptor(prototype, "buffer") ?? {};
    Object.defineProperty(prototype, "buffer", {
      get() {
        Object.defineProperty(prototype, "buffer", original);
        Reflect.set(window, "wasmMemory", this);
        return this.buffer;
      },
    });
  });

/**
 * The Wasm's memory, which never shrinks and so is its peak, and the JavaScript heap.
 * @param {Page} page
 */
export async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + (await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength))) / 1e6;
}

/**
 * Milliseconds of script, style and layout in two seconds.
 * @param {Page} page
 * @param {boolean} isHidden
 */
export async function workIn(page, isHidden) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  // Playwright keeps every page visible. Hiding one stops its animation frames, and so does this.
  if (isHidden) await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const counted = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
    return counted.reduce((sum, { value }) => sum + value * 1000, 0);
  };
  // The last sentence is announced to screen readers up to 3 s late.
  await page.waitForTimeout(4000);
  const before = await spent();
  await page.waitForTimeout(2000);
  return (await spent()) - before;
}
