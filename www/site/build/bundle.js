import { readdir, readFile } from "node:fs/promises";

import { build } from "esbuild";

import { fluent } from "./fluent.js";
import { builtStyles } from "./styles.js";
import { languages } from "./wording.js";

/**
 * One minified script, classic unless told otherwise. It is safe inside a script element.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    // Older than the page supports, so that such a browser can still run the script that says so.
    target: "es2019",
    mainFields: ["browser", "module", "main"],
    legalComments: "none",
    ...options,
    define: { LANGUAGES: JSON.stringify(languages), ...options.define },
    plugins: [fluent, stylesAsText, ...(options.plugins ?? [])],
    write: false,
    metafile: true,
  });
  return (await licences(Object.keys(metafile.inputs))) + outputFiles[0].text;
}

/** @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ loader: "text", contents: builtStyles(await readFile(path, "utf8")) }));
  },
};

/**
 * A library's licence must travel with it.
 * @param {string[]} inputs
 */
async function licences(inputs) {
  const folders = new Set(inputs.flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  let notices = "";
  for (const folder of folders) {
    const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence`);
    notices += `/* ${folder.replace("node_modules/", "")}\n${(await readFile(`${folder}/${file}`, "utf8")).replaceAll("*/", "* /")}*/\n`;
  }
  return notices;
}
