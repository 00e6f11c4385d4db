title: The timer commits the record in hand, and a crash then loses it
duration: 19s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, backlog: 8 }
groups:
  g:
    client: librdkafka
    consumers: [{ name: C1, processing: 1ms }, C2]
    processing: 3s
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      auto.commit.interval.ms: 1000
events:
  - { at: 7.3s, do: kill, consumer: C2 }
