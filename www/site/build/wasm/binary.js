// As much of the WebAssembly binary format as splitting needs. Instructions are never decoded.

/** @typedef {Uint8Array | number[]} Bytes */

export const SECTION = { custom: 0, type: 1, import: 2, function: 3, table: 4, memory: 5, global: 6, export: 7, element: 9, code: 10, data: 11, dataCount: 12 };
export const KIND = { function: 0, table: 1, memory: 2, global: 3 };
export const OP = { unreachable: 0x00, end: 0x0b, call: 0x10, callIndirect: 0x11, returnCall: 0x12, localGet: 0x20, firstAccess: 0x28, lastAccess: 0x3e, store8: 0x3a, i32: 0x41, i64: 0x42, refFunc: 0xd2 };
export const TYPE = { i32: 0x7f, funcref: 0x70, externref: 0x6f, function: 0x60 };

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** The order in which the format wants its sections. */
const ORDER = [1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 12, 10, 11, 0];

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** @param {...number} expected Anything else is a feature that this build step does not know. */
  expect(...expected) {
    const found = this.byte();
    if (!expected.includes(found)) throw new Error(`the Wasm has ${found} where ${expected.join(" or ")} was expected`);
    return found;
  }

  /** A number that is not negative. */
  number() {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * weight;
      if (!(byte & 0x80)) return value;
    }
  }

  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  name() {
    return new TextDecoder().decode(this.sized());
  }

  constant() {
    this.expect(OP.i32);
    const value = this.number();
    this.expect(OP.end);
    return value;
  }

  /**
   * @template T
   * @param {(reader: Reader) => T} read
   */
  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }
}

/** @param {Bytes[]} parts */
export const join = (parts) => Buffer.concat(parts.map((part) => Uint8Array.from(part)));

/** @type {(value: number) => number[]} */
export const number = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...number(value >>> 7)]);

/** @type {(value: number) => number[]} */
const signed = (value) => (value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...signed(value >>> 7)]);

/** @param {number} value */
export const i32 = (value) => [OP.i32, ...signed(value)];

/** @param {Bytes} bytes */
export const sized = (bytes) => join([number(bytes.length), bytes]);

/** @param {string} text */
export const name = (text) => sized(Buffer.from(text));

/** @param {Bytes[]} items */
export const list = (items) => join([number(items.length), ...items]);

/**
 * A module's sections by id, without the custom ones.
 * @param {Uint8Array} bytes
 */
export function readSections(bytes) {
  /** @type {Map<number, Uint8Array>} */
  const sections = new Map();
  for (const reader = new Reader(bytes, HEADER.length); reader.at < bytes.length; ) sections.set(reader.byte(), reader.sized());
  sections.delete(SECTION.custom);
  return sections;
}

/** @param {Map<number, Uint8Array>} sections */
export function writeSections(sections) {
  const ordered = [...sections].sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b));
  return join([HEADER, ...ordered.flatMap(([id, content]) => [[id], sized(content)])]);
}
