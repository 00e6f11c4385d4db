// Finds the constants, such as wording and number tables, that the starter cannot read.
// www/build.rs makes the linker give each constant a segment of its own.

import { OP, Reader } from "./binary.js";

/** @import { Module, Segment } from "./module.js" */

/** Text of so many bytes is only ever read from its start. */
const LONG_TEXT = 32;
/** Small tables lie so close that an address just before one can be the start of another. */
const [LARGE_TABLE, SMALL_REACH] = [128, 64];
/** The compiler may turn `table[n - 3]` into an address this far before the table. */
const REACH = 512;

/**
 * @param {Module} module
 * @param {Set<number>} kept The functions that the starter has.
 * @returns {Segment[]} Those to which no chain of addresses leads from such a function.
 */
export function unreachableConstants({ functions, segments }, kept) {
  const starts = new Set(segments.map(({ start }) => start));
  const inCode = new Set(functions.filter(({ index }) => kept.has(index)).flatMap(({ body }) => [...numbersInCode(body)]));
  const addresses = new Set(inCode);

  /** @param {Segment} segment */
  function mayBeRead({ start, bytes }) {
    // A long text has plain numbers that seem to point into it.
    if (isText(bytes) && bytes.length >= LONG_TEXT) return addresses.has(start);
    if (bytes.some((_, place) => addresses.has(start + place))) return true;
    // A loop may count up to zero from the end.
    if (inCode.has(start + bytes.length)) return true;
    if (isWords(bytes)) return false;
    const [end, sureReach] = [start + bytes.length, bytes.length < LARGE_TABLE ? SMALL_REACH : 0];
    for (let address = start - REACH; address < end + sureReach; address++) {
      if (inCode.has(address) && (address >= start - sureReach || !starts.has(address))) return true;
    }
    return false;
  }

  const left = new Set(segments);
  for (let before = Infinity; left.size < before; ) {
    before = left.size;
    for (const segment of [...left].filter(mayBeRead)) {
      left.delete(segment);
      for (const word of wordsIn(segment)) addresses.add(word);
    }
  }
  return [...left];
}

/** @param {Uint8Array} bytes */
const isText = (bytes) => bytes.every((byte) => byte >= 0x20 || byte === 0x0a);

/**
 * Other short text may be a table of bytes.
 * @param {Uint8Array} bytes
 */
const isWords = (bytes) => /^(?=.*[aeiou])[\w .,:/@-]{6,}$/i.test(new TextDecoder().decode(bytes));

/**
 * Constants, and the offsets of loads and stores. Bytes that only look like one keep more data, which is harmless.
 * @param {Uint8Array} body
 */
function* numbersInCode(body) {
  for (const [at, byte] of body.entries()) {
    if (byte === OP.i32) yield new Reader(body, at + 1).number();
    if (byte === OP.i64) yield* halvesAt(body, at + 1);
    // An alignment comes before the offset.
    if (byte >= OP.firstAccess && byte <= OP.lastAccess && body[at + 1] <= 3) yield new Reader(body, at + 2).number();
  }
}

/**
 * The address and the length of a text can be joined into one 64-bit constant.
 * @param {Uint8Array} body
 * @param {number} start
 */
function halvesAt(body, start) {
  let value = 0n;
  for (const [place, byte] of body.subarray(start, start + 10).entries()) {
    value |= BigInt(byte & 0x7f) << BigInt(7 * place);
    if (byte < 0x80) break;
  }
  return [value, value >> 32n].map((half) => Number(BigInt.asUintN(32, half)));
}

/** @param {Segment} segment */
function* wordsIn({ start, bytes }) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  // A constant that holds an address is aligned as addresses are.
  if (start % 4 !== 0 || bytes.length % 4 !== 0) return;
  for (let at = 0; at < bytes.length; at += 4) yield view.getUint32(at, true);
}
