title: A member that commits after each batch stops reading, and the others read on
duration: 14s
broker:
  group.initial.rebalance.delay.ms: 500
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: [C1, { name: C2, commit: sync }]
    strategy: range
    config:
      max.poll.records: 10
      heartbeat.interval.ms: 2000
      session.timeout.ms: 5500
events:
  - { at: 4s, do: move_coordinator, down: 8s }
  - { at: 10s, do: kill, consumer: C1 }
  - { at: 10s, do: kill, consumer: C2 }
