title: With migration disabled, a classic member cannot join a KIP-848 group
duration: 6s
broker:
  group.initial.rebalance.delay.ms: 500
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
  group.consumer.migration.policy: disabled
topics:
  A: { partitions: 6, rate: 12 }
groups:
  g:
    strategy: uniform
    config:
      max.poll.records: 10
    consumers: 1
events:
  - { at: 2.2s, do: start, consumer: C2, set: { strategy: range, config: { session.timeout.ms: 6000, heartbeat.interval.ms: 1500 } } }
