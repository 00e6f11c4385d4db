// Runs a Wasm program, and stops it for good if it ever fails.

import * as glues from "wasm-glue";

import { requireCapableBrowser } from "./browser.js";
import { reportCrash } from "./crash.js";
import { Unreachable } from "./files.js";

/** @typedef {keyof typeof glues} ProgramName */

/**
 * Compiles a program while it arrives.
 * @param {ProgramName} name
 * @param {import("./files.js").OpenFile} openFile
 * @returns {Promise<() => void>} What runs its `main`.
 */
export async function loadProgram(name, openFile) {
  requireCapableBrowser();
  const { createImports, start } = glues[name];
  // Not every server knows this type, and streaming insists on it.
  const wasm = new Response((await openFile(`${name}.wasm`)).body, { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(wasm, createImports()).catch((cause) => {
    // That is how a download ends that is cut off.
    throw cause instanceof TypeError ? new Unreachable(name, { cause }) : cause;
  });
  return () => start({ exports: guarded(instance.exports) });
}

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
