title: The epoch rises until a third member breaks the tie
duration: 12s
broker:
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
topics:
  A: { partitions: 3, rate: 6 }
  B: { partitions: 3, rate: 6 }
groups:
  g:
    consumers: 1
    strategy: uniform
    config:
      max.poll.records: 10
events:
  - { at: 2250ms, do: start, consumer: C2, set: { strategy: server-range } }
  - { at: 7100ms, do: start, consumer: C3, set: { strategy: uniform } }
