title: An empty group changes its protocol under any policy, and keeps its offsets
duration: 11s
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
    strategy: range
    config:
      max.poll.records: 10
      session.timeout.ms: 6000
      heartbeat.interval.ms: 1500
    consumers: 1
events:
  - { at: 2.7s, do: restart, consumer: C1, down: 1s, set: { strategy: uniform } }
  - { at: 6s, do: restart, consumer: C1, down: 1s, set: { strategy: range } }
