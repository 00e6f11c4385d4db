// A case's lists, however they are written; and the answer, which crosses as integers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { assign } from "rebalance-lab";

import { native, recordingFile } from "./checkout.js";

/** @param {string} first The fields of C1. It shares A's three partitions with C2. */
const sticky = (first) =>
  `{"strategy":"sticky","topics":{"A":3},"members":[{"id":"C1",${first}},{"id":"C2","topics":["A"]}]}`;

test("spaced text gets the native answer to every recorded case, in the same order of keys", () => {
  const answers = native("assign", recordingFile).trim().split("\n");
  for (const [index, line] of readFileSync(recordingFile, "utf8").trim().split("\n").entries()) {
    const spaced = JSON.stringify(JSON.parse(line), null, "\t").replaceAll("\n", " \r\n");
    assert.equal(JSON.stringify(assign(spaced)), JSON.stringify(JSON.parse(answers[index])));
  }
});

test("a member's lists mean the same however they are written", () => {
  for (const fields of [
    '"topics":["A"],"owned":{"A":[1,2]}',
    '"owned" : { "A" : [ 2 , 1 ] } , "topics" : [ "A" ]',
    '"topics":["gone","A","A"],"owned":{"unheard-of":[0],"gone":[0],"A":[1,2,4294967295]}',
    '"topics":["\\u0041"],"owned":{"\\u0041":[1,2]}',
    '"t\\u006fpics":["A"],"owned":{"A":[1,2]}',
    '"name":"\\"owned\\":{\\"A\\":[0]} 消费者 🙂","topics":["A"],"owned":{"A":[1,2]}',
    // Of two equal keys the last counts, as in JSON.parse.
    '"topics":["A"],"owned":{"A":[0],"A":[1,2]}',
    '"topics":[],"owned":{"A":[0]},"topics":["A"],"owned":{"A":[1,2]}',
  ]) {
    assert.deepEqual(assign(sticky(fields)).assignment, { C1: { A: [1, 2] }, C2: { A: [0] } }, fields);
  }
});

test("a mistake in a list is refused with its place", () => {
  /** @type {[string, RegExp][]} */
  const mistakes = [
    ['"topics":["A",1]', /^members\[0\]\.topics\[1\]: invalid type/],
    ['"topics":["A",]', /^trailing comma at line 1 column 75/],
    ['"topics":["A\t"]', /^control character/],
    ['"topics":[],"owned":null', /^members\[0\]\.owned: invalid type/],
    ['"topics":[],"owned":{"A":[0,-1]}', /^members\[0\]\.owned\.A\[1\]: invalid value/],
    ['"topics":[],"owned":{"A":[4294967296]}', /^members\[0\]\.owned\.A\[0\]: invalid value/],
    ['"topics":[],"owned":{"A":[1.5]}', /^members\[0\]\.owned\.A\[0\]: invalid type/],
    ['"topics":[],"owned":{"A":[01]}', /^invalid number/],
    ['"topics":["__proto__"]', /^"__proto__" cannot be a name/],
  ];
  for (const [fields, message] of mistakes) assert.throws(() => assign(sticky(fields)), { message }, fields);
  assert.throws(() => assign(`${sticky('"topics":[]')}}`), { message: /^trailing characters/ });
});

test("names that every object inherits are plain keys of plain objects", () => {
  for (const name of ["constructor", "toString", "\\u005f_proto__"]) {
    const text = `{"strategy":"range","topics":{"${name}":1},"members":[{"id":"${name}","topics":["${name}"]}]}`;
    assert.deepEqual(assign(text), JSON.parse(`{"assignment":{"${name}":{"${name}":[0]}}}`));
  }
});
