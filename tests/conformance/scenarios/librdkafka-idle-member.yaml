title: A member without partitions takes part in every rebalance
duration: 10s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 1, rate: 4 }
groups:
  g:
    client: librdkafka
    consumers: 2
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 4.2s, do: start, consumer: C3 }
  - { at: 7.3s, do: stop, consumer: C2 }
