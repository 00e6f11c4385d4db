title: After a load, a classic member of a KIP-848 group has the broker's session timeout
duration: 25s
broker:
  group.initial.rebalance.delay.ms: 500
  group.consumer.heartbeat.interval.ms: 2000
  group.consumer.min.heartbeat.interval.ms: 2000
  group.consumer.session.timeout.ms: 5500
  group.consumer.min.session.timeout.ms: 5500
  group.consumer.assignment.interval.ms: 0
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: 1
    strategy: range
    config:
      max.poll.records: 10
      heartbeat.interval.ms: 2000
      session.timeout.ms: 10000
events:
  - { at: 1.5s, do: start, consumer: C2, set: { strategy: uniform } }
  - { at: 8s, do: move_coordinator, down: 5s }
  - { at: 10s, do: kill, consumer: C1 }
