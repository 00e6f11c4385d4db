title: After a second round, cooperative-sticky assignments carry user data and block the upgrade
duration: 11s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 1
    strategy: cooperative-sticky
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 1.7s, do: start, consumer: C2 }
  - { at: 8s, do: start, consumer: C3, set: { strategy: uniform } }
