import { readFile } from "node:fs/promises";

import { build } from "esbuild";

import { fluent } from "./fluent.js";

/** For the scripts that contain the GIF encoder, whose licence must travel with it. */
export const gifencNotice = { js: `/* gifenc\n${await readFile("node_modules/gifenc/LICENSE.md", "utf8")}*/` };

/**
 * One minified script, classic unless told otherwise. It is safe inside a script element.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    // Older than the page supports, so that such a browser can still run the script that says so.
    target: "es2019",
    mainFields: ["module", "main"],
    ...options,
    plugins: [fluent, ...(options.plugins ?? [])],
    write: false,
  });
  return outputFiles[0].text;
}
