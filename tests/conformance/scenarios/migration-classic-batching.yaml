title: A classic heartbeat computes no target, though one is due
duration: 11s
broker:
  group.initial.rebalance.delay.ms: 500
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 3400
topics:
  A: { partitions: 6, rate: 12 }
groups:
  g:
    strategy: uniform
    config:
      max.poll.records: 10
    consumers: 1
events:
  - { at: 0.7s, do: start, consumer: C2, set: { strategy: range, config: { session.timeout.ms: 6000, heartbeat.interval.ms: 1500 } } }
