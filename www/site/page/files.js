// The page's files, such as "www.wasm", wherever this form of the page keeps them.

/**
 * @typedef {(name: string) => Promise<Response>} OpenFile
 */

/** One of the page's files could not be fetched. */
export class Unreachable extends Error {}

/**
 * The hosted page's files are beside it, with a hash in their names.
 * @type {OpenFile}
 */
export async function fetchFile(name) {
  const response = await fetch(HASHED_NAMES[name]).catch((cause) => {
    throw new Unreachable(name, { cause });
  });
  if (!response.ok) throw new Unreachable(name);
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
