title: A second process with the same instance id fences the first
duration: 10s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 2
    static: true
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 4.2s, do: start, consumer: C3, set: { config: { group.instance.id: C2 } } }
