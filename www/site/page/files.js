// The page's files, such as "main.wasm", wherever this form of the page keeps them.

/**
 * @typedef {(name: string) => Promise<Response>} OpenFile
 */

/** One of the page's files could not be fetched. */
export class Unreachable extends Error {}

/** The server answered, but not with the file. */
export class Gone extends Unreachable {
  /** @param {string} file With its hash. */
  constructor(file) {
    super(file);
    this.file = file;
  }
}

/**
 * The hosted page's files are beside it, with a hash in their names.
 * @type {OpenFile}
 */
export async function fetchFile(name) {
  const file = HASHED_NAMES[name];
  const request = name === "main.wasm" ? PROGRAM_REQUEST : fetch(file);
  const response = await request.catch((cause) => {
    throw new Unreachable(name, { cause });
  });
  // For a file that they lack, some servers answer 403, and some give index.html.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) throw new Gone(file);
  return response;
}

/**
 * The offline file's are inside it.
 * @type {OpenFile}
 */
export async function unpackFile(name) {
  const base64 = document.querySelector(`script[data-file="${name}"]`)?.textContent ?? "";
  const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @type {OpenFile} */
let openFile;

/** @param {OpenFile} source */
export const takeFilesFrom = (source) => void (openFile = source);

/**
 * Compiles a file while it arrives.
 * @param {string} name
 */
export async function compile(name) {
  // Not every server knows this type, and streaming insists on it.
  const wasm = new Response((await openFile(name)).body, { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(wasm).catch(ifCutOff(name));
}

/** @param {string} name */
export const readText = async (name) => (await openFile(name)).text().catch(ifCutOff(name));

/** @param {string} name */
const ifCutOff = (name) => (/** @type {unknown} */ cause) => {
  throw cause instanceof TypeError ? new Unreachable(name, { cause }) : cause;
};
