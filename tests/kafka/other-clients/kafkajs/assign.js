// Prints KafkaJS's answer to the case on standard input. The first member leads.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const installed = createRequire(new URL("../target/", import.meta.url));
const { AssignerProtocol, PartitionAssigners } = installed("kafkajs");

const { topics, members } = JSON.parse(readFileSync(0, "utf8"));
const cluster = {
  findTopicPartitionMetadata: (topic) => Array.from({ length: topics[topic] ?? 0 }, (_, partitionId) => ({ partitionId })),
};
const assigner = PartitionAssigners.roundRobin({ cluster });
const shares = await assigner.assign({
  members: members.map((member) => ({ memberId: member.id, memberMetadata: assigner.protocol(member).metadata })),
  topics: members[0].topics,
});
const decoded = ({ memberId, memberAssignment }) => [memberId, AssignerProtocol.MemberAssignment.decode(memberAssignment).assignment];
console.log(JSON.stringify(Object.fromEntries(shares.map(decoded))));
