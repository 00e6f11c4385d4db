title: A deleted topic is noticed at a refresh
duration: 50s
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
      metadata.max.age.ms: 20000
events:
  - { at: 3s, do: delete_topic, topic: B }
