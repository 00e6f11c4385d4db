/**
 * An esbuild plugin that provides wasm-bindgen's script as "wasm-glue". The script's own loader knows
 * of one module only, so its two halves are exported instead. Should they be renamed, the build fails.
 * @param {string} source
 * @returns {import("esbuild").Plugin}
 */
export function gluePlugin(source) {
  return {
    name: "wasm-glue",
    setup(build) {
      build.onResolve({ filter: /^wasm-glue$/ }, ({ path }) => ({ path, namespace: "glue" }));
      build.onLoad({ filter: /./, namespace: "glue" }, () => {
        const script = source.replace(/^export \{ initSync.*$/m, "").replaceAll("import.meta.url", "undefined");
        return { contents: `${script}\nexport { __wbg_get_imports as createImports, __wbg_finalize_init as start };` };
      });
    },
  };
}
