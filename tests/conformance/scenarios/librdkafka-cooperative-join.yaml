title: A cooperative handover takes two rounds
duration: 13s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 2
    strategy: cooperative-sticky
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 4.2s, do: start, consumer: C3 }
