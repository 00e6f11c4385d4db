title: The record in hand is not marked yet, so a crash does not lose it
duration: 19s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, backlog: 8 }
groups:
  g:
    client: sarama
    consumers: [{ name: C1, processing: 1ms }, C2]
    processing: 3s
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 7.3s, do: kill, consumer: C2 }
