// Plays the first screen in an imitation browser.

import { createBase } from "../page/linking.js";
import { Imitation } from "./imitation.js";

/**
 * @typedef {object} Visit
 * @property {number} width
 * @property {number} height
 * @property {string} hash
 * @property {number} [slowness] The milliseconds that pass between two looks at the clock.
 * @property {number} frames
 */

/**
 * @param {WebAssembly.Module} program
 * @param {string} glue wasm-bindgen's script, which leaves its exports in the variable `glue`.
 * @param {Visit} visit
 */
export async function rehearse(program, glue, visit) {
  const browser = new Imitation(visit);
  const { createImports, start } = browser.window.eval(`${glue}; glue`);
  const base = createBase(program, () => {
    throw new Error("the starter lacks a function that it ran before");
  });
  const instance = new WebAssembly.Instance(program, { ...createImports(), ...base });
  start(instance);
  for (const change of [0, -40, 40]) {
    await browser.letFramesPass(3);
    browser.widen(change);
  }
  await browser.approach();
  await browser.letFramesPass(visit.frames);

  const screen = browser.window.document.body.innerHTML;
  browser.collectGarbage(/** @type {WebAssembly.Table} */ (instance.exports.__wbindgen_externrefs));
  await browser.window.happyDOM.close();
  if (browser.errors.length > 0) throw browser.errors[0];
  if (!screen.includes("data-partition")) throw new Error("the first screen drew no partition");
  return { screen, memory: new Uint8Array(/** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer) };
}
