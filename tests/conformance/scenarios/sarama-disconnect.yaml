title: A member that was cut off comes back under a new id
duration: 18s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: sarama
    consumers: 2
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 4.3s, do: disconnect, consumer: C2, for: 8.4s }
