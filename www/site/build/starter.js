// Chooses the starter's functions: those that run when the first screen is rehearsed.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { bundle } from "./bundle.js";
import { rehearse } from "./rehearse.js";
import { readModule } from "./wasm/module.js";
import { split, withFootprints } from "./wasm/split.js";

/** @type {import("./rehearse.js").Visit[]} */
const VISITS = [
  { width: 1280, height: 720, hash: "", frames: 600 },
  { width: 1280, height: 720, hash: "", frames: 40, slowness: 20 },
  { width: 360, height: 740, hash: "#/play", frames: 20 },
  { width: 2560, height: 1440, hash: "#/", frames: 20 },
];

/**
 * @param {Uint8Array} wasm
 * @param {import("esbuild").Plugin} glue
 */
export async function withStarter(wasm, glue) {
  const script = await bundle("wasm-glue", { plugins: [glue], globalName: "glue" });
  const module = readModule(wasm);
  const tracked = await WebAssembly.compile(withFootprints(module));
  const [entered, screens] = [new Set(), new Map()];
  for (const visit of VISITS) {
    const { screen, memory } = await rehearse(tracked, script, visit);
    for (const { index } of module.functions) if (memory[index]) entered.add(index);
    screens.set(visit, screen);
  }

  const parts = split(module, entered);
  if (parts.starter.includes(await readFile("static/text/en/lessons.txt"))) {
    console.warn("The first screen looks for wording that is not in page.txt, so the starter carries all the wording.");
  }
  // The starter must draw what the module that it was cut from drew.
  const starter = await WebAssembly.compile(parts.starter);
  for (const visit of VISITS) {
    const { screen } = await rehearse(starter, script, visit);
    assert.deepEqual(screen.split("<"), screens.get(visit).split("<"));
  }
  return parts;
}
