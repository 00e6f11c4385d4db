// key, size and importGroup.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { importGroup, key, run, size } from "rebalance-lab";

import { native, toolOutput } from "./checkout.js";

test("a key goes where Kafka's clients put it", () => {
  // From the tests of Kafka's murmur2, and CRC-32's check value.
  assert.deepEqual(key("foobar", { partitions: 6 }), { hash: -790332482, partition: 0 });
  assert.deepEqual(key("123456789", { partitions: 10, partitioner: "crc32" }), { hash: 0xcbf43926, partition: 2 });
  // From the recording of Sarama.
  assert.deepEqual(key("order-1", { partitions: 1000, partitioner: "fnv1a" }), { hash: 729795949, partition: 949 });
  assert.equal(key("", { partitions: 3, partitioner: "crc32" }).partition, null);
  assert.throws(() => key("a", { partitions: 0 }), /options\.partitions/);
  assert.throws(() => key("a", { partitions: 1, partitioner: /** @type {any} */ ("md5") }), /options\.partitioner/);
});

test("a peak of three times the load leaves 90 records a second over, which 10 a second clear", () => {
  const load = { rate: 50, processing: "50ms", burst: 3, burst_for: "5m" };
  assert.deepEqual(size(load), { partitions: 3, backlog: 27_000, drain_ms: 2_700_000 });
  const flags = "--rate 50 --processing 50ms --burst 3 --burst-for 5m --p90 80ms --max-delay 1m --json";
  assert.deepEqual(size({ ...load, p90: "80ms", max_delay: "1m" }), JSON.parse(native("size", ...flags.split(" "))));
  assert.throws(() => size({ ...load, burst_for: "soon" }), /burst_for/);
});

test("an imported group is the command's, and runs", () => {
  const file = toolOutput("all-groups.txt");
  const text = readFileSync(file, "utf8");
  const { scenario, assumptions, notes } = importGroup(text, { group: "billing", set: { rate: 500 }, what_if: "crash" });
  const printed = native("import", file, "--group", "billing", "--set", "rate=500", "--what-if", "crash");
  assert.equal(scenario, printed.replace(/^#.*\n/gm, ""));
  assert.deepEqual(notes, printed.match(/(?<=^# +note: ).*/gm));
  assert.equal(assumptions.find((it) => it.key === "rate")?.origin, "edited");
  assert.ok(run(scenario).groups.billing.totals.moved > 0);
  assert.throws(() => importGroup(text), /options\.group: expected one of .*billing/);
  assert.throws(() => importGroup([text, "hello"]), /texts\[1\]/);
});
