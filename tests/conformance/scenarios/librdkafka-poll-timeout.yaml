title: A stalled member leaves, and rejoins after its next poll
duration: 19s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 2
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.interval.ms: 5500
events:
  - { at: 3.1s, do: stall, consumer: C2, for: 9.8s }
