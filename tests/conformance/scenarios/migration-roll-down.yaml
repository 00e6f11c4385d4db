title: A rolling restart from KIP-848 to CooperativeSticky
duration: 19s
broker:
  group.initial.rebalance.delay.ms: 500
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
topics:
  A: { partitions: 6, rate: 12 }
groups:
  g:
    strategy: uniform
    config:
      max.poll.records: 10
    consumers: 1
events:
  - { at: 0.7s, do: start, consumer: C2 }
  - { at: 4.1s, do: rolling_restart, down: 2.3s, every: 6.6s, set: { strategy: cooperative-sticky, config: { session.timeout.ms: 6000, heartbeat.interval.ms: 1500 } } }
