// How the split Wasm is put together again. The build and the page both go by this.

/** The custom section that holds the base module, and the name under which its exports are imported. */
export const BASE = "base";
/** The base module's one import, which a missing function calls before it goes on in the whole program. */
export const LOAD_WHOLE = { module: "page", name: "loadWhole" };

/**
 * Makes the memory, tables and globals that the starter and the whole program share.
 * @param {WebAssembly.Module} program Either of them. A debug build is not split, and needs none.
 * @param {() => void} loadWhole
 */
export function createBase(program, loadWhole) {
  const [bytes] = WebAssembly.Module.customSections(program, BASE);
  const imports = { [LOAD_WHOLE.module]: { [LOAD_WHOLE.name]: loadWhole } };
  return { [BASE]: bytes ? new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports : {} };
}
