title: A librdkafka leader assigns for a Java member too
duration: 10s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 1
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 1.7s, do: start, consumer: C2, set: { client: java, config: { max.poll.records: 10 } } }
  - { at: 6.3s, do: stop, consumer: C1 }
