title: A cooperative member joins in the middle of a record, and revokes after it
duration: 16s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, backlog: 20 }
groups:
  g:
    client: librdkafka
    consumers: 1
    strategy: cooperative-sticky
    processing: 5.3s
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 1.7s, do: start, consumer: C2 }
