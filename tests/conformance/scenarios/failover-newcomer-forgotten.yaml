title: A newcomer that waited at the barrier starts over
duration: 23s
broker:
  group.initial.rebalance.delay.ms: 500
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: 1
    strategy: cooperative-sticky
    commit: sync
    config:
      max.poll.records: 10
      heartbeat.interval.ms: 2000
      session.timeout.ms: 5500
events:
  - { at: 3s, do: stall, consumer: C1, for: 12s }
  - { at: 3.5s, do: start, consumer: C2 }
  - { at: 6s, do: move_coordinator, down: 4s }
