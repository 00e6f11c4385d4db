title: Static members roll to KIP-848 without a rebalance
duration: 11s
broker:
  group.initial.rebalance.delay.ms: 500
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
topics:
  A: { partitions: 6, rate: 12 }
groups:
  g:
    strategy: range
    static: true
    config:
      max.poll.records: 10
      session.timeout.ms: 6000
      heartbeat.interval.ms: 1500
    consumers:
      - C1
      - { name: C2, config: { heartbeat.interval.ms: 1900 } }
events:
  - { at: 2.7s, do: restart, consumer: C1, down: 1s, set: { strategy: uniform } }
  - { at: 5.7s, do: restart, consumer: C2, down: 1s, set: { strategy: uniform } }
