title: A cooperative member that was too slow reports its partitions as lost
duration: 21s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 2
    strategy: cooperative-sticky
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.interval.ms: 5500
events:
  - { at: 3.3s, do: stall, consumer: C2, for: 9.9s }
