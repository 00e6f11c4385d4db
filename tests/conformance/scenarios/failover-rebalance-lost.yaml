title: A rebalance is lost, and the member that had left is back until its session ends
duration: 22s
broker:
  group.initial.rebalance.delay.ms: 500
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: 3
    strategy: range
    config:
      max.poll.records: 10
      heartbeat.interval.ms: 2000
      session.timeout.ms: 5500
events:
  - { at: 3.5s, do: stall, consumer: C2, for: 6s }
  - { at: 4s, do: stop, consumer: C3 }
  - { at: 7s, do: move_coordinator, down: 5s }
