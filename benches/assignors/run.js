// Times our assignors, native and as Wasm, beside Kafka's, and prints a Markdown table. It fails if
// any answer differs. Run js/build first; docs/performance.md gives the method.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";

import { SHAPES, afterOneLeaves, fresh } from "./cases.js";

/** @typedef {{ digest?: string, milliseconds?: number, failure?: string }} Timing */

const ROOT = new URL("../../", import.meta.url);
const STRATEGIES = ["range", "roundrobin", "sticky", "cooperative-sticky", "uniform", "server-range"];
/** As long as Kafka gets. */
const WASM_MILLISECONDS = 1500;

const { assign } = await import(new URL("target/npm/node.js", ROOT).href);

/** @param {string} answer All three list members as given, and topics by name. */
const digest = (answer) => createHash("sha256").update(answer).digest("hex");

/** @param {string | object} group */
function timeWasm(group) {
  const end = performance.now() + WASM_MILLISECONDS;
  let [milliseconds, assignment] = [Infinity, {}];
  while (performance.now() < end) {
    const start = performance.now();
    assignment = assign(group).assignment;
    milliseconds = Math.min(milliseconds, performance.now() - start);
  }
  return { assignment, milliseconds };
}

/**
 * @param {string[]} command For each line of its input it prints milliseconds, a tab and the answer.
 * @param {string[]} lines
 * @returns {Timing[]}
 */
function timeWith([program, ...args], lines) {
  const output = execFileSync(program, args, {
    cwd: fileURLToPath(ROOT),
    input: lines.join("\n"),
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["pipe", "pipe", "inherit"],
  });
  return output.trim().split("\n").map((line) => {
    const [milliseconds, answer] = line.split("\t");
    if (!answer) return { failure: line };
    return { digest: digest(answer), milliseconds: Number(milliseconds) };
  });
}

/** @type {{ title: string, strategy: string, line: string, wasm: Timing, fromObject: number }[]} */
const rows = [];
for (const shape of SHAPES) {
  for (const strategy of STRATEGIES) {
    /** @type {(moment: string, group: object) => import("./cases.js").Assignment} */
    const add = (moment, group) => {
      const line = JSON.stringify(group);
      const { assignment, milliseconds } = timeWasm(line);
      const wasm = { digest: digest(JSON.stringify({ assignment })), milliseconds };
      const fromObject = timeWasm(group).milliseconds;
      rows.push({ title: `${shape.name}, ${moment}`, strategy, line, wasm, fromObject });
      return assignment;
    };
    const group = fresh(strategy, shape);
    add("one leaves", afterOneLeaves(group, add("fresh", group)));
  }
}
const lines = rows.map((row) => row.line);
const native = timeWith(["cargo", "bench", "--quiet", "--bench", "assignors"], lines);
const java = timeWith(["tests/kafka/record.sh", "time"], lines);

/** @param {number} value */
const figure = (value) => Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString("en");

console.log("| Group | Strategy | Kafka, ms | Native, ms | Times faster | Wasm, ms | From an object, ms |");
console.log("|---|---|--:|--:|--:|--:|--:|");
for (const [index, { title, strategy, wasm, fromObject }] of rows.entries()) {
  const [ours, theirs] = [native[index], java[index]];
  const ratio = Number(theirs.milliseconds) / Number(ours.milliseconds);
  const times = [theirs.milliseconds, ours.milliseconds, ratio, wasm.milliseconds, fromObject];
  const cells = times.map((time) => (time ? figure(time) : theirs.failure));
  console.log(`| ${title} | \`${strategy}\` | ${cells.join(" | ")} |`);
  if (ours.digest !== wasm.digest || (!theirs.failure && ours.digest !== theirs.digest)) {
    console.error(`${title}, ${strategy}: the answers differ`);
    process.exitCode = 1;
  }
}
