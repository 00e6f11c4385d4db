title: A group that may only downgrade does not come back
duration: 13s
broker:
  group.initial.rebalance.delay.ms: 500
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
  group.consumer.migration.policy: downgrade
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
  - { at: 4.4s, do: stop, consumer: C1 }
  - { at: 8s, do: start, consumer: C1 }
