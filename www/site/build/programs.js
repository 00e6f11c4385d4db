// The Wasm programs that Trunk built: one for each `rel="rust"` link in index.html.

import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";

/**
 * @typedef {object} Program
 * @property {string} name Its crate's, without "rebalance-lab-".
 * @property {Buffer} wasm
 * @property {string} glue wasm-bindgen's script.
 */

/**
 * Takes the programs' files out of the folder.
 * @param {string} folder
 * @returns {Promise<Program[]>}
 */
export async function takePrograms(folder) {
  const crates = (await readdir(folder)).flatMap((file) => file.match(/^.+(?=_bg\.wasm$)/) ?? []);
  return Promise.all(
    crates.map(async (crate) => ({
      name: crate.replace(/^rebalance.lab./, ""),
      wasm: await take(join(folder, `${crate}_bg.wasm`)),
      glue: String(await take(join(folder, `${crate}.js`))),
    })),
  );
}

/**
 * An esbuild plugin that provides the module "wasm-glue", which has each program's glue under its name.
 * @param {Program[]} programs
 * @returns {import("esbuild").Plugin}
 */
export function gluePlugin(programs) {
  const modules = new Map(programs.map(({ name, glue }) => [`wasm-glue/${name}`, withoutLoader(glue)]));
  modules.set("wasm-glue", programs.map(({ name }) => `export * as ${name} from "wasm-glue/${name}";`).join("\n"));
  return {
    name: "wasm-glue",
    setup(build) {
      build.onResolve({ filter: /^wasm-glue/ }, ({ path }) => ({ path, namespace: "glue" }));
      build.onLoad({ filter: /./, namespace: "glue" }, ({ path }) => ({ contents: modules.get(path) }));
    },
  };
}

/**
 * The page guards the program's exports, for which wasm-bindgen's loader has no place. So its two
 * halves are exported instead. Should they be renamed, the build fails.
 * @param {string} glue
 */
function withoutLoader(glue) {
  const script = glue.replace(/^export \{ initSync.*$/m, "").replaceAll("import.meta.url", "undefined");
  return `${script}\nexport { __wbg_get_imports as createImports, __wbg_finalize_init as start };`;
}

/** @param {string} file */
async function take(file) {
  const bytes = await readFile(file);
  await rm(file);
  return bytes;
}
