// Replaces the Wasm and its script, as Trunk left them, with the files that the page loads.

import { createHash } from "node:crypto";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { compress } from "lzma1";

import { gluePlugin } from "./glue.js";

/** @typedef {Awaited<ReturnType<typeof prepareProgram>>} Program */

/**
 * @param {string} folder
 * @param {boolean} hasStarter
 */
export async function prepareProgram(folder, hasStarter) {
  const wasmName = (await readdir(folder)).find((name) => name.endsWith("_bg.wasm"));
  if (!wasmName) throw new Error(`${folder} holds no Wasm`);
  const wasm = await take(join(folder, wasmName));
  const glue = gluePlugin(String(await take(join(folder, wasmName.replace("_bg.wasm", ".js")))));

  /** @type {(stem: string, extension: string, bytes: Uint8Array) => Promise<string>} */
  async function publish(stem, extension, bytes) {
    const name = `${stem}-${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.${extension}`;
    await writeFile(join(folder, name), bytes);
    return name;
  }

  const { whole, starter } = hasStarter ? await (await import("./starter.js")).withStarter(wasm, glue) : { whole: wasm };
  const files = {
    whole: await publish("program", "wasm", whole),
    starter: starter && (await publish("starter", "bin", compress(starter, 9))),
  };
  return { whole, glue, files };
}

/** @param {string} file */
async function take(file) {
  const bytes = await readFile(file);
  await rm(file);
  return bytes;
}
