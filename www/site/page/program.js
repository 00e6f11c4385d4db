// Runs the Wasm, and stops it for good if it ever fails.

import { createImports, start } from "wasm-glue";

import { reportCrash } from "./crash.js";
import { createBase } from "./linking.js";

/**
 * @param {BufferSource} bytes The starter, or the whole program.
 * @param {() => WebAssembly.Module} [loadWhole] For the starter, when it meets something that it lacks.
 */
export async function startProgram(bytes, loadWhole) {
  const program = await WebAssembly.compile(bytes);
  const imports = { ...createImports(), ...createBase(program, () => loadWhole && takeOver(loadWhole())) };
  let { exports } = await WebAssembly.instantiate(program, imports);
  let hasCrashed = false;

  /** @param {WebAssembly.Module} whole */
  function takeOver(whole) {
    ({ exports } = new WebAssembly.Instance(whole, imports));
    loadWhole = undefined;
  }

  // Rust does not unwind, so whatever is thrown through it leaves the app half way through a change.
  const guarded = (/** @type {string} */ name) => (/** @type {unknown[]} */ ...values) => {
    // The glue looks into some results.
    if (hasCrashed) return [];
    try {
      return /** @type {Function} */ (exports[name])(...values);
    } catch (error) {
      if (!hasCrashed) queueMicrotask(() => reportCrash(error));
      hasCrashed = true;
      throw error;
    }
  };

  const entries = Object.entries(exports).map(([name, it]) => [name, typeof it === "function" ? guarded(name) : it]);
  start({ exports: Object.fromEntries(entries) });
  return { takeOver };
}
