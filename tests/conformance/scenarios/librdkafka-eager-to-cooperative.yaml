title: A cooperative newcomer keeps trying until the eager member has gone
duration: 14s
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
  - { at: 2s, do: start, consumer: C2, set: { strategy: cooperative-sticky } }
  - { at: 7.5s, do: stop, consumer: C1 }
