title: An outage that outlasts the session starts no rebalance, whatever the commit mode
duration: 21s
broker:
  group.initial.rebalance.delay.ms: 500
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: [C1, { name: C2, commit: sync }, { name: C3, commit: async }]
    strategy: range
    config:
      max.poll.records: 10
      heartbeat.interval.ms: 2000
      session.timeout.ms: 5500
events:
  - { at: 4s, do: move_coordinator, down: 8s }
