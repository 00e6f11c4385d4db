title: A classic member of a KIP-848 group keeps its own session timeout
duration: 19s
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
    config:
      max.poll.records: 10
      session.timeout.ms: 9000
      heartbeat.interval.ms: 1500
    consumers: 1
events:
  - { at: 1s, do: start, consumer: C2, set: { strategy: uniform } }
  - { at: 4.4s, do: kill, consumer: C1 }
