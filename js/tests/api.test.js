// The forms that input may take, and what is said about bad input.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assign, init, run } from "rebalance-lab";

const group = { topics: { A: 3 }, members: ["C1", "C2"].map((id) => ({ id, topics: ["A"] })) };
const rangeCase = { strategy: "range", ...group };
const rangeAnswer = { assignment: { C1: { A: [0, 1] }, C2: { A: [2] } } };
const scenario = { topics: { A: 3 }, groups: { orders: { consumers: 2 } } };

test("a case is an object or JSON", () => {
  assert.deepEqual(assign(rangeCase), rangeAnswer);
  assert.deepEqual(assign(JSON.stringify(rangeCase)), rangeAnswer);
});

test("a scenario is an object, JSON or YAML", () => {
  const report = run(scenario);
  assert.deepEqual(report.groups.orders.assignment, rangeAnswer.assignment);
  assert.deepEqual(run(JSON.stringify(scenario)), report);
  assert.deepEqual(run("topics: { A: 3 }\ngroups:\n  orders:\n    consumers: 2\n"), report);
});

test("init does no harm in Node", async () => {
  await init();
  assert.deepEqual(assign(rangeCase), rangeAnswer);
});

/** @type {Record<string, unknown>} */
const circular = { ...scenario };
circular.groups = circular;

/** @type {[Function, unknown[], RegExp][]} */
const refusals = [
  [assign, [], /^case: expected text or a plain object/],
  [assign, ["{"], /line 1 column 1/],
  [assign, [group], /missing field `strategy`/],
  [assign, [{ ...group, strategy: "fair" }], /unknown strategy "fair"/],
  [assign, [{ ...rangeCase, topics: { A: -1 } }], /^topics\.A: invalid value/],
  [assign, [{ ...rangeCase, topics: { A: 4e9 } }], /partitions are too many/],
  [assign, [{ ...rangeCase, topics: new Map() }], /^case: "topics" must be/],
  [assign, [{ ...rangeCase, members: [{ owns: {} }] }], /^members\[0\]\.owns: unknown field/],
  [run, [null], /^scenario: expected text or a plain object/],
  [run, [new Uint8Array(1)], /^scenario: expected text or a plain object/],
  [run, [circular], /^scenario: .*circular/],
  [run, [""], /the scenario is empty/],
  [run, ["[".repeat(100_000)], /^line 1: /],
  [run, ["groups: { g: {} }\ntopics: { A: many }"], /^line 2: topics\.A: /],
  [run, [{ ...scenario, topics: { A: "many" } }], /^topics\.A: /],
  [run, [{ ...scenario, seed: NaN }], /^scenario: "seed" must be/],
  [run, ["topics: { __proto__: 1 }\ngroups: { g: {} }"], /"__proto__" cannot be a name/],
  [run, [scenario, "sticky"], /^options: expected a plain object/],
  [run, [scenario, { stratgy: "sticky" }], /^options: unknown option "stratgy"/],
  [run, [scenario, { strategy: "fair" }], /^options\.strategy: unknown strategy "fair"/],
];

test("bad input throws an Error with its place and cause", () => {
  for (const [call, args, message] of refusals) {
    assert.throws(() => call(...args), Error);
    assert.throws(() => call(...args), { message });
  }
});

// An exception that crossed Wasm frames would leak their stack, until none was left.
test("the module outlives any number of errors", () => {
  const before = run(scenario);
  for (let count = 0; count < 20_000; count++) {
    assert.throws(() => run("topics: 1"), { message: /topics/ });
  }
  assert.deepEqual(run(scenario), before);
});
