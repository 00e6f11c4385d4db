title: A member commits what it has marked as it closes
duration: 10s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 3, rate: 12 }
  B: { partitions: 2, rate: 8 }
groups:
  g:
    client: sarama
    consumers: 3
    strategy: roundrobin
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 4.3s, do: stop, consumer: C2 }
