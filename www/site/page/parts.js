// The parts of the program that come after its first download. www/ui/src/later.rs is the other side.

import { compile, readText } from "./files.js";
import { loadWording } from "./language.js";
import { loadScript } from "./scripts.js";

/** @typedef {"rest" | "tools" | "import" | "classroom"} Download */

export const CODE_ARRIVED = "rebalance-lab:code-arrived";
/** Addresses that are sure to need a download, which is then not left until the program asks for it. */
const ADDRESSES = { tools: /^#\/?(keys|sizing)\b/, import: /^#\/?import\b/, classroom: /^#\/?(challenges|assignor|lessons\/?($|\?))/ };

/** @type {WebAssembly.Exports} */
let program;
/** @type {Map<string, Promise<void>>} */
const loads = new Map();
/** @type {Set<Download>} */
const arrived = new Set();

/** @param {WebAssembly.Exports} started */
export function loadPartsOf(started) {
  program = started;
  // A failure is reported only once the code is needed.
  const loadQuietly = (/** @type {Download} */ download) => loadDownload(download).catch(() => {});
  const loadFor = (/** @type {string} */ address) =>
    /** @type {const} */ (["tools", "import", "classroom"]).filter((download) => ADDRESSES[download].test(address)).forEach(loadQuietly);
  loadFor(location.hash);
  loadQuietly("rest");
  for (const type of ["pointerover", "focusin"]) {
    addEventListener(type, ({ target }) => target instanceof HTMLAnchorElement && loadFor(target.hash));
  }
}

/** @param {Download} download */
export async function loadDownload(download) {
  if (arrived.has(download)) return;
  await Promise.all([
    ...PARTS_OF[download].map((part) => once(part, link)),
    once(`${download}-styles.txt`, addStyles),
    download === "classroom" && loadDownload("rest"),
    download === "classroom" && once("classroom.js", async () => (await loadScript("classroom")).attendClassroom(() => loadScript("editor"))),
    once(`${download}-wording`, () => loadWording(download)),
  ]);
  arrived.add(download);
  dispatchEvent(new Event(CODE_ARRIVED));
}

/**
 * A file that failed is tried again.
 * @param {string} file
 * @param {(file: string) => Promise<void>} load
 */
function once(file, load) {
  const loading = loads.get(file) ?? load(file);
  loads.set(file, loading);
  loading.catch(() => loads.delete(file));
  return loading;
}

/** @param {string} file */
async function addStyles(file) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: await readText(file) }));
}

/**
 * A part writes its functions and its data into the program's own table and memory.
 * @param {string} file
 */
async function link(file) {
  await WebAssembly.instantiate(await compile(file), { __wasm_split: program });
}

/**
 * The program calls this before each use of a download's code, and is answered at once.
 * @param {Download} download
 * @returns {(callback: number, data: number) => void}
 */
const answerFor = (download) => (callback, data) =>
  /** @type {WebAssembly.Table} */ (program.__indirect_function_table).get(callback)(data, arrived.has(download));

export const __wasm_split_load_rest = answerFor("rest");
export const __wasm_split_load_tools = answerFor("tools");
export const __wasm_split_load_import = answerFor("import");
export const __wasm_split_load_classroom = answerFor("classroom");
