// The declared types fit the package's users, its own code, and what it really returns.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";

import { run } from "rebalance-lab";

import { requireTool, scenarioFiles } from "./checkout.js";

/** @param {string[]} args */
function assertCompiles(...args) {
  const tsc = requireTool.resolve("typescript/bin/tsc");
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...options, ...args]);
  assert.equal(status, 0, String(stdout));
}

test("a typed program compiles, and so does every report as a literal", () => {
  const reports = scenarioFiles.map((file) => run(readFileSync(file, "utf8")));
  const literal = JSON.stringify(reports, null, 1);
  writeFileSync("reports.ts", `export const all: import("rebalance-lab").Report[] = ${literal};`);
  assertCompiles("--lib", "es2022,dom", "usage.ts", "reports.ts");
});

test("the package's code and these tests obey the types", () => {
  // The compiler does not check what is in node_modules.
  cpSync("node_modules/rebalance-lab", "source", { recursive: true });
  const typeRoots = dirname(dirname(requireTool.resolve("@types/node/package.json")));
  const tests = readdirSync(".").filter((name) => name.endsWith(".test.js"));
  const options = ["--checkJs", "--skipLibCheck", "--typeRoots", typeRoots, "--types", "node"];
  assertCompiles(...options, "source/node.js", "source/browser.js", ...tests);
});
