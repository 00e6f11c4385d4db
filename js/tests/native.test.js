// The Wasm build answers exactly as the native one does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";

import { assign, run } from "rebalance-lab";

import { native, otherClientsRecordings, recordingFile, scenarioFiles } from "./checkout.js";

assert.ok(scenarioFiles.length > 0);

for (const file of scenarioFiles) {
  test(`${basename(file)} gives the native report`, () => {
    const text = readFileSync(file, "utf8");
    assert.deepEqual(run(text), JSON.parse(native("run", file, "--json")));
    for (const strategy of ["sticky", "cooperative-sticky", "uniform"]) {
      const expected = JSON.parse(native("run", file, "--json", "--strategy", strategy));
      assert.deepEqual(run(text, { strategy }), expected);
    }
  });
}

test("every recorded case gets the native answer", () => {
  const parseLines = (/** @type {string} */ text) =>
    text.trim().split("\n").map((line) => JSON.parse(line));
  for (const file of [recordingFile, ...otherClientsRecordings]) {
    const cases = parseLines(readFileSync(file, "utf8"));
    assert.deepEqual(cases.map((one) => assign(one)), parseLines(native("assign", file)));
  }
});
