# Each group reads every record and rebalances alone. Only the pattern takes in the new topic.
title: Two groups, and a pattern meets a new topic
topics:
  eu-orders: { partitions: 4, rate: 40 }
groups:
  billing:
    subscribe: [eu-orders]
    consumers: [B1, B2]
    strategy: range
  audit:
    pattern: ".*-orders"
    consumers: [A1, A2]
    strategy: range
    config:
      auto.offset.reset: earliest
      metadata.max.age.ms: 60000
events:
  - { at: 20s, do: stop, consumer: B2 }
  - { at: 40s, do: create_topic, topic: us-orders, partitions: 2, rate: 20 }
