title: A classic member that does not rejoin in time is removed
duration: 15s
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
      max.poll.interval.ms: 4300
      session.timeout.ms: 6000
      heartbeat.interval.ms: 1500
    consumers: 1
events:
  - { at: 1.2s, do: stall, consumer: C1, for: 10s }
  - { at: 1.4s, do: start, consumer: C2, set: { strategy: uniform, static: false } }
