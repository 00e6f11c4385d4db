// The groups that the assignors are timed on, in the line format of docs/performance.md.

import { createHash } from "node:crypto";

/** @typedef {Record<string, Record<string, number[]>>} Assignment */
/** @typedef {{ id: string, topics: string[], owned?: Record<string, number[]> }} Member */
/** @typedef {{ strategy: string, topics: Record<string, number>, members: Member[] }} Case */
/** @typedef {{ name: string, members: number, topics: number, partitions: number, equal: boolean }} Shape */

/** @type {Shape[]} */
export const SHAPES = [
  { name: "Unequal", members: 200, topics: 50, partitions: 200, equal: false },
  { name: "Large", members: 2000, topics: 500, partitions: 2000, equal: true },
];

/** @param {string} text */
const scrambled = (text) => createHash("sha256").update(text).digest();

/** @type {(text: string, bytes: number) => string} */
const hex = (text, bytes) => scrambled(text).toString("hex", 0, bytes);

/**
 * A group in which nobody owns anything. With unequal subscriptions, each member takes each topic
 * on the toss of a coin.
 * @param {string} strategy
 * @param {Shape} shape
 * @returns {Case}
 */
export function fresh(strategy, shape) {
  // Names that count up would collide in the hash codes of TopicPartition, and slow Kafka down.
  const names = Array.from({ length: shape.topics }, (_, number) => `${hex(`topic ${number}`, 4)}-events`);
  const members = Array.from({ length: shape.members }, (_, number) => {
    const id = `consumer-${hex(`member ${number}`, 16)}`;
    return { id, topics: names.filter((name) => shape.equal || scrambled(id + name)[0] < 128) };
  });
  const topics = Object.fromEntries(names.map((name) => [name, shape.partitions]));
  return { strategy, topics, members };
}

/**
 * @param {Case} group
 * @param {Assignment} assignment
 * @returns {Case}
 */
export function afterOneLeaves(group, assignment) {
  const stayers = group.members.slice(1);
  return { ...group, members: stayers.map((one) => ({ ...one, owned: assignment[one.id] })) };
}
