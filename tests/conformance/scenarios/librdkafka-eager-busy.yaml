title: An eager member joins only after its record
duration: 13s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 1, backlog: 20 }
groups:
  g:
    client: librdkafka
    consumers: 1
    processing: 6s
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 1.7s, do: start, consumer: C2 }
