// Runs the Wasm program, and stops it for good if it ever fails.

import * as glue from "wasm-glue";

import { requireCapableBrowser } from "./browser.js";
import { reportCrash } from "./crash.js";
import { compile, takeFilesFrom } from "./files.js";
import { defineLanguageMenu } from "./language-menu.js";
import { loadLanguage } from "./language.js";
import { loadPartsOf } from "./parts.js";
import { defineStandIn } from "./stand-in.js";
import { holdStrategies } from "./strategies.js";

/**
 * Loads the program's first download, and asks for the next.
 * @param {import("./files.js").OpenFile} openFile
 * @returns {Promise<() => void>} What runs it.
 */
export async function loadProgram(openFile) {
  requireCapableBrowser();
  takeFilesFrom(openFile);
  const [module, giveWording] = await Promise.all([compile("main.wasm"), loadLanguage()]);
  const { exports } = await WebAssembly.instantiate(module, glue.createImports());
  glue.start({ exports: guarded(exports) });
  giveWording(glue);
  loadPartsOf(exports);
  defineStandIn();
  defineLanguageMenu();
  holdStrategies();
  // The page may answer a touch between this and the program's first drawing.
  await new Promise((resolve) => setTimeout(resolve));
  return glue.run;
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
