title: With auto-commit turned on, a crash repeats what Java would
duration: 18s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: spring
    consumers: 2
    commit: auto
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 10
events:
  - { at: 10.3s, do: kill, consumer: C2 }
