// A module as wasm-bindgen and wasm-opt leave it.

import { KIND, OP, Reader, SECTION, TYPE, readSections } from "./binary.js";

/**
 * @typedef {ReturnType<typeof readModule>} Module
 * @typedef {ReturnType<typeof readSegment>} Segment
 */

/** @param {Uint8Array} bytes */
export function readModule(bytes) {
  const sections = readSections(bytes);
  /** @type {<T>(id: number, read: (reader: Reader) => T) => T[]} */
  const items = (id, read) => new Reader(sections.get(id) ?? Uint8Array.of(0)).list(read);
  const [imports, types] = [items(SECTION.import, readImport), items(SECTION.function, (it) => it.number())];
  const signatures = items(SECTION.type, readSignature);
  return {
    sections,
    signatures,
    imports,
    functions: items(SECTION.code, (it) => it.sized()).map((body, place) => ({
      index: imports.length + place,
      type: types[place],
      parameterCount: signatures[types[place]].parameters.length,
      body,
    })),
    tables: items(SECTION.table, (it) => ({ type: it.expect(TYPE.funcref, TYPE.externref), size: readInitialSize(it) })),
    pages: items(SECTION.memory, readInitialSize)[0],
    globals: items(SECTION.global, readGlobal),
    exports: items(SECTION.export, (it) => ({ name: it.name(), kind: it.byte(), index: it.number() })),
    elements: items(SECTION.element, readElements),
    segments: items(SECTION.data, readSegment),
  };
}

/** @param {Reader} reader */
function readSignature(reader) {
  reader.expect(TYPE.function);
  return { parameters: reader.sized(), results: reader.sized() };
}

/** @param {Reader} reader */
function readImport(reader) {
  const start = reader.at;
  reader.name();
  reader.name();
  reader.expect(KIND.function);
  reader.number();
  return reader.bytes.subarray(start, reader.at);
}

/** @param {Reader} reader */
function readInitialSize(reader) {
  const [hasMaximum, initial] = [reader.expect(0, 1), reader.number()];
  if (hasMaximum) reader.number();
  return initial;
}

/** @param {Reader} reader */
function readGlobal(reader) {
  reader.expect(TYPE.i32);
  return { mutable: reader.byte() === 1, value: reader.constant() };
}

/**
 * Functions that start out in the first table.
 * @param {Reader} reader
 */
function readElements(reader) {
  const namesTable = reader.expect(0, 2) === 2;
  if (namesTable) reader.expect(0);
  const start = reader.constant();
  if (namesTable) reader.expect(KIND.function);
  return { start, functions: reader.list((it) => it.number()) };
}

/** @param {Reader} reader */
function readSegment(reader) {
  reader.expect(0);
  return { start: reader.constant(), bytes: reader.sized() };
}

/**
 * Every function that a body names. Bytes that only look like a call add a few more, which is harmless.
 * @param {Uint8Array} body
 */
export function* namedFunctions(body) {
  for (const [at, byte] of body.entries()) {
    if (byte === OP.call || byte === OP.returnCall || byte === OP.refFunc) yield new Reader(body, at + 1).number();
  }
}
