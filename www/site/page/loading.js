// Chooses which Wasm to fetch, and when. docs/loading.md describes this.

import { Unreachable } from "./failure.js";
import { unpack } from "./lzma.js";
import { startProgram } from "./program.js";

const FIRST_SCREEN = /^(#\/?(play)?)?$/;
const SIGNS_OF_USE = ["pointermove", "pointerdown", "keydown"];

/** @param {typeof PROGRAM_FILES} files */
export async function loadAndStart({ whole, starter }) {
  if (starter && FIRST_SCREEN.test(location.hash) && parent === window) await startSmall(starter, whole);
  else await startProgram(await fetchBytes(whole));
}

/**
 * @param {string} starter
 * @param {string} whole
 */
async function startSmall(starter, whole) {
  const inBackground = new AbortController();
  const signOfUse = new Promise((resolve) => {
    for (const type of SIGNS_OF_USE) addEventListener(type, resolve, { capture: true, once: true });
  });
  const program = await startProgram(unpack(await fetchBytes(starter)), () => {
    inBackground.abort();
    return new WebAssembly.Module(fetchBytesAndWait(whole));
  });
  signOfUse
    .then(() => fetchBytes(whole, inBackground.signal))
    .then(WebAssembly.compile)
    .then(program.takeOver)
    // It is tried again, and a failure is reported, when something needs it.
    .catch(() => {});
}

/**
 * @param {string} file
 * @param {AbortSignal} [signal]
 */
async function fetchBytes(file, signal) {
  try {
    const response = await fetch(file, { signal });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new Unreachable(file, { cause });
  }
  throw new Unreachable(file);
}

/**
 * Blocks the page, since Wasm cannot wait in the middle of a call.
 * @param {string} file
 */
function fetchBytesAndWait(file) {
  const request = new XMLHttpRequest();
  request.open("GET", file, false);
  // A request that blocks can only give text. In this encoding each byte is a character's low half.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch (cause) {
    throw new Unreachable(file, { cause });
  }
  if (request.status !== 200) throw new Unreachable(file);
  const text = request.responseText;
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}
