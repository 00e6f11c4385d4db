import { build } from "esbuild";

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
    target: "es2022",
    mainFields: ["module", "main"],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}
