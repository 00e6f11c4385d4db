// What the tests need from the checkout. js/test runs them in a folder outside it.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { CHECKOUT = "", REBALANCE_LAB = "" } = process.env;
if (!CHECKOUT || !REBALANCE_LAB) throw new Error("run these tests with js/test");

/** Loads one of the checkout's development tools. */
export const requireTool = createRequire(join(CHECKOUT, "package.json"));

export const recordingFile = join(CHECKOUT, "tests/kafka/recording.jsonl");

export const otherClientsRecordings = ["librdkafka", "sarama", "kafkajs"].map((client) =>
  join(CHECKOUT, `tests/kafka/${client}.jsonl`),
);

export const toolOutput = (/** @type {string} */ name) => join(CHECKOUT, "tests/kafka/live/tool-output", name);

export const scenarioFiles = ["static/examples", "tests/scenarios"]
  .map((folder) => join(CHECKOUT, folder))
  .flatMap((folder) =>
    readdirSync(folder, { encoding: "utf8", recursive: true }).map((name) => join(folder, name)),
  )
  .filter((file) => /\.(yaml|json)$/.test(file));

/**
 * What the native command prints.
 * @param {string[]} args
 */
export function native(...args) {
  return execFileSync(REBALANCE_LAB, args, { maxBuffer: Infinity, stdio: "pipe" }).toString();
}
