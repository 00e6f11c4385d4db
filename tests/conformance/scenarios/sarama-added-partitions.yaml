title: The leader rejoins when its metadata shows new partitions
duration: 12s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 12 }
groups:
  g:
    client: sarama
    consumers: 1
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      auto.offset.reset: earliest
      metadata.max.age.ms: 4000
events:
  - { at: 2s, do: add_partitions, topic: A, count: 2 }
