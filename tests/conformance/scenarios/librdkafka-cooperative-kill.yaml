title: Cooperative survivors keep their partitions
duration: 15s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 3
    strategy: cooperative-sticky
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 4.3s, do: kill, consumer: C2 }
