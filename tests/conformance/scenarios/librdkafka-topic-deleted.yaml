title: A deleted topic starts no rebalance, and holds up no commit
duration: 13s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 12 }
  B: { partitions: 2, rate: 4 }
groups:
  g:
    client: librdkafka
    consumers: 1
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 3s, do: delete_topic, topic: B }
  - { at: 7.7s, do: start, consumer: C2 }
