// Runs a Wasm program, and stops it for good if it ever fails.

import * as glues from "wasm-glue";

import { requireCapableBrowser } from "./browser.js";
import { reportCrash } from "./crash.js";
import { Unreachable } from "./files.js";

/**
 * @import { OpenFile } from "./files.js"
 * @typedef {keyof typeof glues} ProgramName
 */

/**
 * Compiles a program while it arrives, and gives it its wording.
 * @param {ProgramName} name
 * @param {OpenFile} openFile
 * @returns {Promise<() => void>} What runs it.
 */
export async function loadProgram(name, openFile) {
  requireCapableBrowser();
  const glue = glues[name];
  const [{ instance }, wording] = await Promise.all([
    openFile(`${name}.wasm`).then(({ body }) => WebAssembly.instantiateStreaming(asWasm(body), glue.createImports())),
    openFile(`${name}-wording.txt`).then((response) => response.text()),
  ]).catch((cause) => {
    // That is how a download ends that is cut off.
    throw cause instanceof TypeError ? new Unreachable(name, { cause }) : cause;
  });
  glue.start({ exports: guarded(instance.exports) });
  glue.addWording(wording);
  // The page may answer a touch between this and the program's first drawing.
  await new Promise((resolve) => setTimeout(resolve));
  return glue.run;
}

/**
 * Not every server knows this type, and streaming insists on it.
 * @param {ReadableStream | null} body
 */
const asWasm = (body) => new Response(body, { headers: { "Content-Type": "application/wasm" } });

/**
 * Rust does not unwind, so whatever is thrown through it leaves the program half way through a change.
 * @param {WebAssembly.Exports} exports
 */
function guarded(exports) {
  let hasCrashed = false;
  const guard = (/** @type {Function} */ exported) => (/** @type {unknown[]} */ ...values) => {
    // The glue looks into some results.
    if (hasCrashed) return [];
    try {
      return exported(...values);
    } catch (error) {
      if (!hasCrashed) queueMicrotask(() => reportCrash(error));
      hasCrashed = true;
      throw error;
    }
  };
  return Object.fromEntries(Object.entries(exports).map(([name, value]) => [name, typeof value === "function" ? guard(value) : value]));
}
