title: The leader's refresh gets new partitions assigned
duration: 11s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 1
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      auto.offset.reset: earliest
      metadata.max.age.ms: 5000
events:
  - { at: 3s, do: add_partitions, topic: A, count: 2 }
