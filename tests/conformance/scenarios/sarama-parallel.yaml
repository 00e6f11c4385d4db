title: Partitions are processed side by side, and a rebalance waits for each one's record
duration: 13s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, backlog: 80 }
groups:
  g:
    client: sarama
    consumers: 1
    processing: 2s
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 3.2s, do: start, consumer: C2 }
