title: Every member watches for new partitions
duration: 14s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: [C1]
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      auto.offset.reset: earliest
events:
  - { at: 1.7s, do: start, consumer: C2, set: { config: { metadata.max.age.ms: 5000 } } }
  - { at: 4.5s, do: add_partitions, topic: A, count: 2 }
