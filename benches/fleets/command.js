// Times the command on the large groups in this folder, and prints a Markdown table:
//   cargo build --release && node benches/fleets/command.js [ANOTHER_BUILD]
// Memory is the peak that Linux reports for the process.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

const PATIENCE_MS = 120_000;
const TRIES = 3;
/** Longer work is timed only once. */
const QUICK_SECONDS = 5;

/** @param {string} name */
const scenario = (name) => readFileSync(new URL(`${name}.yaml`, import.meta.url), "utf8");

/** @type {[title: string, args: string, input: string][]} */
const WORK = [
  ["roll-350", "compare", scenario("roll-350")],
  ["roll-350", "run --json", scenario("roll-350")],
  ["roll-350", "run --json --summary", scenario("roll-350")],
  ["roll-1000", "run", scenario("roll-1000")],
  ["quiet-day", "run", scenario("quiet-day")],
  ["crash-day, its first hour", "run", scenario("crash-day").replace("24h", "1h")],
  ["crash-day", "run", scenario("crash-day")],
  ["one-consumer-wide-topic, at half the rate", "run", scenario("one-consumer-wide-topic").replace("rate: 1000", "rate: 500")],
  ["one-consumer-wide-topic", "run", scenario("one-consumer-wide-topic")],
];

/** @param {number | undefined} process */
function peakMegabytes(process) {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${process}/status`, "utf8"))?.[1] ?? 0) / 1000;
  } catch {
    return 0;
  }
}

/**
 * @param {string} program
 * @param {string} args
 * @param {string} input
 */
async function measure(program, args, input) {
  const start = performance.now();
  const child = spawn(program, [...args.split(" "), "-"], { stdio: ["pipe", "pipe", "ignore"], timeout: PATIENCE_MS });
  let [megabytes, bytes] = [0, 0];
  const watch = setInterval(() => (megabytes = Math.max(megabytes, peakMegabytes(child.pid))), 5);
  child.stdout.on("data", (chunk) => (bytes += chunk.length));
  child.stdin.on("error", () => {}).end(input);
  const [status] = await once(child, "close");
  clearInterval(watch);
  return { seconds: (performance.now() - start) / 1000, megabytes, bytes, status };
}

/** @type {(...work: Parameters<typeof measure>) => Promise<string>} */
async function fastest(...work) {
  let best = await measure(...work);
  for (let tries = 1; tries < TRIES && best.seconds < QUICK_SECONDS; tries++) {
    const next = await measure(...work);
    if (next.seconds < best.seconds) best = next;
  }
  const cost = `${best.seconds.toPrecision(best.seconds < 100 ? 2 : 3)} s, ${best.megabytes.toFixed(0)} MB`;
  if (best.status === 0) return `${cost}; prints ${(best.bytes / 1e6).toFixed(1)} MB`;
  return `${best.status === null ? "stopped" : "refused"} after ${cost}`;
}

const programs = ["target/release/rebalance-lab", ...process.argv.slice(2)];
console.log(`| Scenario | Command | ${programs.join(" | ")} |\n|---|---|${"---|".repeat(programs.length)}`);
for (const [title, args, input] of WORK) {
  const cells = [];
  for (const program of programs) cells.push(await fastest(program, args, input));
  console.log(`| ${title} | \`${args}\` | ${cells.join(" | ")} |`);
}
