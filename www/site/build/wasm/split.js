// Makes two modules of one: the whole program, and a starter that has only some of its functions.
// They number their functions alike and import their state from the same small base module, so
// the whole can take over in the middle of a call. docs/loading.md says why.

import { BASE, LOAD_WHOLE } from "../../page/linking.js";
import { KIND, OP, Reader, SECTION, TYPE, i32, join, list, name, number, sized, writeSections } from "./binary.js";
import { unreachableConstants } from "./constants.js";
import { namedFunctions } from "./module.js";

/**
 * @import { Bytes } from "./binary.js"
 * @import { Module, Segment } from "./module.js"
 */

const NO_LOCALS = 0;
/** Of the first table, memory or import; and the flag of limits without a maximum. */
const FIRST = 0;

/**
 * @param {Module} module
 * @param {Set<number>} kept The functions that the starter has.
 */
export function split(module, kept) {
  const { slots, added } = slotsOfMissing(module, kept);
  const loaderSlot = module.tables[FIRST].size + added.length;
  const lateData = unreachableConstants(module, kept);
  const common = importingState(module).set(
    SECTION.custom,
    join([name(BASE), base(module, loaderSlot, module.segments.filter((it) => !lateData.includes(it)))]),
  );
  const whole = new Map(common)
    .set(SECTION.element, elementSection([...module.elements, { start: module.tables[FIRST].size, functions: added }]))
    .set(SECTION.data, dataSection(lateData));
  const functions = module.functions.map((it) => (kept.has(it.index) ? it : standIn(module, it, slots.get(it.index), loaderSlot)));
  const starter = new Map(common)
    .set(SECTION.function, list(functions.map(({ type }) => number(type))))
    .set(SECTION.code, list(functions.map(({ body }) => sized(body))));
  return { whole: writeSections(whole), starter: writeSections(starter) };
}

/**
 * The module, changed to set the byte at a function's index whenever that function is entered.
 * Those bytes are the far end of the stack.
 * @param {Module} module
 */
export function withFootprints({ sections, functions }) {
  const bodies = functions.map(({ index, body }) => {
    const reader = new Reader(body);
    reader.list((locals) => [locals.number(), locals.byte()]);
    const footprint = [...i32(index), ...i32(1), OP.store8, 0, 0];
    return sized(join([body.subarray(0, reader.at), footprint, body.subarray(reader.at)]));
  });
  return writeSections(new Map(sections).set(SECTION.code, list(bodies)));
}

/**
 * Gives a slot in the first table to each function that the starter may call but does not have.
 * @param {Module} module
 * @param {Set<number>} kept
 */
function slotsOfMissing({ functions, elements, exports, tables }, kept) {
  const slots = new Map(elements.flatMap(({ start, functions }) => functions.map((index, place) => [index, start + place])));
  const called = new Set([
    ...exports.filter(({ kind }) => kind === KIND.function).map(({ index }) => index),
    ...functions.filter(({ index }) => kept.has(index)).flatMap(({ body }) => [...namedFunctions(body)]),
  ]);
  const added = functions.map(({ index }) => index).filter((index) => called.has(index) && !kept.has(index) && !slots.has(index));
  added.forEach((index, place) => slots.set(index, tables[FIRST].size + place));
  return { slots, added };
}

/**
 * Takes a missing function's place: it loads the whole program, which fills the table, and calls through its slot.
 * @param {Module} module
 * @param {Module["functions"][0]} missing
 * @param {number | undefined} slot None if nothing in the starter calls it.
 * @param {number} loaderSlot
 */
function standIn({ signatures }, { type, parameterCount }, slot, loaderSlot) {
  if (slot === undefined) return { type: FIRST, body: [NO_LOCALS, OP.unreachable, OP.end] };
  /** @type {(slot: number, type: number) => number[]} */
  const callSlot = (slot, type) => [...i32(slot), OP.callIndirect, ...number(type), FIRST];
  const loaderType = signatures.findIndex(({ parameters, results }) => parameters.length + results.length === 0);
  const parameters = Array.from({ length: parameterCount }, (_, place) => [OP.localGet, ...number(place)]).flat();
  return { type, body: [NO_LOCALS, ...callSlot(loaderSlot, loaderType), ...parameters, ...callSlot(slot, type), OP.end] };
}

/**
 * The memory, tables and globals, with the types under which they are imported.
 * @param {Module} module
 */
function state({ tables, globals }) {
  const anySize = [FIRST, 0];
  return [
    { kind: KIND.memory, index: FIRST, type: anySize },
    ...tables.map(({ type }, index) => ({ kind: KIND.table, index, type: [type, ...anySize] })),
    ...globals.map(({ mutable }, index) => ({ kind: KIND.global, index, type: [TYPE.i32, Number(mutable)] })),
  ].map((it, place) => ({ ...it, field: name(String(place)) }));
}

/**
 * The module's sections, with its state imported and without its data.
 * @param {Module} module
 */
function importingState(module) {
  const imports = state(module).map(({ field, kind, type }) => join([name(BASE), field, [kind], type]));
  const sections = new Map(module.sections).set(SECTION.import, list([...module.imports, ...imports]));
  for (const id of [SECTION.memory, SECTION.table, SECTION.global, SECTION.data, SECTION.dataCount]) sections.delete(id);
  return sections;
}

/**
 * @param {Module} module
 * @param {number} loaderSlot The last in the first table.
 * @param {Segment[]} segments
 */
function base(module, loaderSlot, segments) {
  const tables = module.tables.map(({ type, size }, index) => [type, FIRST, ...number(index === FIRST ? loaderSlot + 1 : size)]);
  /** @type {[number, Uint8Array][]} */
  const sections = [
    [SECTION.type, list([[TYPE.function, 0, 0]])],
    [SECTION.import, list([join([name(LOAD_WHOLE.module), name(LOAD_WHOLE.name), [KIND.function, FIRST]])])],
    [SECTION.table, list(tables)],
    [SECTION.memory, list([[FIRST, ...number(module.pages)]])],
    [SECTION.global, list(module.globals.map(({ mutable, value }) => [TYPE.i32, Number(mutable), ...i32(value), OP.end]))],
    [SECTION.export, list(state(module).map(({ field, kind, index }) => join([field, [kind, index]])))],
    [SECTION.element, elementSection([{ start: loaderSlot, functions: [FIRST] }])],
    [SECTION.data, dataSection([joined(segments)])],
  ];
  return writeSections(new Map(sections));
}

/** @type {(start: number, content: Bytes) => Uint8Array} */
const activeSegment = (start, content) => join([[FIRST, ...i32(start), OP.end], content]);

/** @param {Module["elements"]} elements */
const elementSection = (elements) => list(elements.map(({ start, functions }) => activeSegment(start, list(functions.map(number)))));

/** @param {Segment[]} segments */
const dataSection = (segments) => list(segments.map(({ start, bytes }) => activeSegment(start, sized(bytes))));

/**
 * One segment, with zeros in the gaps.
 * @param {Segment[]} segments
 */
function joined(segments) {
  const start = Math.min(...segments.map((it) => it.start));
  const bytes = new Uint8Array(Math.max(...segments.map((it) => it.start + it.bytes.length)) - start);
  for (const segment of segments) bytes.set(segment.bytes, segment.start - start);
  return { start, bytes };
}
