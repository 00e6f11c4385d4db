title: After a commitAsync, close() waits for the coordinator and leaves, but commits nothing
duration: 18s
broker:
  group.initial.rebalance.delay.ms: 500
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: [C1, { name: C2, processing: 100ms }]
    strategy: range
    commit: async
    config:
      max.poll.records: 10
      heartbeat.interval.ms: 2000
      session.timeout.ms: 5500
events:
  - { at: 3s, do: move_coordinator, down: 6s }
  - { at: 7s, do: stop, consumer: C2 }
