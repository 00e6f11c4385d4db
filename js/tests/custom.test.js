// JavaScript functions as strategies.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assign, run } from "rebalance-lab";

/** @import { Assignor, Group, Scenario } from "rebalance-lab" */

const group = {
  topics: { A: 2, B: 1 },
  members: [
    { id: "C1", topics: ["A", "B"] },
    { id: "C2", topics: ["A"] },
  ],
};

/** @type {Scenario} */
const scenario = {
  topics: { A: 4, B: 4 },
  groups: { orders: { consumers: 4 } },
  events: [{ at: "30s", do: "stop", consumer: "C2" }],
};

/** @type {Assignor} */
const borrowed = (group) => assign({ ...group, strategy: "sticky" }).assignment;

test("a case takes a function, or the name of one", () => {
  const assignment = { C1: { A: [0, 1], B: [0] }, C2: {} };
  const hoard = () => ({ C1: { B: [0], A: [1, 0] } });
  assert.deepEqual(assign({ ...group, strategy: hoard }), { assignment });
  const named = assign({ ...group, strategy: "custom:hoard" }, { assignors: { hoard } });
  assert.deepEqual(named, { assignment });
});

test("a function that calls Sticky gives Sticky's run", () => {
  const expected = run(scenario, { strategy: "sticky" });
  for (const rebalance of expected.groups.orders.rebalances) rebalance.strategy = "custom:borrowed";
  assert.deepEqual(run(scenario, { strategy: borrowed }), expected);
  const naming = { ...scenario, groups: { orders: { consumers: 4, strategy: "custom:borrowed" } } };
  assert.deepEqual(run(naming, { assignors: { borrowed } }), expected);
  assert.throws(() => run(naming), { message: /"custom:borrowed" is not registered/ });
});

test("the leader tells the function each member's name and what it had", () => {
  /** @type {Group[]} */
  const asked = [];
  const report = run(scenario, { strategy: (group) => (asked.push(group), borrowed(group)) });
  const [first, second] = report.groups.orders.rebalances;
  assert.equal(second.strategy, "custom:anonymous");
  assert.equal(asked.length, 2);
  assert.deepEqual(asked[1].topics, { A: 4, B: 4 });
  const owned = Object.fromEntries(asked[1].members.map(({ name, owned }) => [name, owned]));
  assert.deepEqual(owned, { C1: first.after.C1, C3: first.after.C3, C4: first.after.C4 });
});

/** @type {Record<string, unknown>} */
const circular = {};
circular.C1 = circular;

const throwing = (/** @type {unknown} */ value) => () => {
  throw value;
};

/** @type {[() => any, RegExp][]} */
const faults = [
  [throwing(new RangeError("too far")), /it threw RangeError: too far$/],
  [throwing("oops"), /it threw oops$/],
  [throwing(Object.create(null)), /it threw a value that has no text$/],
  [() => {}, /it returned no answer$/],
  [async () => ({}), /it returned a Promise/],
  [() => new Map(), /not a Map$/],
  [() => circular, /not plain data: TypeError: .*circular/],
  [() => ({ toJSON: throwing("no") }), /not plain data: no$/],
  [() => [], /the answer must be an object by member id, not a list$/],
  [() => ({ C1: [0] }), /the share of C1 must be an object by topic, not a list$/],
  [() => ({ C1: { A: 0 } }), /topic A of C1 must be a list of partition numbers, not 0$/],
  [() => ({ C1: { A: ["0"] } }), /must be a partition number, not "0"$/],
  [() => ({ C1: { A: [0.5] } }), /must be a partition number, not 0.5$/],
  [() => ({ C9: {} }), /no member has the id "C9"$/],
  [() => ({ C1: { A: [0], B: [0] } }), /A-1 goes to nobody$/],
  [() => ({ C1: { A: [0] }, C2: { A: [0] } }), /A-0 goes to both C1 and C2$/],
  [() => ({ C1: { A: [2] } }), /A-2 goes to C1, but does not exist$/],
  [() => ({ C1: { Z: [0] } }), /Z-0 goes to C1, but does not exist$/],
  [() => ({ C2: { B: [0] } }), /B-0 goes to C2, which does not subscribe to it$/],
];

test("each fault is named, and leaves the module usable", () => {
  const before = run(scenario);
  for (const [faulty, message] of faults) {
    const call = () => assign({ ...group, strategy: "custom:faulty" }, { assignors: { faulty } });
    assert.throws(call, { message });
    assert.throws(call, { message: /^strategy "custom:faulty": / });
  }
  assert.deepEqual(run(scenario), before);
});

test("a fault in a run says where and when, and an exception is kept as the cause", () => {
  const cause = new Error("three is a crowd");
  /** @type {Assignor} */
  const picky = (group) => (group.members.length === 3 ? throwing(cause)() : borrowed(group));
  const message = /^group "orders" at 3\d\.\d+ s: strategy "custom:picky": it threw Error: three/;
  assert.throws(() => run(scenario, { strategy: picky }), { message, cause });
  assert.throws(() => run(scenario, { strategy: () => ({ C1: {} }) }), {
    message: /"C1" is a member's name; the answer must go by member id$/,
  });
});

test("what cannot be a strategy is refused", () => {
  /** @type {[any, RegExp][]} */
  const refusals = [
    [{ strategy: 1 }, /^options\.strategy: expected a name or a function/],
    [{ assignors: [borrowed] }, /^options\.assignors: expected a plain object/],
    [{ assignors: { fair: "range" } }, /^options\.assignors\.fair: expected a function/],
    [{ assignors: { "a, b": borrowed } }, /"a, b" cannot name a custom strategy/],
  ];
  for (const [options, message] of refusals) {
    assert.throws(() => run(scenario, options), { message });
  }
});
