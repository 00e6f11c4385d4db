// The Wasm program, as www/build left it.

import { readdir, readFile } from "node:fs/promises";
import { resolve } from "node:path";

const FOLDER = "target/program";

/** @returns {Promise<Record<string, Buffer>>} Its parts, by the names that www/site/page/parts.js opens. */
export async function programParts() {
  const files = (await readdir(FOLDER)).filter((file) => file.endsWith(".wasm"));
  const name = (/** @type {string} */ file) => file.replace("split_", "").replace(/chunk_\d+/, "shared");
  return Object.fromEntries(await Promise.all(files.map(async (file) => [name(file), await readFile(`${FOLDER}/${file}`)])));
}

/**
 * Provides wasm-bindgen's script as the module "wasm-glue".
 * @type {import("esbuild").Plugin}
 */
export const glue = {
  name: "wasm-glue",
  setup(build) {
    // wasm-bindgen names the splitter's module once for each download.
    build.initialOptions.logOverride = { "duplicate-object-key": "silent" };
    build.onResolve({ filter: /^wasm-glue$/ }, ({ path }) => ({ path, namespace: "glue" }));
    build.onLoad({ filter: /./, namespace: "glue" }, async () => ({ contents: withoutLoader(await readFile(`${FOLDER}/main.js`, "utf8")) }));
    // The splitter's own loader knows neither names with a hash nor the offline file.
    build.onResolve({ filter: /__wasm_split\.js$/ }, () => ({ path: resolve("www/site/page/parts.js") }));
  },
};

/**
 * The page guards the program's exports, for which wasm-bindgen's loader has no place. So its two
 * halves are exported instead. Should they be renamed, the build fails.
 * @param {string} script
 */
function withoutLoader(script) {
  const rest = script.replace(/^export \{ initSync.*$/m, "").replaceAll("import.meta.url", "undefined");
  return `${rest}\nexport { __wbg_get_imports as createImports, __wbg_finalize_init as start };`;
}
