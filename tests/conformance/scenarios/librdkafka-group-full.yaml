title: A consumer that finds the group full keeps trying
duration: 13s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
  group.max.size: 1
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
  - { at: 2s, do: start, consumer: C2 }
  - { at: 7.5s, do: stop, consumer: C1 }
