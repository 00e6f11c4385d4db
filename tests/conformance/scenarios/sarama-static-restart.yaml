title: A static member comes back without a rebalance
duration: 12s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: sarama
    consumers: 2
    static: true
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 4.3s, do: restart, consumer: C2, down: 2s }
