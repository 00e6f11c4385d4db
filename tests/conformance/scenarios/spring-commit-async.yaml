title: Without synchronous commits, a crash still repeats nothing
duration: 13s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 4 }
groups:
  g:
    client: spring
    consumers: 2
    commit: async
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 10
events:
  - { at: 4.9s, do: kill, consumer: C2 }
