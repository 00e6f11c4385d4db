// Runs one KafkaJS consumer at a time, on the orders that ConsumerMain.java takes.

import { writeSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

// play.sh installs it, so that the checks of the page need not.
const { Kafka, logLevel } = createRequire(new URL("../target/", import.meta.url))("kafkajs");

const EMPTY_FETCH = 25;
const RECORD_BYTES = 1024;

/**
 * @typedef {object} Settings
 * @property {Record<string, string>} config Under Java's names.
 * @property {string[]} topics
 * @property {number} processingMicros
 */

/** @param {string} fact */
function report(fact) {
  writeSync(1, `${Date.now()} ${fact}\n`);
}

/** @param {Record<string, number[]>} assignment */
function listed(assignment) {
  const ofTopic = (/** @type {string} */ topic) =>
    assignment[topic].toSorted((a, b) => a - b).map((number) => `${topic}-${number}`);
  return `[${Object.keys(assignment).sort().flatMap(ofTopic)}]`;
}

/** @param {string} type Such as INVALID_SESSION_TIMEOUT. */
function javaException(type) {
  return `${type.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase())}Exception`;
}

/** The `eachMessage` handler that a scenario describes. */
class Application {
  stalledUntil = 0;
  hurry = new AbortController();
  /** @type {string | undefined} */
  held;
  /** @type {Promise<void> | undefined} */
  stopped;

  /** @param {Settings} settings */
  constructor(settings) {
    const { config } = settings;
    const number = (/** @type {string} */ key) => (key in config ? Number(config[key]) : undefined);
    const records = number("max.poll.records");
    const kafka = new Kafka({
      brokers: [config["bootstrap.servers"]],
      clientId: config["client.id"],
      logLevel: logLevel.WARN,
      logCreator: () => (/** @type {{ log: { message: string } }} */ entry) => this.onLog(entry.log.message),
    });
    this.settings = settings;
    this.consumer = kafka.consumer({
      groupId: config["group.id"],
      sessionTimeout: number("session.timeout.ms"),
      heartbeatInterval: number("heartbeat.interval.ms"),
      rebalanceTimeout: number("max.poll.interval.ms"),
      metadataMaxAge: number("metadata.max.age.ms"),
      maxBytesPerPartition: records && records * RECORD_BYTES,
      maxWaitTimeInMs: EMPTY_FETCH,
    });
  }

  async run() {
    const { consumer, settings } = this;
    consumer.on(consumer.events.GROUP_JOIN, (/** @type {any} */ { payload }) => {
      this.held = listed(payload.memberAssignment);
      report(`assigned ${this.held}`);
    });
    consumer.on(consumer.events.CRASH, (/** @type {any} */ { payload }) => {
      if (payload.restart) return;
      report(`failed ${javaException((payload.error.cause ?? payload.error).type)}`);
      this.stop();
    });
    const fromBeginning = settings.config["auto.offset.reset"] === "earliest";
    await consumer.subscribe({ topics: settings.topics, fromBeginning });
    await consumer.run({ eachMessage: (/** @type {any} */ delivery) => this.process(delivery) });
  }

  /**
   * KafkaJS has no callback for partitions that it gives up. Only its log says when it does.
   * @param {string} message
   */
  onLog(message) {
    console.error(message);
    if (message.startsWith("The coordinator is not aware")) this.giveUp("lost");
    if (message.startsWith("The group is rebalancing") || message.endsWith("resync group")) this.giveUp("revoked");
  }

  /** @param {string} how */
  giveUp(how) {
    if (this.held) report(`${how} ${this.held}`);
    this.held = undefined;
  }

  /** @param {{ topic: string, partition: number, message: { offset: string } }} delivery */
  async process({ topic, partition, message }) {
    await this.spend(this.settings.processingMicros / 1000);
    await this.spend(this.stalledUntil - Date.now());
    report(`processed ${topic}-${partition} ${message.offset}`);
  }

  /** @param {number} milliseconds */
  async spend(milliseconds) {
    if (milliseconds > 0) await sleep(milliseconds, null, { signal: this.hurry.signal }).catch(() => {});
  }

  stop() {
    this.stopped ??= this.consumer.disconnect().then(() => {
      this.giveUp("revoked");
      report("exited");
    });
  }
}

/** @type {Application | undefined} */
let application;
for await (const line of createInterface({ input: process.stdin })) {
  const [order] = line.split(" ");
  const argument = line.slice(order.length);
  if (order === "start") {
    report("started");
    application = new Application(JSON.parse(argument));
    application.run();
  } else if (application && order === "stall") {
    application.stalledUntil = Math.max(application.stalledUntil, Number(argument));
  } else {
    if (order === "finish") application?.hurry.abort();
    application?.stop();
  }
}
// The harness is gone, however it ended.
process.exit(0);
