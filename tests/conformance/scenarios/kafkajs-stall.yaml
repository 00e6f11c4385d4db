title: A handler that hangs sends no heartbeats
duration: 17s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: kafkajs
    consumers: 2
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 10
events:
  - { at: 4.9s, do: stall, consumer: C2, for: 8.3s }
